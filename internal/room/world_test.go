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

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/wake"
	"play.example/warren/keys"
)

var (
	smallMaze = rulesOf(maze.Game{}, games.Choices{"size": "small"})
	beginner  = games.Default(mines.Game{})
)

// smallMazeTime is how long solve takes over any small maze.
const smallMazeTime = 39 * maze.Pace

func rulesOf(game games.Game, choices games.Choices) games.Rules {
	rules, err := game.Rules(choices)
	if err != nil {
		panic(err)
	}
	return rules
}

// visitor reads "key/login", a login that is its own key, or "~guest". All are at one address.
func visitor(name string) Visitor {
	key, login, _ := strings.Cut(name, "/")
	player := keys.Player{ID: keys.PlayerID(name), Login: cmp.Or(login, key)}
	if !strings.HasPrefix(name, "~") {
		player.Key = keys.Fingerprint(key)
	}

	return Visitor{
		Player: player,
		Name:   players.Name{Text: player.Login},
		Origin: "here",
		Box:    wake.NewBox(),
		Muted:  func() bool { return false },
	}
}

// student is one of several guests who share an address and a login name.
func student(connection string) Visitor {
	v := visitor("~" + connection)
	v.Player.Login = "student"
	v.Name = players.ParseName("~student")
	return v
}

// world is a lobby on a fake clock, which starts at midnight.
type world struct {
	t      *testing.T
	lobby  *Lobby
	ledger *ledger // nil with a real leaderboard
}

func newWorld(t *testing.T, scorer Scorer) world {
	return world{t: t, lobby: NewLobby(scorer, log.New(io.Discard))}
}

// inWorld runs a test against a lobby that reports to a ledger.
func inWorld(t *testing.T, test func(t *testing.T, w world)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		ledger := new(ledger)
		w := newWorld(t, ledger)
		w.ledger = ledger
		defer w.lobby.Close()
		test(t, w)
	})
}

// withScores is inWorld with a real leaderboard, in memory.
func withScores(t *testing.T, test func(t *testing.T, w world, s *scores.Scores)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s := openScores(t, "")
		w := newWorld(t, s)
		defer w.lobby.Close()
		test(t, w, s)
	})
}

// openScores opens a real leaderboard, stored in dir unless that is empty.
func openScores(t *testing.T, dir string) *scores.Scores {
	t.Helper()
	s, err := scores.Open(scores.Config{
		Games:   games.Catalog{maze.Game{}, mines.Game{}},
		Bounds:  scores.DefaultBounds,
		Dir:     dir,
		Persist: dir != "",
		Log:     log.New(io.Discard),
	})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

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

func (w world) view(seat *Seat) View {
	w.t.Helper()
	synctest.Wait()
	view, err := seat.View()
	w.must(err)
	return view
}

func (w world) solo(name string, rules games.Rules) *Seat {
	w.t.Helper()
	return w.seated(w.lobby.Solo(visitor(name), rules, ""))
}

func (w world) daily(name string, game games.Game) *Seat {
	w.t.Helper()
	return w.seated(w.lobby.Daily(visitor(name), game))
}

func (w world) quick(name string, game games.Game) *Seat {
	w.t.Helper()
	return w.seated(w.lobby.Quick(visitor(name), game))
}

// gather seats everyone in the room "den". The first is its host.
func (w world) gather(rules games.Rules, names ...string) []*Seat {
	w.t.Helper()
	return w.gatherFor(Setup{Rules: rules}, names...)
}

// startRace starts a round and waits out its countdown.
func (w world) startRace(host *Seat) {
	w.t.Helper()
	w.must(host.Start(NewSeed))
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

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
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
