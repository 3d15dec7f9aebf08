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

// leaderboards is the screen that browses every leaderboard.
type leaderboards struct {
	visit.Visit

	all []scores.Leaderboard
	at  int // among all
	row int // of the cursor, from 0

	page    scores.Page
	leaders []scores.Row // the first three, whatever the page
	recent  []scores.Recent
}

// NewLeaderboards opens on the given leaderboard, with the cursor on a row. For a
// zero one, it opens on what the player last played.
func NewLeaderboards(v visit.Visit, first scores.Leaderboard, row int) ui.Screen {
	l := &leaderboards{Visit: v, all: scores.Leaderboards(v.Server.Scores.Games), row: row}
	if first.Rules == nil {
		first = l.Server.Scores.LastLeaderboard(v.Player.Identity)
	}
	l.turnTo(first)
	return l
}

func (l *leaderboards) current() scores.Leaderboard { return l.all[l.at] }

func (l *leaderboards) Destination() visit.Destination {
	shown := l.current()
	if shown.OnSeed() {
		shown.Seed = l.page.Seed // which is empty while it is hidden
	}
	return visit.Destination{Verb: command.Leaderboard, Argument: shown.Name(), Query: command.LeaderboardQuery(shown)}
}

// turnTo shows a leaderboard. That of a seed is added to the list, after the main one of its size.
func (l *leaderboards) turnTo(wanted scores.Leaderboard) {
	sameName := func(other scores.Leaderboard) bool { return other.Name() == wanted.Name() }
	l.at = slices.IndexFunc(l.all, func(other scores.Leaderboard) bool {
		return sameName(other) && other.Seed == wanted.Seed && other.SeedOf == wanted.SeedOf
	})
	if l.at >= 0 {
		l.all[l.at] = wanted // it may have another period
		return
	}
	l.all = slices.DeleteFunc(l.all, scores.Leaderboard.OnSeed)
	l.at = slices.IndexFunc(l.all, sameName) + 1
	l.all = slices.Insert(l.all, l.at, wanted)
}

func (l *leaderboards) Refresh() {
	l.Clock.WakeOnChange(&l.Server.Scores.Changed)
	l.Clock.WakeAtMidnight()

	l.row = max(l.row, 0)
	l.readPage()
	if l.row >= l.page.Total {
		l.row = max(0, l.page.Total-1)
		l.readPage()
	}
	l.leaders = l.Server.Scores.Read(l.current(), l.Player.Identity, 0, medals).Rows
	l.recent = l.Server.Scores.Recent(l.Player.Identity)
}

// readPage reads the page that has the cursor's row.
func (l *leaderboards) readPage() {
	rows := l.pageRows()
	l.page = l.Server.Scores.Read(l.current(), l.Player.Identity, l.row/rows*rows, rows)
}

func (l *leaderboards) Update(in ui.Input) {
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
	case in.Step.X != 0:
		l.at = ui.Cycle(l.at, in.Step.X, len(l.all))
		l.row = 0
	case in.Step.Y != 0 && in.Shift:
		l.row += in.Step.Y * l.pageRows()
	default:
		l.row = ui.Clamp(l.row+in.RowsMoved(l.pageRows()), 0, l.page.Total-1)
	}

	switch in.Key {
	case "tab":
		l.showPeriod(ui.Cycle(l.periodShown(), 1, len(l.current().Periods())))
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

// periodShown returns an index among the current leaderboard's periods.
func (l *leaderboards) periodShown() int {
	return max(0, slices.Index(l.current().Periods(), l.current().Period))
}

func (l *leaderboards) showPeriod(at int) {
	l.all[l.at].Period = l.current().Periods()[at]
	l.row = 0
}

// offer returns the command that would put a first row on an empty leaderboard, and what it does.
func (l *leaderboards) offer() (play command.Command, does string, ok bool) {
	current := l.current()
	switch {
	case l.page.Total > 0 || current.OnSeed() && l.page.Seed == "":
		return command.Command{}, "", false
	case current.Kind == scores.Races:
		return command.Command{Verb: command.Race, Rules: current.Rules}, "open a room", true
	case current.Together:
		return command.Command{Verb: command.Coop, Rules: current.Rules, Seed: l.page.Seed}, "open a room", true
	case current.Kind == scores.Daily:
		return command.Command{Verb: command.Daily, Rules: current.Rules}, "play today's", true
	default:
		return command.Command{Verb: command.Solo, Rules: current.Rules, Seed: l.page.Seed}, "play it now", true
	}
}

func (l *leaderboards) askSeed() {
	current := l.current()
	if current.Kind != scores.Times {
		return
	}
	l.Status.AskSeed(l.page.Seed, func(seed games.Seed) error {
		if seed == "" && !current.Rules.Category().Standard {
			return errors.New("these settings are ranked only by seed")
		}
		l.turnTo(scores.Leaderboard{Rules: current.Rules, Seed: seed, Together: current.Together})
		l.row = 0
		return nil
	})
}

func (l *leaderboards) chosenRow() (scores.Row, bool) {
	i := l.row % l.pageRows()
	if i < 0 || i >= len(l.page.Rows) {
		return scores.Row{}, false
	}
	return l.page.Rows[i], true
}

// openRun does something with the run of the cursor's row.
func (l *leaderboards) openRun(verb command.Verb) {
	row, ok := l.chosenRow()
	if !ok || l.current().Kind == scores.Races {
		return
	}
	if row.Replay == 0 {
		l.Status.Report(row.NoReplay)
		return
	}
	l.Screens.Go(command.Command{Verb: verb, Run: row.Replay})
}

func (l *leaderboards) Keys() []ui.Key {
	current := l.current()
	keys := []ui.Key{{Name: "arrows", Does: "browse"}}
	if _, _, ok := l.offer(); ok {
		keys = append(keys, ui.Key{Name: "enter", Does: "play"})
	}
	if l.page.Total > 0 && current.Kind != scores.Races {
		keys = append(keys, ui.Key{Name: "enter", Does: "replay"})
	}
	if len(current.Periods()) > 1 {
		keys = append(keys, ui.Key{Name: "tab", Does: "period"})
	}
	if l.page.Total > 0 && current.Kind != scores.Races && !current.Together {
		keys = append(keys, ui.Key{Name: "v", Does: "ghost"})
	}
	if current.Kind == scores.Times {
		keys = append(keys, ui.Key{Name: "e", Does: "seed"})
	}
	if l.page.Total > 0 && !current.Together {
		keys = append(keys, ui.Key{Name: "p", Does: "profile"})
	}
	return append(keys, ui.HelpKey, ui.BackKey)
}

func (*leaderboards) Help() ui.Help {
	return ui.Help{
		About: "Each row is the best result of a player or a team. A main leaderboard counts only " +
			"first tries at random boards. Each seed, which names one board, also has its own leaderboard. " +
			"A name with ~ is a guest's. Days and weeks begin at 00:00 UTC.",
		Keys: []ui.Key{
			{Name: "arrows", Does: "left and right change leaderboard; up and down choose a row"},
			{Name: "pgup/pgdn", Does: "turn the page, as Shift with up and down does"},
			{Name: "m", Does: "go to your own row"},
			{Name: "p", Does: "see the player's profile"},
			{Name: "v", Does: "race the row's ghost, which makes that run's moves again"},
			{Name: "e", Does: "type a seed, to see its leaderboard"},
		},
	}
}
