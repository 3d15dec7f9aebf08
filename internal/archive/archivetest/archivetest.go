// Package archivetest gives tests an archive, and short ways to play in it.
package archivetest

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"charm.land/log/v2"

	"play.example/warren/games"
	"play.example/warren/games/maze"  //nolint:depguard // Only tests import this package.
	"play.example/warren/games/mines" //nolint:depguard // The same goes here.
	"play.example/warren/internal/archive"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

// T is what a test, a benchmark and a property test all have.
type T interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
}

// The games, and the leaderboards of the maze that Win plays.
var (
	Catalog = games.Catalog{maze.Game{}, mines.Game{}}
	Medium  = games.Default(maze.Game{})

	MediumTimes = scores.Leaderboard{Rules: Medium}
	MazeDaily   = scores.Leaderboard{Kind: scores.Daily, Rules: Medium}
	MazeRaces   = scores.Leaderboard{Kind: scores.Races, Rules: Medium}
)

// OnSeed returns the leaderboard of one medium maze.
func OnSeed(seed games.Seed) scores.Leaderboard { return scores.Leaderboard{Rules: Medium, Seed: seed} }

// Must stops the test on an error.
func Must(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// Config has a store in dir, unless dir is "". Its writes are not synced.
func Config(dir string) archive.Config {
	return archive.Config{
		Scores:  scores.Config{Games: Catalog, Bounds: scores.DefaultBounds},
		Store:   store.Config{Dir: dir, Log: log.New(io.Discard), Disk: func() error { return nil }},
		Persist: dir != "",
	}
}

// WithFile is Config, with the given bytes as the store.
func WithFile(t T, dir string, data []byte) archive.Config {
	t.Helper()
	Must(t, os.WriteFile(filepath.Join(dir, store.FileName), data, 0o600))
	return Config(dir)
}

// Unpack returns the contents of a gzipped file.
func Unpack(t T, path string) []byte {
	t.Helper()
	packed, err := os.ReadFile(path)
	Must(t, err)
	r, err := gzip.NewReader(bytes.NewReader(packed))
	Must(t, err)
	data, err := io.ReadAll(r)
	Must(t, err)
	return data
}

// World is an archive and the people who play in it. It is not for concurrent use.
type World struct {
	*archive.Archive
	Config archive.Config

	t      T
	guests map[string]players.ID
}

// Open opens an archive. The caller closes one that has a store.
func Open(t T, c archive.Config) *World {
	t.Helper()
	a, err := archive.Open(c)
	Must(t, err)
	return &World{Archive: a, Config: c, t: t, guests: map[string]players.ID{}}
}

// Restart closes the archive and opens it again.
func (w *World) Restart() {
	w.t.Helper()
	Must(w.t, w.Close())
	w.Archive = Open(w.t, w.Config).Archive
}

// BackupBytes returns a backup.
func (w *World) BackupBytes() []byte {
	w.t.Helper()
	var backup bytes.Buffer
	Must(w.t, w.Backup(&backup))
	return backup.Bytes()
}

// Credential reads "key/login", or a login that is its own key.
func Credential(name string) keys.Credential {
	key, login, _ := strings.Cut(name, "/")
	return keys.Credential{Key: keys.Fingerprint(key), Login: cmp.Or(login, key)}
}

// Who returns the player of a Credential, or for "~name" a guest, who is the same one for as long as they are known.
func (w *World) Who(name string) *players.Player {
	login, isGuest := strings.CutPrefix(name, players.GuestMark)
	if !isGuest {
		c := Credential(name)
		return w.Players.Meet(c, c.Login)
	}

	if w.Players.WithID(w.guests[login]) == players.Nobody {
		w.guests[login] = w.Players.Meet(keys.Credential{Login: login}, login).ID()
	}
	return w.Players.WithID(w.guests[login])
}

// Win returns a win on a medium maze, in one move.
func (w *World) Win(name string, seed games.Seed, ms int, counts scores.Counts) scores.Result {
	took := time.Duration(ms) * time.Millisecond
	return scores.Result{
		Player: w.Who(name),
		Run:    games.Run{Rules: Medium, Seed: seed, Moves: []games.TimedMove{{At: took, Move: 3}}},
		Began:  time.Now(),
		State:  games.Won,
		Time:   took,
		Counts: counts,
	}
}

// Play records a Win.
func (w *World) Play(name string, seed games.Seed, ms int, counts scores.Counts) scores.Verdict {
	return w.Scores.Record(w.Win(name, seed, ms, counts))
}

// Today is the day of the daily that is on.
func Today() scores.Day { return scores.DayOf(time.Now()) }

// BeginDaily returns a ranked try at today's maze, or nil if it would be practice.
func (w *World) BeginDaily(name string) *scores.Try {
	w.t.Helper()
	try, _, err := w.Scores.Dailies.Begin(w.Who(name), "maze", Today())
	Must(w.t, err)
	return try
}

// PlayDaily wins today's maze, whether or not the try is ranked.
func (w *World) PlayDaily(name string, ms int) scores.Verdict {
	w.t.Helper()
	result := w.Win(name, w.Scores.Dailies.Seed("maze", Today()), ms, scores.Nowhere)
	result.Daily = Today()
	if try := w.BeginDaily(name); try != nil {
		defer w.Scores.Dailies.End(try)
		result.Try = try
		result.Counts = scores.DailyAttempt
	}
	return w.Scores.Record(result)
}

// Race has the players finish in the order given, and returns the ratings that moved.
func (w *World) Race(names ...string) map[string]scores.Rating {
	w.t.Helper()
	round := scores.Round{Game: "maze"}
	for i, name := range names {
		w.Play(name, "x", 100+i, scores.SeedOnly)
		round.People = append(round.People, scores.Finish{Player: w.Who(name), Place: i, Won: i == 0})
	}
	moved, err := w.Scores.EndRound(round)
	Must(w.t, err)

	byName := map[string]scores.Rating{}
	for i, finish := range round.People {
		if rating, ok := moved[finish.Player]; ok {
			byName[names[i]] = rating
		}
	}
	return byName
}

// CodeOf returns a new link code of a player's.
func (w *World) CodeOf(name string) players.Secret {
	w.t.Helper()
	code, err := w.Players.Codes.Issue(players.Issuer{Player: w.Who(name), Credential: Credential(name)})
	Must(w.t, err)
	return code
}

// Enter has a player enter a link code.
func (w *World) Enter(name string, code players.Secret) error {
	return w.Link(w.Who(name), Credential(name), code, "here")
}

// LinkTo makes the joiner part of the owner.
func (w *World) LinkTo(owner, joiner string) error { return w.Enter(joiner, w.CodeOf(owner)) }

// ClaimFor has a player claim a guest's ticket.
func (w *World) ClaimFor(player, guest string) error {
	ticket, _ := w.Ticket(w.Who(guest))
	_, err := w.Claim(w.Who(player), ticket, "here")
	return err
}

// Rows spells each row as its rank, name and milliseconds, as in "1ana900 2ben950".
func (w *World) Rows(l scores.Leaderboard) string {
	var rows []string
	for _, row := range w.Scores.Read(l, nil, 0, 1000).Rows {
		rows = append(rows, fmt.Sprint(row.Rank, row.Name.String(), row.Time.Milliseconds()))
	}
	return strings.Join(rows, " ")
}

// WantRows checks Rows.
func (w *World) WantRows(l scores.Leaderboard, want string) {
	w.t.Helper()
	if got := w.Rows(l); got != want {
		w.t.Errorf("%s, with period %q and seed %q, has %q; want %q", l.Name(), l.Period, l.Seed, got, want)
	}
}
