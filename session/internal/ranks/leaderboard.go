// Package ranks holds the leaderboard and profile screens.
package ranks

import (
	"errors"
	"fmt"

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
	overList bool // it was opened from the list of leaderboards
	row      int  // of the cursor, from 0

	parts    ui.Stack
	pageRows int // how many fit besides the heading and the viewer's own
	page     scores.Page
	leaders  []scores.Row // the first three, whatever the page
}

// NewLeaderboard opens a leaderboard, with the cursor on a row.
func NewLeaderboard(v visit.Visit, shown scores.Leaderboard, row int) ui.Screen {
	return v.NewScreen((&leaderboard{Visit: v, shown: shown, row: row}).outline)
}

// NewListed opens a leaderboard over the list from which it was chosen.
func NewListed(v visit.Visit, shown scores.Leaderboard) ui.Screen {
	return v.NewScreen((&leaderboard{Visit: v, shown: shown, overList: true}).outline)
}

func (l *leaderboard) outline() visit.Outline {
	l.FollowScores()
	l.layOut()
	l.row = max(l.row, 0)
	l.readPage()
	if l.row >= l.page.Total {
		l.row = max(0, l.page.Total-1)
		l.readPage()
	}
	l.leaders = l.Server.Scores.Read(l.shown, l.Player.Identity, 0, medals).Rows

	corner := ui.Count(l.page.Total, entrant(l.shown))
	if l.page.Total > l.pageRows {
		corner += fmt.Sprintf(", page %d/%d", l.row/l.pageRows+1, ui.DivideUp(l.page.Total, l.pageRows))
	}
	linked := l.shown
	if linked.OnSeed() {
		linked.Seed = l.page.Seed // which is empty while it is hidden
	}
	return visit.Outline{
		Title:  "Leaderboard",
		Corner: corner,
		Status: ui.Text{Words: l.note(), Style: l.Display.Theme.Dim}.Clipped(l.Display.TextWidth()),
		About: "Each row is the best result of a player or a team. A main leaderboard counts only " +
			"first tries at random boards. Each seed, which names one board, also has its own leaderboard. " +
			"A name with ~ is a guest's. Days and weeks begin at 00:00 UTC.",
		Link: visit.Destination{
			Verb:     command.Leaderboard,
			Argument: linked.Name(),
			Query:    command.LeaderboardQuery(linked),
		},
		Move: l.move,
		Keys: l.keys(),
		Draw: l.draw,
	}
}

// readPage reads the page that has the cursor's row.
func (l *leaderboard) readPage() {
	l.page = l.Server.Scores.Read(l.shown, l.Player.Identity, l.row/l.pageRows*l.pageRows, l.pageRows)
}

func (l *leaderboard) move(in ui.Input) {
	switch {
	case in.Key == "tab" || in.Step.X != 0:
		l.shown.Period = turnTabs(in, l.shown.Periods(), l.shown.Period)
		l.row = 0
	case in.Key == "space":
		l.row += l.pageRows
	case in.Step.Y != 0 && in.Shift:
		l.row += in.Step.Y * l.pageRows
	default:
		l.row = in.MoveThroughPages(l.row, l.page.Total, l.pageRows)
	}
}

func (l *leaderboard) keys() ui.Bindings {
	var chosen scores.Row
	if i := l.row % l.pageRows; i < len(l.page.Rows) {
		chosen = l.page.Rows[i]
	}
	hasRun := chosen.Rank > 0 && l.shown.Kind != scores.Races
	play, _, isOffered := l.offer()

	return ui.Bindings{
		{Key: ui.Key{Name: "arrows"}, Help: "left and right change the period; up and down choose a row"},
		{Key: ui.Key{Name: "pgup/pgdn"}, Help: "turn the page, as Shift with up and down does"},
		{Key: ui.Key{Name: "m"}, Help: "go to your own row", Do: func() { l.row = l.page.Own.Rank - 1 }},
		ui.Key{Name: "enter", Does: "play"}.Runs(func() { l.Screens.Go(play) }).If(isOffered),
		ui.Key{Name: "enter", Does: "replay"}.Runs(func() { l.openRun(command.Replay, chosen) }).If(hasRun),
		othersKey.Runs(l.showOthers).ListedIf(!l.overList),
		ui.Binding{Key: ui.Key{Name: "tab", Does: "period"}}.If(len(l.shown.Periods()) > 1),
		ui.Binding{
			Key:  ui.Key{Name: "v", Does: "ghost"},
			Help: "race the row's ghost, which makes that run's moves again",
			Do:   func() { l.openRun(command.Ghost, chosen) },
		}.If(hasRun).ListedIf(!l.shown.Together),
		ui.Binding{
			Key:  ui.Key{Name: "e", Does: "seed"},
			Help: "type a seed, to see its leaderboard",
			Do:   l.askSeed,
		}.If(l.shown.Kind == scores.Times),
		ui.Binding{
			Key:  ui.Key{Name: "p", Does: "profile"},
			Help: "see the player's profile",
			Do:   func() { l.Screens.Push(NewProfile(l.Visit, chosen.Player)) },
		}.If(chosen.Rank > 0 && chosen.Team == nil),
	}
}

var othersKey = ui.Key{Name: "o", Does: "others"}

// showOthers puts the list in this screen's place.
func (l *leaderboard) showOthers() {
	l.Screens.Back()
	if !l.overList {
		l.Screens.Go(command.Command{Verb: command.Leaderboard})
	}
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
	l.Status.AskSeed(l.page.Seed, func(seed games.Seed) error {
		if seed == "" && !l.shown.Rules.Category().Standard {
			return errors.New("these settings are ranked only by seed")
		}
		l.shown = scores.Leaderboard{Rules: l.shown.Rules, Seed: seed, Together: l.shown.Together}
		l.row = 0
		return nil
	})
}

// openRun does something with the run of a row.
func (l *leaderboard) openRun(verb command.Verb, row scores.Row) {
	if row.Replay == 0 {
		l.Status.Report(row.NoReplay)
		return
	}
	l.Screens.Go(command.Command{Verb: verb, Run: row.Replay})
}
