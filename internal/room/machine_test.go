package room

import (
	"slices"
	"testing"
	"testing/cryptotest"
	"time"

	"charm.land/log/v2"
	"pgregory.net/rapid"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/store"
)

var (
	anyPlayer = rapid.SampledFrom([]string{"ana", "ben", "k/one", "k/two", "~cy"})
	anyRules  = rapid.SampledFrom([]games.Rules{
		rulesOf(maze.Game{}, games.Choices{"size": "3x2"}),
		rulesOf(mines.Game{}, games.Choices{"level": "5x5/4"}),
	})
	anyPlan = rapid.SampledFrom([]format.Plan{
		{}, {FirstTo: 1}, {FirstTo: 2}, {Rounds: 1}, {Rounds: 3}, {Knockout: true},
	})
	anyTimeout = rapid.SampledFrom([]time.Duration{0, 5 * time.Second})
	anyRematch = rapid.SampledFrom([]Rematch{NewSeed, SameSeed})
	anyWait    = rapid.SampledFrom([]time.Duration{
		Countdown, time.Millisecond, maze.Pace, 20 * time.Second, roster.ShortHold, Hold, round.RaceLimit,
	})
)

// The synctest bubble also fails the test if a goroutine is left.
func TestARoomSurvivesAnyOrderOfEvents(t *testing.T) {
	finishes := 0
	rapid.Check(t, func(check *rapid.T) {
		// Shrinking needs a failure to repeat, so the server must pick the same seeds each time.
		cryptotest.SetGlobalRandom(t, rapid.Uint64().Draw(check, "server's seeds"))

		rapid.SyncTest(check, func(t *rapid.T) {
			m := newMachine(t)
			defer m.lobby.Control.Close()

			t.Repeat(m.actions())

			m.checkEveryRoundEnds(t)
			m.checkNothingIsLeftBehind(t)
			m.checkRunsReplay(t)
			finishes += m.checkFinishesAreRecordedOnce(t)
		})
	})

	t.Logf("%d finishes", finishes)
	if finishes == 0 {
		t.Error("nobody ever finished")
	}
}

// machine is five players who do things in the room "den". The room may refuse
// any action, which is just one more event, so the actions ignore errors.
type machine struct {
	world
	seats  map[string]*Seat      // the latest of each player
	rounds map[*round.Round]bool // all that have been started
}

func newMachine(t *rapid.T) *machine {
	w := newWorld(t, store.Config{})
	w.lobby.log = log.New(failOnLog{t: t})
	return &machine{world: w, seats: map[string]*Seat{}, rounds: map[*round.Round]bool{}}
}

// failOnLog turns the log line of a recovered panic into a failure.
type failOnLog struct{ t *rapid.T }

func (f failOnLog) Write(line []byte) (int, error) {
	f.t.Errorf("%s", line)
	return len(line), nil
}

// actions returns what rapid chooses from. It runs the one named "" after each of the others.
func (m *machine) actions() map[string]func(*rapid.T) {
	return map[string]func(*rapid.T){
		"":              m.afterAction,
		"wait":          func(t *rapid.T) { pass(anyWait.Draw(t, "duration")) },
		"watch":         m.watch,
		"leave":         m.byAnyPlayer(func(_ *rapid.T, seat *Seat) { seat.Leave() }),
		"drop":          m.byAnyPlayer(func(_ *rapid.T, seat *Seat) { seat.Drop() }),
		"give up":       m.byAnyPlayer(func(_ *rapid.T, seat *Seat) { seat.GiveUp() }),
		"add a bot":     m.byAnyPlayer(func(_ *rapid.T, seat *Seat) { _ = seat.Host.AddBot(games.Sharp) }),
		"remove":        m.byAnyPlayer(func(t *rapid.T, seat *Seat) { _ = seat.Moderation.Remove(anyMember(t, seat)) }),
		"configure":     m.byAnyPlayer(func(t *rapid.T, seat *Seat) { _ = seat.Host.Configure(anySetup(t)) }),
		"start":         m.byAnyPlayer(startAnyRematch),
		"move anywhere": m.byAnyPlayer(moveAnywhere),
		"move well":     m.byAnyPlayer(moveWell),
		"end the round": m.byAnyPlayer(func(_ *rapid.T, seat *Seat) { _ = seat.Host.EndRound() }),
		"restart a cup": m.byAnyPlayer(func(_ *rapid.T, seat *Seat) { _ = seat.Host.RestartCup() }),
		"take a seat":   m.byAnyPlayer(func(_ *rapid.T, seat *Seat) { _ = seat.TakeSeat() }),
		"sit out":       m.byAnyPlayer(func(t *rapid.T, seat *Seat) { _ = seat.SitOut(rapid.Bool().Draw(t, "out")) }),
		"lock": m.byAnyPlayer(func(t *rapid.T, seat *Seat) {
			_ = seat.Moderation.Lock(rapid.Bool().Draw(t, "on"))
		}),
		"hand over": m.byAnyPlayer(func(t *rapid.T, seat *Seat) { _ = seat.Host.HandOver(anyMember(t, seat)) }),
		"rename":    m.rename,
		"link":      m.linkAnyTwo,
		"begin and move well": m.byAnyPlayer(func(t *rapid.T, seat *Seat) {
			startAnyRematch(t, seat)
			pass(Countdown)
			moveWell(t, seat)
		}),
	}
}

func (m *machine) afterAction(t *rapid.T) {
	pass(time.Millisecond)
	for _, seat := range m.seats {
		if rd := seat.room.programme.Round(); rd != nil {
			m.rounds[rd] = true
		}
		if view, err := seat.View(); err == nil {
			checkView(t, view)
		}
	}
}

// byAnyPlayer makes an action that draws a player, seats them if need be, and has them act.
func (m *machine) byAnyPlayer(act func(*rapid.T, *Seat)) func(*rapid.T) {
	return func(t *rapid.T) {
		name := anyPlayer.Draw(t, "player")
		if !m.isSeated(name) {
			m.arrive(t, name)
		}
		if m.isSeated(name) {
			act(t, m.seats[name])
		}
	}
}

func (m *machine) isSeated(name string) bool {
	seat, ok := m.seats[name]
	return ok && seat.tether.Lost() == nil
}

func (m *machine) arrive(t *rapid.T, name string) {
	v := m.visitor(name)
	var seat *Seat
	var err error
	if held, found := m.lobby.Finder.Held(v); found {
		seat, err = held.Resume(v)
	} else {
		seat, err = m.lobby.Open(v, anySetup(t), "den")
	}

	if err == nil {
		m.seats[name] = seat
	}
}

func (m *machine) watch(t *rapid.T) {
	name := anyPlayer.Draw(t, "player")
	if m.isSeated(name) {
		return
	}
	if seat, err := m.lobby.Watch(m.visitor(name), "den"); err == nil {
		m.seats[name] = seat
	}
}

// anyMember draws the ID of anyone who has been in the room.
func anyMember(t *rapid.T, seat *Seat) MemberID {
	byID := func(a, b *roster.Entrant) int { return int(a.ID() - b.ID()) }
	return MemberID(rapid.IntRange(1, int(slices.MaxFunc(seat.room.roster.All(), byID).ID())).Draw(t, "member"))
}

func anySetup(t *rapid.T) Setup {
	setup := Setup{
		Rules:  anyRules.Draw(t, "rules"),
		Public: rapid.Bool().Draw(t, "public"),
		Plan:   anyPlan.Draw(t, "plan"),
		Pause:  anyTimeout.Draw(t, "pause"),
		Grace:  anyTimeout.Draw(t, "grace"),
	}
	if games.CanShare(setup.Rules) {
		setup.Way = rapid.SampledFrom([]round.Way{round.Race, round.Together}).Draw(t, "way")
	}
	return setup
}

func (m *machine) rename(t *rapid.T) {
	_ = m.kept.Players.ChooseName(m.player(anyPlayer.Draw(t, "player")), credential(anyPlayer.Draw(t, "name")).Login)
}

func (m *machine) linkAnyTwo(t *rapid.T) {
	joiner := anyPlayer.Draw(t, "joiner")
	if code, err := m.kept.Players.Codes.Issue(players.Issuer{Player: m.player("ana")}); err == nil {
		_ = m.kept.Link(m.player(joiner), credential(joiner), code, "here")
	}
}

func startAnyRematch(t *rapid.T, seat *Seat) {
	_ = seat.Host.Start(anyRematch.Draw(t, "rematch"))
}

func moveAnywhere(t *rapid.T, seat *Seat) {
	seat.Move(games.Move(rapid.IntRange(0, 99).Draw(t, "move")))
}

// moveWell makes up to six of the best moves, which often finishes one of these small boards.
func moveWell(_ *rapid.T, seat *Seat) {
	for range 6 {
		view, err := seat.View()
		if err != nil || view.Phase != Racing {
			return
		}
		own := view.Own()
		if own == nil || own.Outcome != OnCourse {
			return
		}
		seat.Move(bestMove(view.Play(own)))
		pass(maze.Pace)
	}
}
