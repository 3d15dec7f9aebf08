package room

import (
	"cmp"
	"errors"
	"io"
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
	"play.example/warren/internal/archive"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/store"
	"play.example/warren/internal/wake"
	"play.example/warren/keys"
)

var (
	smallMaze = rulesOf(maze.Game{}, games.Choices{"size": "small"})
	beginner  = games.Default(mines.Game{})
)

// minGrace is the least time that the others get once a person has finished.
const minGrace = time.Minute

// smallMazeTime is how long solve takes over any small maze.
const smallMazeTime = 39 * maze.Pace

func rulesOf(game games.Game, choices games.Choices) games.Rules {
	rules, err := game.Rules(choices)
	if err != nil {
		panic(err)
	}
	return rules
}

// world is a lobby on a fake clock, which starts at midnight.
type world struct {
	t      rapid.TB
	kept   *archive.Archive
	lobby  *Lobby
	ledger *ledger
	guests map[string]*players.Player
}

// newWorld keeps nothing on disk unless the store has a directory.
func newWorld(t rapid.TB, disk store.Config) world {
	disk.Log = log.New(io.Discard)
	kept, err := archive.Open(archive.Config{
		Scores:  scores.Config{Games: games.Catalog{maze.Game{}, mines.Game{}}, Bounds: scores.DefaultBounds},
		Store:   disk,
		Persist: disk.Dir != "",
	})
	if err != nil {
		t.Fatal(err)
	}

	w := world{t: t, kept: kept, lobby: NewLobby(kept, disk.Log), guests: map[string]*players.Player{}}
	w.ledger = &ledger{scorer: kept.Scores}
	w.lobby.scores = w.ledger
	kept.Players.Changed = w.lobby.Finder.Follow
	return w
}

func inWorld(t *testing.T, test func(t *testing.T, w world)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, store.Config{})
		defer w.lobby.Control.Close()
		test(t, w)
	})
}

// withScores is inWorld, for a test that reads the leaderboard.
func withScores(t *testing.T, test func(t *testing.T, w world, s *scores.Scores)) {
	t.Helper()
	inWorld(t, func(t *testing.T, w world) { test(t, w, w.kept.Scores) })
}

// credential reads "key/login", or a login that is its own key.
func credential(name string) keys.Credential {
	key, login, _ := strings.Cut(name, "/")
	return keys.Credential{Key: keys.Fingerprint(key), Login: cmp.Or(login, key)}
}

// visitor reads a credential or "~guest". All are at one address.
func (w world) visitor(name string) Visitor {
	if login, isGuest := strings.CutPrefix(name, "~"); isGuest {
		return w.guest(name, login)
	}
	return visitorAs(w.kept.Players.Meet(credential(name), credential(name).Login))
}

// student is one of several guests who share a network and a login name. Each connection has its own Origin.
func (w world) student(connection string) Visitor {
	v := w.guest(connection, "student")
	v.Origin = limits.Origin(connection)
	return v
}

func (w world) guest(connection, login string) Visitor {
	if w.guests[connection] == nil {
		w.guests[connection] = w.kept.Players.Meet(keys.Credential{Login: login}, login)
	}
	v := visitorAs(w.guests[connection])
	v.Likeness.Login = login
	return v
}

func visitorAs(p *players.Player) Visitor {
	return Visitor{Player: p, Origin: "here", Box: wake.NewQueue().NewBox(), Muted: func() error { return nil }}
}

func (w world) player(name string) *players.Player { return w.visitor(name).Player }

// pass lets time go by, and waits for all that becomes due.
func pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

func today() scores.Day {
	return scores.DayOf(time.Now())
}

func (w world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// seated stops the test if a way into a room was refused.
func (w world) seated(seat *Seat, err error) *Seat {
	w.t.Helper()
	w.must(err)
	return seat
}

func (w world) view(seat *Seat) *View {
	w.t.Helper()
	synctest.Wait()
	view, err := seat.View()
	w.must(err)
	return &view
}

func (w world) solo(name string, rules games.Rules) *Seat {
	w.t.Helper()
	return w.seated(w.lobby.Solo(w.visitor(name), rules, ""))
}

func (w world) daily(name string, game games.Game) *Seat {
	w.t.Helper()
	return w.seated(w.lobby.Daily(w.visitor(name), game))
}

func (w world) quick(name string, game games.Game) *Seat {
	w.t.Helper()
	return w.seated(w.lobby.Quick(w.visitor(name), game))
}

// gather seats everyone in the room "den". The first is its host.
func (w world) gather(rules games.Rules, names ...string) []*Seat {
	w.t.Helper()
	return w.gatherFor(Setup{Rules: rules}, names...)
}

// startRace starts a round and waits out its countdown.
func (w world) startRace(host *Seat) {
	w.t.Helper()
	w.must(host.Host.Start(NewSeed))
	pass(Countdown)
}

// race is gather and then startRace.
func (w world) race(rules games.Rules, names ...string) []*Seat {
	w.t.Helper()
	seats := w.gather(rules, names...)
	w.startRace(seats[0])
	return seats
}

func (w world) ownPlay(seat *Seat) games.Play {
	w.t.Helper()
	view := w.view(seat)
	return view.Play(view.Own())
}

func (w world) onCourse(seat *Seat) bool {
	w.t.Helper()
	return w.view(seat).Own().Outcome == OnCourse
}

// step has each seat make one move, without which a racer is not rated.
func (w world) step(seats ...*Seat) {
	w.t.Helper()
	for _, seat := range seats {
		seat.Move(bestMove(w.ownPlay(seat)))
	}
}

// solve plays the best moves, at a person's pace, until the run ends.
func (w world) solve(seat *Seat) {
	w.t.Helper()
	for w.onCourse(seat) {
		seat.Move(bestMove(w.ownPlay(seat)))
		pass(maze.Pace)
	}
}

// bestMove is a move towards the end, in either game.
func bestMove(play games.Play) games.Move {
	if field, ok := play.(*mines.Play); ok {
		return mines.Open(field.Advise().Cell)
	}

	walk := play.(*maze.Play)
	cell := maze.Cell(0)
	for _, direction := range walk.Maze().Solution() {
		if cell == walk.At() {
			return maze.Step(direction)
		}
		cell = walk.Maze().Next(cell, direction)
	}
	return maze.Back
}

func (w world) wantCredits(want ...credited) {
	w.t.Helper()
	if got := w.ledger.credits(); !slices.Equal(got, want) {
		w.t.Errorf("recorded %+v; want %+v", got, want)
	}
}

func wantEqual[T comparable](t rapid.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v; want %+v", what, got, want)
	}
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got the error %v; want %v", got, want)
	}
}

func wantErrorSaying(t *testing.T, got error, words string) {
	t.Helper()
	if got == nil || !strings.Contains(got.Error(), words) {
		t.Errorf("got the error %v; want one that says %q", got, words)
	}
}
