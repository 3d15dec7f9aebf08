package session

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

// longHop is version 2 of hop, which takes ten presses where version 1 took five.
type longHop struct{ hop }

func (longHop) Info() games.Info {
	info := hop{}.Info()
	info.Version = 2
	return info
}

func (longHop) Earlier() []games.Game                      { return []games.Game{hop{}} }
func (h longHop) Rules(games.Choices) (games.Rules, error) { return h, nil }
func (h longHop) Game() games.Game                         { return h }
func (h longHop) Deal(games.Seed) (games.Board, error)     { return h, nil }
func (longHop) Start(games.Mode) games.Play                { return longHops{hops: hops{Started: true}} }

type longHops struct{ hops }

func (p longHops) Advance(time.Duration) games.Play { return p }

func (p longHops) Apply(m games.TimedMove) (games.Play, bool) {
	p.Progress += 10
	if p.Progress == 100 {
		p.State = games.Won
		p.Ended = m.At
	}
	return p, true
}

func hopTimes(p *player, n int) {
	for range n {
		pass(time.Second)
		p.press("space")
	}
}

// afterUpgrade runs f on a server with version 2 of hop, whose store has ana's
// run of version 1.
func afterUpgrade(t *testing.T, f func(*testing.T, *world)) {
	t.Helper()
	usual := registered
	defer func() { registered = usual }()
	offer := func(g games.Game) {
		view := func(ui.Visit) ui.BoardView { return hopView{} }
		registered = append(slices.Clip(usual), ui.Game{Rules: g, NewView: view})
	}

	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		offer(hop{})
		w := newWorld(t, dir)
		hopTimes(w.connect("ana", "hop"), 5)
		w.close()
		if err := w.config.Scores.Close(); err != nil {
			t.Fatal(err)
		}

		offer(longHop{})
		w = newWorld(t, dir)
		defer w.config.Scores.Close()
		defer w.close()
		f(t, w)
	})
}

func TestANewVersionsRunsRankBesideTheOld(t *testing.T) {
	afterUpgrade(t, func(t *testing.T, w *world) {
		ben := w.connect("ben", "hop")
		hopTimes(ben, 10)
		ben.sees(t, "#2 of 2 on hop/short")
	})
}

func TestARunOfAnEarlierVersionReplaysUnderItsOwnRules(t *testing.T) {
	afterUpgrade(t, func(t *testing.T, w *world) {
		ben := w.connect("ben", "leaderboard hop/short")
		ben.press("enter")
		pass(6 * time.Second)
		ben.sees(t, "_____@")
	})
}

func TestAGhostOfAnEarlierVersionIsRacedUnderItsOwnRules(t *testing.T) {
	afterUpgrade(t, func(t *testing.T, w *world) {
		ben := w.connect("ben", "leaderboard hop/short")
		ben.press("v")
		pass(room.Countdown)
		ben.press(slices.Repeat([]string{"space"}, 5)...)
		pass(10 * time.Second)
		ben.sees(t, "ben wins")
	})
}
