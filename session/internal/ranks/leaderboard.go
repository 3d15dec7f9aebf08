// Package ranks holds the leaderboard and profile screens.
package ranks

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

type leaderboard struct {
	*ui.Visit
	boards []scores.Board
	at     int // among the boards
	row    int // of the cursor, from 0
	page   scores.Page
	latest []scores.Recent
}

// NewLeaderboard opens on the given board, with the cursor on a row.
func NewLeaderboard(v *ui.Visit, b scores.Board, row int) ui.Screen {
	l := &leaderboard{Visit: v, boards: scores.Boards(v.Scores.Games), row: row}
	if b.Rules == nil {
		b = v.Scores.LastBoard(v.Player)
	}
	l.show(b)
	return l
}

// show turns to b. A seed's board joins the list next to its game's others.
func (l *leaderboard) show(b scores.Board) {
	l.at = slices.IndexFunc(l.boards, func(o scores.Board) bool {
		return o.Name() == b.Name() && o.Seed == b.Seed && o.SeedOf == b.SeedOf
	})
	if l.at < 0 {
		l.boards = slices.DeleteFunc(l.boards, scores.Board.OnSeed)
		l.at = slices.IndexFunc(l.boards, func(o scores.Board) bool { return o.Name() == b.Name() }) + 1
		l.boards = slices.Insert(l.boards, l.at, b)
	}
	l.boards[l.at] = b
}

func (l *leaderboard) height() int { return min(l.Height, ui.StandardHeight-ui.Chrome) }

// rows is how many fit under the tabs and the heading, and over the viewer's own.
func (l *leaderboard) rows() int {
	if l.height() > 14 {
		return l.height() - 6
	}
	return l.height() - 4
}

func (l *leaderboard) Refresh() {
	l.Follow(&l.Scores.Changed)
	l.AtMidnight()
	read := func() { l.page = l.Scores.Read(l.boards[l.at], l.Player, l.row/l.rows()*l.rows(), l.rows()) }
	l.row = max(l.row, 0)
	if read(); l.row >= l.page.Total {
		l.row = max(0, l.page.Total-1)
		read()
	}
	l.latest = l.Scores.Recent(l.Player)
}

func (l *leaderboard) Update(msg tea.Msg) {
	step, shift := ui.Direction(msg)
	if step.X != 0 {
		l.at, l.row = ui.Cycle(l.at, step.X, len(l.boards)), 0
	}
	if l.row += step.Y; shift {
		l.row += step.Y * (l.rows() - 1)
	}
	switch b := &l.boards[l.at]; ui.KeyName(msg) {
	case "q", "esc":
		l.Back()
	case "tab":
		periods := b.Periods()
		b.Period, l.row = periods[ui.Cycle(max(0, slices.Index(periods, b.Period)), 1, len(periods))], 0
	case "pgdown", "space":
		l.row += l.rows()
	case "pgup":
		l.row -= l.rows()
	case "home":
		l.row = 0
	case "end":
		l.row = l.page.Total
	case "m":
		l.row = l.page.Own.Rank - 1
	case "e":
		l.askSeed(*b)
	case "enter":
		l.openRun(command.Replay)
	case "v":
		l.openRun(command.Ghost)
	}
}

func (l *leaderboard) askSeed(b scores.Board) {
	if b.Kind == scores.Times {
		l.AskSeed(l.page.Seed, func(seed games.Seed) error {
			if seed == "" && !b.Rules.Category().Standard {
				return errors.New("these settings are ranked only by seed")
			}
			l.show(scores.Board{Rules: b.Rules, Seed: seed})
			return nil
		})
	}
}

func (l *leaderboard) openRun(verb command.Verb) {
	i := l.row % l.rows()
	switch {
	case i >= len(l.page.Rows) || l.boards[l.at].Kind == scores.Races:
	case l.page.Rows[i].Replay == 0:
		l.Report(l.page.Rows[i].NoReplay)
	default:
		l.Go(command.Command{Verb: verb, Run: l.page.Rows[i].Replay})
	}
}

func (l *leaderboard) View() ui.Page {
	t, b, width := l.Theme, l.boards[l.at], min(64, l.TextWidth())
	name := b.Name()
	if b.Kind == scores.Times {
		name = b.Rules.Category().String()
	}
	page := ui.Page{Title: "Leaderboard", Corner: ui.Count(l.page.Total, "player"), Width: width, Keys: l.keys(b)}
	if pages := (l.page.Total + l.rows() - 1) / l.rows(); pages > 1 {
		page.Corner += fmt.Sprintf(", page %d/%d", l.row/l.rows()+1, pages)
	}
	page.Body = []string{ui.Centre("< "+t.Accent.Paint(name)+" >", width), ui.Centre(ui.Clip(l.tabs(b), width), width)}
	if l.height() > 14 {
		page.Body = slices.Concat([]string{""}, page.Body, []string{""})
	}
	page.Cursor.Y = len(page.Body) + 1 + l.row%l.rows() // under the heading, or on the invitation
	if l.page.Total == 0 {
		page.Body = append(page.Body, "")
		for _, line := range ui.Normal.Wrap(invitation(b), width) {
			page.Body = append(page.Body, ui.Centre(line, width))
		}
	} else {
		page.Body = append(page.Body, l.table(b, width)...)
	}
	page.Body = ui.Tall(page.Body, l.height())
	page.Status = []string{t.Dim.Paint(ui.Clip(l.note(b), l.TextWidth()))}
	return page
}

var periodNames = map[scores.Period]string{scores.AllTime: "all time", scores.Week: "this week", scores.Today: "today", scores.Yesterday: "yesterday"}

func (l *leaderboard) tabs(b scores.Board) string {
	switch {
	case b.Kind == scores.Races:
		return "races against other people"
	case b.OnSeed() && l.page.Seed == "":
		return "a seed that is hidden until its round ends"
	case b.OnSeed():
		return "seed " + text.Clean(string(l.page.Seed))
	}
	var tabs []string
	for _, p := range b.Periods() {
		if p == cmp.Or(b.Period, b.Periods()[0]) {
			tabs = append(tabs, l.Theme.Bold.Paint("["+periodNames[p]+"]"))
		} else {
			tabs = append(tabs, l.Theme.Dim.Paint(" "+periodNames[p]+" "))
		}
	}
	return strings.Join(tabs, " ")
}

func invitation(b scores.Board) string {
	switch {
	case b.Kind == scores.Races:
		return "No races yet. Pick Race friends in the menu, and bring a friend."
	case b.Period == scores.Yesterday:
		return "Nobody finished yesterday's. Today's is under Daily in the menu."
	case b.Kind == scores.Daily:
		return "Nobody has finished today's yet. It is under Daily in the menu."
	case b.OnSeed():
		return "No times on this seed yet. Play it from the menu: o sets a seed."
	}
	return "No times yet. Finish one from the menu and the record is yours."
}

func (l *leaderboard) note(b scores.Board) string {
	switch {
	case b.Period == scores.Yesterday && l.page.Seed == "":
		return "Yesterday's seed is hidden until its last try has ended."
	case b.Period == scores.Yesterday:
		return "Yesterday's seed was " + string(l.page.Seed) + "."
	case b.Kind != scores.Times && l.Player.Guest():
		return "This board needs an SSH key."
	case len(l.latest) > 0 && l.latest[0].State == games.Won && l.latest[0].Board.Name() == b.Name():
		return "Your latest run took " + text.Time(l.latest[0].Time) + "."
	case l.page.Own.Rank == 0 && l.page.Total > 0:
		return "You have no row here yet."
	}
	return ""
}

func (l *leaderboard) table(b scores.Board, width int) []string {
	columns := func(cursor, rank, name, first, second, third string) string {
		figures := ui.Right(first, 11) + ui.Right(second, 13) + ui.Right(third, 9)
		switch {
		case b.Kind == scores.Races:
			figures = ui.Right(first, 7) + ui.Right(second, 5) + ui.Right(third, 7)
		case width < 60:
			figures = ui.Right(first, 10)
		}
		rank = cursor + ui.Right(rank, max(3, len(strconv.Itoa(l.page.Total)))) + "  "
		return rank + ui.Fit(name, width-len(rank)-len(figures)-1) + figures + " "
	}
	row := func(r scores.Row, cursor string) string {
		if r.Own {
			r.Name += " (you)"
		}
		if b.Kind == scores.Races {
			return columns(cursor, strconv.Itoa(r.Rank), r.Name, strconv.Itoa(r.Rating), strconv.Itoa(r.Won), strconv.Itoa(r.Played))
		}
		replay := ""
		if r.Replay != 0 {
			replay = "replay"
		}
		return columns(cursor, strconv.Itoa(r.Rank), r.Name, text.Time(r.Time), ago(l.Now, r.Began), replay)
	}
	lines := []string{l.Theme.Dim.Paint(columns(" ", "#", "player", "time", "when", ""))}
	if b.Kind == scores.Races {
		lines[0] = l.Theme.Dim.Paint(columns(" ", "#", "player", "rating", "won", "played"))
	}
	for _, r := range l.page.Rows {
		switch {
		case r.Rank == l.row+1:
			lines = append(lines, l.Theme.Selected.Paint(row(r, ">")))
		case r.Own:
			lines = append(lines, l.Theme.Bold.Paint(row(r, " ")))
		default:
			lines = append(lines, row(r, " "))
		}
	}
	if own := l.page.Own; own.Rank > 0 && (own.Rank-1)/l.rows() != l.row/l.rows() {
		lines = append(ui.Tall(lines, l.rows()+1), l.Theme.Accent.Paint(row(own, " ")))
	}
	return lines
}

// ago changes only at midnight, so a board at rest needs no redrawing.
func ago(now, then time.Time) string {
	if day := scores.DayOf(then); day != scores.DayOf(now) {
		return day.String()
	}
	return then.UTC().Format("15:04 UTC")
}

func (l *leaderboard) keys(b scores.Board) []ui.Key {
	keys := []ui.Key{{Name: "arrows", Does: "browse"}}
	if len(b.Periods()) > 1 {
		keys = append(keys, ui.Key{Name: "tab", Does: "period"})
	}
	if l.page.Total > 0 && b.Kind != scores.Races {
		keys = append(keys, ui.Key{Name: "enter", Does: "replay"}, ui.Key{Name: "v", Does: "ghost"})
	}
	if b.Kind == scores.Times {
		keys = append(keys, ui.Key{Name: "e", Does: "seed"})
	}
	return append(keys, ui.HelpKey, ui.BackKey)
}

func (*leaderboard) Help() ui.Help {
	return ui.Help{
		About: "One row for each player: their best. A size's board counts first sights, and a seed's board every finish. " +
			"Guests are marked ~. Days and weeks turn at 00:00 UTC.",
		Keys: []ui.Key{
			{Name: "arrows", Does: "left and right turn boards; up and down choose a row"},
			{Name: "pgup/pgdn", Does: "turn pages, as Shift with up and down does"},
			{Name: "m", Does: "go to your own row"},
			{Name: "v", Does: "race the row's ghost on its seed"},
		},
	}
}
