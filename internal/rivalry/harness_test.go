package rivalry_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

	"play.example/warren/games"
	"play.example/warren/internal/archive"
	"play.example/warren/internal/archive/archivetest"
	"play.example/warren/internal/scores"
)

var must = archivetest.Must

type world struct {
	*archivetest.World
	t *testing.T
}

// inWorld runs a test on a fake clock, with a store.
func inWorld(t *testing.T, test func(w world), changes ...func(*archive.Config)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		config := archivetest.Config(t.TempDir())
		for _, change := range changes {
			change(&config)
		}
		w := world{World: archivetest.Open(t, config), t: t}
		defer func() { must(t, w.Close()) }()
		test(w)
	})
}

func inMemory(c *archive.Config) { c.Persist = false }

// run records a finish that is on no leaderboard.
func (w world) run(name string, ms int) scores.RunID {
	return w.Play(name, "x", ms, scores.Nowhere).Replay
}

func (w world) against(name string, ghost scores.RunID, ms int) scores.Result {
	w.t.Helper()
	replay, err := w.Scores.Replay(ghost, w.Who(name))
	must(w.t, err)
	result := w.Win(name, replay.Run.Seed, ms, scores.Nowhere)
	result.Ghost = &replay
	return result
}

func (w world) raceGhost(name string, ghost scores.RunID, ms int) {
	w.t.Helper()
	w.Scores.Record(w.against(name, ghost, ms))
}

func (w world) giveUp(name string, ghost scores.RunID) {
	result := w.against(name, ghost, 1)
	result.State = games.Playing
	w.Scores.Record(result)
}

// race has players finish an unrated race in the order given.
func (w world) race(names ...string) {
	round := scores.Round{Game: "maze"}
	for place, name := range names {
		w.run(name, 100+place)
		round.Met = append(round.Met, scores.Finish{Player: w.Who(name), Place: place})
	}
	_, err := w.Scores.EndRound(round)
	must(w.t, err)
}

func (w world) read(name string) { w.News.MarkRead(w.Who(name), w.News.For(w.Who(name))...) }

// wantNews takes items such as "beaten ben 900, overtaken cy 800".
func (w world) wantNews(name, want string) {
	w.t.Helper()
	var items []string
	for _, item := range w.News.For(w.Who(name)) {
		items = append(items, fmt.Sprint(item.Kind, " ", item.From.Name(), " ", item.Time.Milliseconds()))
	}
	if got := strings.Join(items, ", "); got != want {
		w.t.Errorf("the news of %s is %q; want %q", name, got, want)
	}
}

// wantRivals takes rivals such as "ben 2-1, cy 0-1".
func (w world) wantRivals(name, want string) {
	w.t.Helper()
	var rivals []string
	for _, rival := range w.Rivals.Of(w.Who(name)) {
		rivals = append(rivals, fmt.Sprintf("%s %d-%d", rival.Player.Name(), rival.Won, rival.Lost))
	}
	if got := strings.Join(rivals, ", "); got != want {
		w.t.Errorf("the rivals of %s are %q; want %q", name, got, want)
	}
}

func (w world) wantKept(run scores.RunID, want bool) {
	w.t.Helper()
	if got := w.Scores.OffersReplay(run, nil); got != want {
		w.t.Errorf("the run is kept: %v; want %v", got, want)
	}
}
