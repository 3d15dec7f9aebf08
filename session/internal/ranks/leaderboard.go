// Package ranks holds the leaderboard and profile screens.
package ranks

import (
	"errors"
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// leaderboard is the screen of one leaderboard.
type leaderboard struct {
	visit.Visit

	shown    scores.Leaderboard
	overList bool // it was opened from the chooser
	row      int  // of the cursor, from 0

	page    scores.Page
	leaders []scores.Row // the first three, whatever the page
	recent  []scores.Recent
}

// NewLeaderboard opens a leaderboard, with the cursor on a row.
func NewLeaderboard(v visit.Visit, shown scores.Leaderboard, row int) ui.Screen {
	return &leaderboard{Visit: v, shown: shown, row: row}
}

func (l *leaderboard) Destination() visit.Destination {
	shown := l.shown
	if shown.OnSeed() {
		shown.Seed = l.page.Seed // which is empty while it is hidden
	}
	return visit.Destination{Verb: command.Leaderboard, Argument: shown.Name(), Query: command.LeaderboardQuery(shown)}
}

func (l *leaderboard) Refresh() {
	l.Clock.WakeOnChange(&l.Server.Scores.Changed)
	l.Clock.WakeAtMidnight()

	l.row = max(l.row, 0)
	l.readPage()
	if l.row >= l.page.Total {
		l.row = max(0, l.page.Total-1)
		l.readPage()
	}
	l.leaders = l.Server.Scores.Read(l.shown, l.Player.Identity, 0, medals).Rows
	l.recent = l.Server.Scores.Recent(l.Player.Identity)
}

// readPage reads the page that has the cursor's row.
func (l *leaderboard) readPage() {
	rows := l.pageRows()
	l.page = l.Server.Scores.Read(l.shown, l.Player.Identity, l.row/rows*rows, rows)
}

func (l *leaderboard) Update(in ui.Input) {
	if item, ok := in.Chosen(); ok {
		if in.Key == "tab" {
			l.showPeriod(item)
			return
		}
		l.row = item
	}

	switch {
	case in.IsBack():
		l.Screens.Back()
	case in.Key == othersKey.Name:
		l.showOthers()
	case in.Step.X != 0:
		l.showPeriod(ui.Cycle(l.periodShown(), in.Step.X, len(l.shown.Periods())))
	case in.Step.Y != 0 && in.Shift:
		l.row += in.Step.Y * l.pageRows()
	default:
		l.row = ui.Clamp(l.row+in.RowsMoved(l.pageRows()), 0, l.page.Total-1)
	}

	switch in.Key {
	case "tab":
		l.showPeriod(ui.Cycle(l.periodShown(), 1, len(l.shown.Periods())))
	case "space":
		l.row += l.pageRows()
	case "m":
		l.row = l.page.Own.Rank - 1
	case "e":
		l.askSeed()
	case "enter":
		if play, _, ok := l.offer(); ok {
			l.Screens.Go(play)
		} else {
			l.openRun(command.Replay)
		}
	case "p":
		if row, ok := l.chosenRow(); ok && row.Team == nil {
			l.Screens.Push(NewProfile(l.Visit, row.Player))
		}
	case "v":
		l.openRun(command.Ghost)
	}
}

var othersKey = ui.Key{Name: "o", Does: "others"}

// showOthers puts the list in this screen's place.
func (l *leaderboard) showOthers() {
	l.Screens.Back()
	if !l.overList {
		l.Screens.Push(NewChooser(l.Visit))
	}
}

// periodShown returns an index among the current leaderboard's periods.
func (l *leaderboard) periodShown() int {
	return max(0, slices.Index(l.shown.Periods(), l.shown.Period))
}

func (l *leaderboard) showPeriod(at int) {
	l.shown.Period = l.shown.Periods()[at]
	l.row = 0
}

// offer returns the command that would put a first row on an empty leaderboard, and what it does.
func (l *leaderboard) offer() (play command.Command, does string, ok bool) {
	switch {
	case l.page.Total > 0 || l.shown.OnSeed() && l.page.Seed == "":
		return command.Command{}, "", false
	case l.shown.Kind == scores.Races:
		return command.Command{Verb: command.Race, Rules: l.shown.Rules}, "open a room", true
	case l.shown.Together:
		return command.Command{Verb: command.Coop, Rules: l.shown.Rules, Seed: l.page.Seed}, "open a room", true
	case l.shown.Kind == scores.Daily:
		return command.Command{Verb: command.Daily, Rules: l.shown.Rules}, "play today's", true
	default:
		return command.Command{Verb: command.Solo, Rules: l.shown.Rules, Seed: l.page.Seed}, "play it now", true
	}
}

func (l *leaderboard) askSeed() {
	if l.shown.Kind != scores.Times {
		return
	}
	l.Status.AskSeed(l.page.Seed, func(seed games.Seed) error {
		if seed == "" && !l.shown.Rules.Category().Standard {
			return errors.New("these settings are ranked only by seed")
		}
		l.shown = scores.Leaderboard{Rules: l.shown.Rules, Seed: seed, Together: l.shown.Together}
		l.row = 0
		return nil
	})
}

func (l *leaderboard) chosenRow() (scores.Row, bool) {
	i := l.row % l.pageRows()
	if i < 0 || i >= len(l.page.Rows) {
		return scores.Row{}, false
	}
	return l.page.Rows[i], true
}

// openRun does something with the run of the cursor's row.
func (l *leaderboard) openRun(verb command.Verb) {
	row, ok := l.chosenRow()
	if !ok || l.shown.Kind == scores.Races {
		return
	}
	if row.Replay == 0 {
		l.Status.Report(row.NoReplay)
		return
	}
	l.Screens.Go(command.Command{Verb: verb, Run: row.Replay})
}

func (l *leaderboard) Keys() []ui.Key {
	var keys []ui.Key
	if _, _, ok := l.offer(); ok {
		keys = append(keys, ui.Key{Name: "enter", Does: "play"})
	}
	if l.page.Total > 0 && l.shown.Kind != scores.Races {
		keys = append(keys, ui.Key{Name: "enter", Does: "replay"})
	}
	if !l.overList {
		keys = append(keys, othersKey)
	}
	if len(l.shown.Periods()) > 1 {
		keys = append(keys, ui.Key{Name: "tab", Does: "period"})
	}
	if l.page.Total > 0 && l.shown.Kind != scores.Races && !l.shown.Together {
		keys = append(keys, ui.Key{Name: "v", Does: "ghost"})
	}
	if l.shown.Kind == scores.Times {
		keys = append(keys, ui.Key{Name: "e", Does: "seed"})
	}
	if l.page.Total > 0 && !l.shown.Together {
		keys = append(keys, ui.Key{Name: "p", Does: "profile"})
	}
	return append(keys, ui.HelpKey, ui.BackKey)
}

func (*leaderboard) Help() ui.Help {
	return ui.Help{
		About: "Each row is the best result of a player or a team. A main leaderboard counts only " +
			"first tries at random boards. Each seed, which names one board, also has its own leaderboard. " +
			"A name with ~ is a guest's. Days and weeks begin at 00:00 UTC.",
		Keys: []ui.Key{
			{Name: "arrows", Does: "left and right change the period; up and down choose a row"},
			{Name: "pgup/pgdn", Does: "turn the page, as Shift with up and down does"},
			{Name: "m", Does: "go to your own row"},
			{Name: "p", Does: "see the player's profile"},
			{Name: "v", Does: "race the row's ghost, which makes that run's moves again"},
			{Name: "e", Does: "type a seed, to see its leaderboard"},
		},
	}
}
