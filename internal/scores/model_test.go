package scores_test

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
)

// evictedSeed replaces the seed of a result whose seed's leaderboard has been evicted.
const evictedSeed games.Seed = "evicted"

// naiveScores keeps every result in one list, and sorts it for each question.
type naiveScores struct {
	bounds  scores.Bounds
	results []scores.Result
	guests  []players.Name
	seeds   []games.Seed // by the last change to their leaderboards
}

// bests returns each player's best among the results that count, the fastest first.
func (n *naiveScores) bests(counts func(scores.Result) bool) []scores.Result {
	sorted := slices.Clone(n.results)
	slices.SortStableFunc(sorted, func(a, b scores.Result) int { return cmp.Compare(a.Time, b.Time) })

	var bests []scores.Result
	seen := map[players.Name]bool{}
	for _, result := range sorted {
		if counts(result) && !seen[result.Player.Name()] {
			bests = append(bests, result)
			seen[result.Player.Name()] = true
		}
	}
	return bests
}

func (n *naiveScores) rows(counts func(scores.Result) bool) string {
	var rows []string
	for i, result := range n.bests(counts) {
		rows = append(rows, fmt.Sprint(i+1, result.Player.Name().String(), result.Time.Milliseconds()))
	}
	return strings.Join(rows, " ")
}

func countsOn(seed games.Seed) func(scores.Result) bool {
	return func(r scores.Result) bool { return r.Run.Seed == seed && r.Counts != scores.Nowhere }
}

func (n *naiveScores) record(result scores.Result) {
	seed := result.Run.Seed
	before := n.rows(countsOn(seed))
	n.results = append(n.results, result)
	if n.rows(countsOn(seed)) != before {
		n.seeds = slices.DeleteFunc(n.seeds, func(other games.Seed) bool { return other == seed })
		n.seeds = append(n.seeds, seed)
	}

	if result.Player.Guest() && !slices.Contains(n.guests, result.Player.Name()) {
		n.guests = append(n.guests, result.Player.Name())
	}
	if len(n.guests) > n.bounds.Guests {
		n.results = slices.DeleteFunc(n.results, func(r scores.Result) bool { return r.Player.Name() == n.guests[0] })
		n.guests = n.guests[1:]
	}

	n.seeds = slices.DeleteFunc(n.seeds, func(seed games.Seed) bool { return n.rows(countsOn(seed)) == "" })
	if len(n.seeds) > n.bounds.SeedLeaderboards {
		n.evictSeed()
	}
}

// evictSeed drops the oldest seed with one row, or else the oldest of all.
func (n *naiveScores) evictSeed() {
	hasOneRow := func(seed games.Seed) bool { return len(n.bests(countsOn(seed))) == 1 }
	victim := max(0, slices.IndexFunc(n.seeds, hasOneRow))
	for i := range n.results {
		if n.results[i].Run.Seed == n.seeds[victim] {
			n.results[i].Run.Seed = evictedSeed
		}
	}
	n.seeds = slices.Delete(n.seeds, victim, victim+1)
}

// restart forgets changes to the leaderboards of seeds by guests who have since gone.
func (n *naiveScores) restart() {
	kept := n.results
	n.results = nil
	n.seeds = nil
	for _, result := range kept {
		if result.Run.Seed == evictedSeed {
			n.results = append(n.results, result)
		} else {
			n.record(result)
		}
	}
}

// inPeriod uses the calendar, and none of Day's arithmetic.
func inPeriod(period scores.Period, began time.Time) bool {
	now := time.Now().UTC()
	switch period {
	case scores.Today:
		return began.Format(time.DateOnly) == now.Format(time.DateOnly)
	case scores.Week:
		year, week := began.ISOWeek()
		thisYear, thisWeek := now.ISOWeek()
		return year == thisYear && week == thisWeek
	default:
		return true
	}
}

// scoresModel takes each step both on the real scores and on the naive ones.
type scoresModel struct {
	real  *world
	naive naiveScores
}

var modelSeeds = []games.Seed{"1", "2", "3", "4", "5"}

func (m *scoresModel) play(t *rapid.T) {
	results := rapid.Custom(func(t *rapid.T) scores.Result {
		name := rapid.SampledFrom([]string{"a", "b", "c", "~w", "~x", "~y"}).Draw(t, "who")
		seed := rapid.SampledFrom(modelSeeds).Draw(t, "seed")
		ms := rapid.IntRange(1, 6).Draw(t, "ms")
		kinds := []scores.Counts{scores.MainLeaderboard, scores.MainLeaderboard, scores.SeedOnly, scores.Nowhere}
		counts := rapid.SampledFrom(kinds).Draw(t, "counts")
		hoursAgo := rapid.IntRange(0, 2).Draw(t, "hours ago")

		result := m.real.Win(name, seed, ms, counts)
		result.Began = result.Began.Add(-time.Duration(hoursAgo) * time.Hour)
		return result
	})

	for _, result := range rapid.SliceOfN(results, 1, 8).Draw(t, "results") {
		m.real.Scores.Record(result)
		m.naive.record(result)
		m.check(t)
	}
}

func (*scoresModel) wait(t *rapid.T) {
	hours := rapid.IntRange(1, 100).Draw(t, "hours")
	<-time.After(time.Duration(hours) * time.Hour)
}

func (m *scoresModel) restart(*rapid.T) {
	m.real.Restart()
	m.naive.restart()
}

func (m *scoresModel) check(*rapid.T) {
	for _, period := range []scores.Period{scores.AllTime, scores.Today, scores.Week} {
		counts := func(r scores.Result) bool {
			return r.Counts == scores.MainLeaderboard && inPeriod(period, r.Began.UTC())
		}
		m.real.WantRows(scores.Leaderboard{Rules: medium, Period: period}, m.naive.rows(counts))
	}
	for _, seed := range modelSeeds {
		m.real.WantRows(onSeed(seed), m.naive.rows(countsOn(seed)))
	}
}

func TestLeaderboardsAgreeWithANaiveListThroughTiesRolloversEvictionAndRestarts(t *testing.T) {
	root := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			dir, err := os.MkdirTemp(root, "")
			must(t, err)
			c := config(dir)
			c.Scores.Bounds.Guests = 2
			c.Scores.Bounds.SeedLeaderboards = 3

			m := scoresModel{real: open(t, c), naive: naiveScores{bounds: c.Scores.Bounds}}
			defer func() { m.real.Close() }()
			t.Repeat(map[string]func(*rapid.T){"play": m.play, "wait": m.wait, "restart": m.restart, "": m.check})
		})
	})
}
