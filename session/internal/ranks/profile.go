package ranks

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

type profile struct {
	*ui.Visit
	record scores.Profile
	recent []scores.Recent
	at     int // among the bests, and then the recent runs
}

// NewProfile returns the screen with a player's own bests and recent runs.
func NewProfile(v *ui.Visit) ui.Screen { return &profile{Visit: v} }

func (p *profile) Refresh() {
	p.Follow(&p.Scores.Changed)
	p.AtMidnight()
	p.record, p.recent = p.Scores.Profile(p.Player), p.Scores.Recent(p.Player)
	p.at = max(0, min(p.at, len(p.record.Bests)+len(p.recent)-1))
}

func (p *profile) Update(msg tea.Msg) {
	step, _ := ui.Direction(msg)
	switch key := ui.KeyName(msg); {
	case key == "q" || key == "esc":
		p.Back()
	case len(p.recent) == 0:
	case key == "enter" && p.at < len(p.record.Bests):
		p.Go(command.Command{Verb: command.Leaderboard, Board: p.record.Bests[p.at].Board})
	case key == "enter":
		p.Go(command.Command{Verb: command.Replay, Run: p.recent[p.at-len(p.record.Bests)].ID})
	default:
		p.at += step.Y
	}
}

func (p *profile) View() ui.Page {
	t, width := p.Theme, min(68, p.TextWidth())
	page := ui.Page{Title: "Profile of " + p.Name, Corner: "daily streak " + fmt.Sprint(p.record.Streak), Width: width, Keys: []ui.Key{ui.HelpKey, ui.BackKey}}
	if len(p.recent) == 0 {
		page.Below = append(append(ui.Rabbit(ui.Curious), ""), ui.Normal.Wrap("Nothing here yet. Play a game from the menu, and your times will gather here.", width)...)
		return page
	}
	columns := func(name, first, second, third string) string {
		figures := ui.Right(first, 9)
		if width >= 43 {
			figures += ui.Right(second, 13)
		}
		if width >= 60 {
			figures += ui.Right(third, 14)
		}
		return ui.Fit(name, width-2-len(figures)) + figures
	}
	var lines []string
	focus, rows := 0, 0
	add := func(line string) {
		if rows++; rows-1 == p.at {
			focus, line = len(lines), t.Selected.Paint("> "+line)
		} else {
			line = "  " + line
		}
		lines = append(lines, line)
	}
	if len(p.record.Bests) > 0 {
		lines = append(lines, t.Dim.Paint("  "+columns("bests", "time", "last 5 avg", "rank")))
		for _, b := range p.record.Bests {
			average := text.Time(b.Average)
			if b.Averaged < 5 {
				average = fmt.Sprintf("(%d) %s", b.Averaged, average)
			}
			add(columns(b.Board.Name(), text.Time(b.Time), average, fmt.Sprintf("#%d of %d", b.Rank, b.Of)))
		}
		lines = append(lines, "")
	}
	lines = append(lines, t.Dim.Paint("  "+columns("recent runs", "time", "when", "")))
	for _, r := range p.recent {
		result := map[games.State]string{games.Won: text.Time(r.Time), games.Lost: "lost", games.Playing: "stopped"}[r.State]
		add(columns(r.Board.Name(), result, ago(p.Now, r.Began), ""))
	}
	does := "replay"
	if p.at < len(p.record.Bests) {
		does = "leaderboard"
	}
	page.Body = ui.Around(lines, focus, p.Height)
	page.Cursor.Y = ui.RowAround(len(lines), focus, p.Height)
	page.Keys = append([]ui.Key{{Name: "enter", Does: does}, {Name: "arrows", Does: "choose"}}, page.Keys...)
	return page
}

func (*profile) Help() ui.Help {
	return ui.Help{About: "The average is of your last five first-sight finishes on that board; a number in brackets means " +
		"that there are fewer. The streak counts days in a row on which you finished a daily at the first try."}
}
