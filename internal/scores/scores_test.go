package scores

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"charm.land/log/v2"
	"pgregory.net/rapid"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

var (
	catalog = games.Catalog{maze.Game{}, mines.Game{}}
	medium  = games.Default(maze.Game{})
)

func config(dir string) Config {
	return Config{Games: catalog, Bounds: DefaultBounds, Dir: dir, Persist: dir != "", Log: log.New(io.Discard)}
}

func open(t rapid.TB, c Config) *Scores {
	t.Helper()
	s, err := Open(c)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// who reads "key/login", a login that is its own key, or "~guest".
func who(name string) keys.Player {
	if login, guest := strings.CutPrefix(name, "~"); guest {
		return keys.Player{ID: keys.PlayerID(name), Login: login}
	}
	key, login, _ := strings.Cut(name, "/")
	return keys.Player{ID: keys.PlayerID(name), Key: keys.Fingerprint(key), Login: cmp.Or(login, key)}
}

func win(name string, seed games.Seed, ms int, counts Counts) Result {
	took := time.Duration(ms) * time.Millisecond
	return Result{
		Player: who(name), Name: players.ParseName(name), Began: time.Now(), State: games.Won, Time: took, Counts: counts,
		Run: games.Run{Rules: medium, Seed: seed, Moves: []games.TimedMove{{At: took, Move: 3}}},
	}
}

func rowsOf(s *Scores, b Leaderboard) string {
	var rows []string
	for _, r := range s.Read(b, keys.Player{}, 0, 1000).Rows {
		rows = append(rows, fmt.Sprint(r.Rank, r.Name.String(), r.Time.Milliseconds()))
	}
	return strings.Join(rows, " ")
}

func TestARankingAgreesWithASortedSlice(t *testing.T) {
	rng := games.Seed("ranking").Rand("")
	var tree ranking[place]
	var want []place
	for step := range 60_000 {
		p := place{int64(rng.IntN(300)), uint64(rng.IntN(100))}
		i, found := slices.BinarySearchFunc(want, p, place.compare)
		switch shrinking := step > 30_000 && len(want) > 0; {
		case shrinking && rng.IntN(5) > 0:
			i = rng.IntN(len(want))
			tree.remove(want[i])
			want = slices.Delete(want, i, i+1)
		case !found:
			tree.add(p, p)
			want = slices.Insert(want, i, p)
			fallthrough
		default:
			if got := tree.rank(p); got != i+1 {
				t.Fatalf("step %d: rank %d; want %d", step, got, i+1)
			}
		}
		if skip := len(want) / 3; step%1000 == 0 && (tree.len() != len(want) || !slices.Equal(slices.Collect(tree.from(skip)), want[skip:])) {
			t.Fatalf("step %d: the rows differ", step)
		}
	}
}

// naive keeps every result in one list, and sorts it for each question.
type naive struct {
	bounds  Bounds
	results []Result
	guests  []string
	seeds   []games.Seed // by their boards' last change
}

func (n *naive) best(counts func(Result) bool) []Result {
	rows := slices.DeleteFunc(slices.Clone(n.results), func(r Result) bool { return !counts(r) })
	slices.SortStableFunc(rows, func(a, b Result) int { return cmp.Compare(a.Time, b.Time) })
	seen := map[string]bool{}
	return slices.DeleteFunc(rows, func(r Result) bool { defer func() { seen[r.Name.String()] = true }(); return seen[r.Name.String()] })
}

func (n *naive) rows(counts func(Result) bool) string {
	var rows []string
	for i, r := range n.best(counts) {
		rows = append(rows, fmt.Sprint(i+1, r.Name.String(), r.Time.Milliseconds()))
	}
	return strings.Join(rows, " ")
}

func onSeed(seed games.Seed) func(Result) bool {
	return func(r Result) bool { return r.Run.Seed == seed && r.Counts != Nowhere }
}

func (n *naive) record(r Result) {
	seed, before := r.Run.Seed, n.rows(onSeed(r.Run.Seed))
	if n.results = append(n.results, r); n.rows(onSeed(seed)) != before {
		n.seeds = append(slices.DeleteFunc(n.seeds, func(s games.Seed) bool { return s == seed }), seed)
	}
	if r.Player.Guest() && !slices.Contains(n.guests, r.Name.String()) {
		if n.guests = append(n.guests, r.Name.String()); len(n.guests) > n.bounds.Guests {
			n.results = slices.DeleteFunc(n.results, func(r Result) bool { return r.Name.String() == n.guests[0] })
			n.guests = n.guests[1:]
		}
	}
	n.seeds = slices.DeleteFunc(n.seeds, func(s games.Seed) bool { return n.rows(onSeed(s)) == "" })
	if len(n.seeds) > n.bounds.SeedBoards {
		lone := func(s games.Seed) bool { return len(n.best(onSeed(s))) == 1 }
		first := max(0, slices.IndexFunc(n.seeds, lone))
		for i := range n.results {
			if n.results[i].Run.Seed == n.seeds[first] {
				n.results[i].Run.Seed = "evicted"
			}
		}
		n.seeds = slices.Delete(n.seeds, first, first+1)
	}
}

// restart forgets changes to seed boards by guests who have since gone.
func (n *naive) restart() {
	kept := n.results
	n.results, n.seeds = nil, nil
	for _, r := range kept {
		if r.Run.Seed == "evicted" {
			n.results = append(n.results, r)
		} else {
			n.record(r)
		}
	}
}

func (n *naive) check(t *rapid.T, s *Scores, seeds []games.Seed) {
	now := time.Now().UTC()
	year, week := now.ISOWeek()
	for period, within := range map[Period]func(time.Time) bool{
		AllTime: func(time.Time) bool { return true },
		Today:   func(began time.Time) bool { return began.Format(time.DateOnly) == now.Format(time.DateOnly) },
		Week:    func(began time.Time) bool { y, w := began.ISOWeek(); return y == year && w == week },
	} {
		want := n.rows(func(r Result) bool { return r.Counts == FirstSight && within(r.Began.UTC()) })
		if got := rowsOf(s, Leaderboard{Rules: medium, Period: period}); got != want {
			t.Fatalf("%s has %q; want %q", period, got, want)
		}
	}
	for _, seed := range seeds {
		if got, want := rowsOf(s, Leaderboard{Rules: medium, Seed: seed}), n.rows(onSeed(seed)); got != want {
			t.Fatalf("seed %s has %q; want %q", seed, got, want)
		}
	}
}

func TestBoardsAgreeWithANaiveListThroughTiesRolloversEvictionAndRestarts(t *testing.T) {
	names, seeds := []string{"a", "b", "c", "~w", "~x", "~y"}, []games.Seed{"1", "2", "3", "4", "5"}
	root := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			c := config(scratchDir(t, root))
			c.Bounds.Guests, c.Bounds.SeedBoards = 2, 3
			s, n := open(t, c), naive{bounds: c.Bounds}
			defer func() { s.Close() }()
			for range rapid.IntRange(1, 80).Draw(t, "steps") {
				switch s.store.db.NoSync = true; rapid.IntRange(0, 15).Draw(t, "step") {
				case 7, 8:
					<-time.After(time.Duration(rapid.IntRange(1, 100).Draw(t, "hours")) * time.Hour)
				case 9:
					s.Close()
					s = open(t, c)
					n.restart()
				default:
					r := win(rapid.SampledFrom(names).Draw(t, "who"), rapid.SampledFrom(seeds).Draw(t, "seed"),
						rapid.IntRange(1, 6).Draw(t, "ms"), rapid.SampledFrom([]Counts{FirstSight, FirstSight, SeedOnly, Nowhere}).Draw(t, "counts"))
					r.Began = r.Began.Add(-time.Duration(rapid.IntRange(0, 2).Draw(t, "began")) * time.Hour)
					s.Record(r)
					n.record(r)
				}
				n.check(t, s, seeds)
			}
		})
	})
}

func TestAStoredRunReplaysToItsResult(t *testing.T) {
	s := open(t, config(""))
	rapid.Check(t, func(t *rapid.T) {
		rules, _ := rapid.SampledFrom(catalog).Draw(t, "game").Rules(games.Choices{"size": "3x2", "level": "5x4/3"})
		run := games.Run{Rules: rules, Seed: games.Seed(rapid.StringN(1, 5, -1).Draw(t, "seed")), Mode: games.Mode(rapid.IntRange(0, 1).Draw(t, "mode"))}
		board, _ := rules.Deal(run.Seed)
		play, now := board.Start(run.Mode), time.Duration(0)
		for range 300 {
			now += time.Duration(rapid.IntRange(0, 3000).Draw(t, "ms")) * time.Millisecond
			move := games.TimedMove{At: now, Move: games.Move(rapid.IntRange(0, 80).Draw(t, "move"))}
			var ok bool
			if play, ok = play.Apply(move); ok {
				run.Moves = append(run.Moves, move)
			}
		}
		want := play.Advance(now + time.Hour).Status()
		id := s.Record(Result{Player: who("a"), Run: run, State: want.State, Time: want.Clock(now)}).Replay
		replay, err := s.Replay(id, who("b"))
		again, _ := replay.Run.Rules.Deal(replay.Run.Seed)
		if end := replay.Run.End(again); err != nil || end.Status() != want || replay.Time != want.Clock(now) {
			t.Fatalf("recorded %+v, replayed %+v, %v", want, end.Status(), err)
		}
	})
}

func TestTheTopHundredKeepTheirReplaysWhenOthersGo(t *testing.T) {
	c := config("")
	c.Bounds.ReplayBytes = 150 * 3
	s := open(t, c)
	for i := range 600 {
		s.Record(win(fmt.Sprint("p", i), games.Seed(fmt.Sprint(i)), 1000+i*7%600, FirstSight))
	}
	page := s.Read(Leaderboard{Rules: medium}, keys.Player{}, 0, 1000)
	if slices.ContainsFunc(page.Rows[:100], func(r Row) bool { return r.Replay == 0 }) || page.Total != 600 || s.replayBytes > c.Bounds.ReplayBytes {
		t.Errorf("%d rows with %d bytes of moves", page.Total, s.replayBytes)
	}
}

func TestAFullLeaderboardTurnsNewcomersAwayAndLosesNobody(t *testing.T) {
	c := config("")
	c.Bounds.Players = 1
	s := open(t, c)
	s.Record(win("a", "x", 9, FirstSight))
	if v := s.Record(win("b", "x", 1, FirstSight)); v.Why.Cause != LeaderboardFull || rowsOf(s, Leaderboard{Rules: medium}) != "1a9" {
		t.Errorf("%+v", v)
	}
}

func TestNamesGoToTheFirstWhoUsesThem(t *testing.T) {
	s := open(t, config(""))
	if s.Name(who("k2/ana")).Text != "ana" {
		t.Error("a name was held before any result")
	}
	for i := range 12 {
		s.Record(win(fmt.Sprintf("k%d/ana", i), "x", 1, FirstSight))
	}
	_ = s.Rename(who("k0/ana"), "Zoë")
	_ = s.Rename(who("other"), "ZOË")
	got := fmt.Sprint(s.Name(who("k1/ana")), " ", s.Name(who("k11/ana")), " ", s.Name(who("new/ANA")), " ", s.Name(who("other")), " ", s.Name(who("~ana")))
	if got != "ana2 ana12 ANA ZOË2 ~ana" {
		t.Error(got)
	}
	for i := range 6 {
		if v := s.Record(win(fmt.Sprint("many/n", i), "x", 1, FirstSight)); (v.Why.Cause == TooManyNames) != (i == 5) {
			t.Errorf("name %d of one key: %+v", i+1, v)
		}
	}
}

func TestAProfileAveragesTheLastFive(t *testing.T) {
	s := open(t, config(""))
	for _, ms := range []int{10, 900, 100, 200, 300, 400, 500} {
		s.Record(win("a", "x", ms, FirstSight))
	}
	for range 20 {
		s.Record(Result{Player: who("a"), Run: games.Run{Rules: medium, Seed: "y"}})
	}
	best := s.Profile(who("a")).Bests[0]
	if _, runs := s.Size(); best.Time != 10*time.Millisecond || best.Average != 300*time.Millisecond || len(s.Recent(who("a"))) != 10 || runs != 16 {
		t.Errorf("%+v with %d runs kept", best, runs)
	}
}

func TestRemovingARunBringsBackThePlayersNextBest(t *testing.T) {
	s := open(t, config(""))
	s.Record(win("a", "x", 500, FirstSight))
	if err := s.Remove(s.Record(win("a", "y", 1, FirstSight)).Replay); err != nil || rowsOf(s, Leaderboard{Rules: medium}) != "1a500" {
		t.Error(err, rowsOf(s, Leaderboard{Rules: medium}))
	}
}

func TestAReplayStaysClosedWhileItsRoundGoesOn(t *testing.T) {
	s, r := open(t, config("")), win("a", "secret", 5, SeedOnly)
	r.Live = true
	v := s.Record(r)
	page := s.Read(v.Leaderboard, who("a"), 0, 5)
	if _, err := s.Replay(v.Replay, who("a")); err == nil || page.Seed != "" || page.Own.Replay != 0 {
		t.Errorf("given away: %+v", page)
	}
	_, _ = s.EndRound(Round{Game: "maze", Seed: "secret"})
	if _, err := s.Replay(v.Replay, who("a")); err != nil {
		t.Error(err)
	}
}

func playDaily(s *Scores, name string, ms int) Verdict {
	day := DayOf(time.Now())
	r := win(name, s.DailySeed("maze", day), ms, Nowhere)
	if r.Daily = day; spend(s, who(name), "maze", day) == nil {
		r.Counts, r.Attempt = DailyAttempt, true
	}
	return s.Record(r)
}

func TestADailyCountsEachKeysFirstTryAndKeepsItsSecret(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, daily, day := open(t, config("")), Leaderboard{Kind: Daily, Rules: medium}, DayOf(time.Now())
		id := playDaily(s, "k/ana", 900).Replay
		for _, name := range []string{"k/ana", "k/alias", "~guest"} {
			playDaily(s, name, 1)
		}
		if spend(s, who("midway"), "maze", day) != nil || !errors.Is(spend(s, who("midway"), "maze", day), ErrAttemptOpen) {
			t.Error("an open attempt can be practised")
		}
		if got := rowsOf(s, daily); got != "1ana900" || s.Read(daily, who("k/ana"), 0, 5).Seed != "" {
			t.Errorf("today has %q", got)
		}
		for name, may := range map[string]bool{"k/alias": true, "other": false, "midway": false, "~guest": false} {
			if _, err := s.Replay(id, who(name)); (err == nil) != may {
				t.Errorf("%s: %v", name, err)
			}
		}
		s.EndAttempt(who("midway"), "maze", day)
		<-time.After(24 * time.Hour)
		playDaily(s, "k/ana", 800)
		past := s.Read(Leaderboard{Kind: Daily, Rules: medium, Period: Yesterday}, who("other"), 0, 5)
		if rowsOf(s, daily) != "1ana800" || past.Seed != s.DailySeed("maze", day) || past.Rows[0].Replay != id || s.Profile(who("k/ana")).Streak != 2 {
			t.Errorf("the next day: %+v", past)
		}
		if <-time.After(48 * time.Hour); s.Profile(who("k/ana")).Streak != 0 {
			t.Error("the streak outlived a missed day")
		}
		other := config("")
		if other.DailySecret[0] = 1; open(t, other).DailySeed("maze", day) == s.DailySeed("maze", day) {
			t.Error("the seed does not depend on the secret")
		}
	})
}

// Two equal players: c is sqrt(2(d^2+l^2)), and the winner gains d^2/2c.
func TestRatingsFollowTheFormula(t *testing.T) {
	fresh := form{Rating: newRating, Doubt: newDoubt}
	variance := newDoubt*newDoubt + drift*drift
	gain := variance / (2 * math.Sqrt(2*(variance+luck*luck)))
	if after := rate([]form{fresh, fresh}, []int{0, 1}); math.Abs(after[0].Rating-newRating-gain) > 1e-9 || after[0].Doubt >= newDoubt {
		t.Errorf("%+v; want a gain of %v", after, gain)
	}
	rapid.Check(t, func(t *rapid.T) {
		ratings := rapid.SliceOfN(rapid.Float64Range(500, 3000), 2, 16).Draw(t, "ratings")
		before, places := make([]form, len(ratings)), make([]int, len(ratings))
		for i, r := range ratings {
			before[i], places[i] = form{Rating: r, Doubt: 200}, i
		}
		after, sum, last := rate(before, places), 0.0, len(ratings)-1
		for i := range after {
			sum += after[i].Rating - before[i].Rating
		}
		if after[0].Rating <= ratings[0] || after[last].Rating >= ratings[last] || math.Abs(sum) > 1e-6 {
			t.Fatalf("%v became %+v", ratings, after)
		}
	})
}

func race(s *Scores, names ...string) map[keys.PlayerID]Rating {
	round := Round{Game: "maze", Seed: "x"}
	for i, name := range names {
		s.Record(win(name, "x", 100+i, SeedOnly))
		round.People = append(round.People, Finish{who(name), i, i == 0})
	}
	ratings, _ := s.EndRound(round)
	return ratings
}

func TestGuestsAndSharedKeysMoveNoRating(t *testing.T) {
	s := open(t, config(""))
	if moved := race(s, "a", "~g", "k/one", "k/two"); len(moved) != 0 {
		t.Errorf("moved %v", moved)
	}
	race(s, "solo")
	moved := race(s, "b", "a")
	rows := s.Read(Leaderboard{Kind: Races, Rules: medium}, who("a"), 0, 9).Rows
	want := []Row{{Rank: 1, Name: players.Name{Text: "b"}, Played: 1, Won: 1, Rating: 1658}, {Rank: 2, Name: players.Name{Text: "a"}, Own: true, Played: 2, Won: 1, Rating: 1342}}
	if !slices.Equal(rows, want) || moved["a"] != (Rating{1342, -158}) {
		t.Errorf("%+v, %v", rows, moved)
	}
}

// spend returns an error unless the try is the key's ranked attempt.
func spend(s *Scores, player keys.Player, game games.Name, day Day) error {
	practice, err := s.SpendAttempt(player, game, day)
	if practice.Cause != NoCause {
		return fmt.Errorf("practice: %+v", practice)
	}
	return err
}
