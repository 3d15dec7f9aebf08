package scores

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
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

	mediumTimes = Leaderboard{Rules: medium}
	mazeDaily   = Leaderboard{Kind: Daily, Rules: medium}
	mazeRaces   = Leaderboard{Kind: Races, Rules: medium}
)

func onSeed(seed games.Seed) Leaderboard { return Leaderboard{Rules: medium, Seed: seed} }

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// config has a store in dir, unless dir is "".
func config(dir string) Config {
	return Config{Games: catalog, Bounds: DefaultBounds, Dir: dir, Persist: dir != "", Log: log.New(io.Discard)}
}

// withoutPersist has a data directory but no store.
func withoutPersist(dir string) Config {
	c := config(dir)
	c.Persist = false
	return c
}

func withFile(t *testing.T, data []byte) Config {
	t.Helper()
	c := config(t.TempDir())
	must(t, os.WriteFile(filepath.Join(c.Dir, FileName), data, 0o600))
	return c
}

func open(t rapid.TB, c Config) *Scores {
	t.Helper()
	s, err := Open(c)
	must(t, err)
	return s
}

// openUnsynced is for tests that write too often to wait for the disk each time.
func openUnsynced(t rapid.TB, c Config) *Scores {
	t.Helper()
	s := open(t, c)
	s.store.Disk().SkipSync()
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
		Player: who(name),
		Name:   players.ParseName(name),
		Run:    games.Run{Rules: medium, Seed: seed, Moves: []games.TimedMove{{At: took, Move: 3}}},
		Began:  time.Now(),
		State:  games.Won,
		Time:   took,
		Counts: counts,
	}
}

// spend returns an error unless the try is the key's ranked attempt at today's maze.
func spend(s *Scores, name string) error {
	practice, err := s.SpendAttempt(who(name), "maze", DayOf(time.Now()))
	if practice.Cause != NoCause {
		return fmt.Errorf("practice: %+v", practice)
	}
	return err
}

func playDaily(s *Scores, name string, ms int) Verdict {
	today := DayOf(time.Now())
	result := win(name, s.DailySeed("maze", today), ms, Nowhere)
	result.Daily = today
	if spend(s, name) == nil {
		result.Counts = DailyAttempt
		result.Attempt = true
	}
	return s.Record(result)
}

// race has the players finish in the order given.
func race(s *Scores, names ...string) map[keys.PlayerID]Rating {
	round := Round{Game: "maze"}
	for i, name := range names {
		s.Record(win(name, "x", 100+i, SeedOnly))
		round.People = append(round.People, Finish{Player: who(name), Place: i, Won: i == 0})
	}
	ratings, _ := s.EndRound(round)
	return ratings
}

// rowsOf spells each row as its rank, name and milliseconds, as in "1ana900 2ben950".
func rowsOf(s *Scores, l Leaderboard) string {
	var rows []string
	for _, row := range s.Read(l, keys.Player{}, 0, 1000).Rows {
		rows = append(rows, fmt.Sprint(row.Rank, row.Name.String(), row.Time.Milliseconds()))
	}
	return strings.Join(rows, " ")
}

func wantRows(t rapid.TB, s *Scores, l Leaderboard, want string) {
	t.Helper()
	if got := rowsOf(s, l); got != want {
		t.Errorf("%s, with period %q and seed %q, has %q; want %q", l.Name(), l.Period, l.Seed, got, want)
	}
}

// everything spells out all that a store keeps.
func everything(s *Scores) string {
	var lines []string
	for _, p := range s.byID {
		lines = append(lines, string(p.record().encode()))
	}
	for _, r := range s.runs {
		record := r.record(r.player.account.ID, spellRules(r.played))
		lines = append(lines, fmt.Sprintf("%d %q %x", r.seq, record.encode(), r.moves))
	}
	slices.Sort(lines)
	return fmt.Sprintln(strings.Join(lines, "\n"), s.Players.Sanctions())
}

func everythingIn(t *testing.T, data []byte) string {
	t.Helper()
	s := open(t, withFile(t, data))
	defer s.Close()
	return everything(s)
}

func backupOf(t *testing.T, s *Scores) []byte {
	t.Helper()
	var backup bytes.Buffer
	must(t, s.Backup(&backup))
	return backup.Bytes()
}

func contentsOf(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func version1(t *testing.T) []byte { return storeNamed(t, "v1") }

// storeNamed returns a store that a release wrote.
func storeNamed(t *testing.T, name string) []byte {
	t.Helper()
	r, err := gzip.NewReader(bytes.NewReader(contentsOf(t, "testdata/"+name+".db.gz")))
	must(t, err)
	data, err := io.ReadAll(r)
	must(t, err)
	return data
}
