package room

import (
	"maps"
	"testing"
	"testing/cryptotest"
	"time"

	"charm.land/log/v2"
	"pgregory.net/rapid"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
	"play.example/warren/internal/room/format"
	"play.example/warren/keys"
)

var (
	anyPlayer = rapid.SampledFrom([]string{"ana", "ben", "k/one", "k/two", "~cy"})
	anyRules  = rapid.SampledFrom([]games.Rules{
		rulesOf(maze.Game{}, games.Choices{"size": "3x2"}),
		rulesOf(mines.Game{}, games.Choices{"level": "5x5/4"}),
	})
	anyRematch = rapid.SampledFrom([]Rematch{NewSeed, SameSeed})
	anyWait    = rapid.SampledFrom([]time.Duration{
		Countdown, time.Millisecond, maze.Pace, 20 * time.Second, holdSeat, raceLimit,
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
			defer m.lobby.Close()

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
	lobby  *Lobby
	ledger *ledger
	seats  map[string]*Seat // the latest of each player
	rounds map[*round]bool  // all that have been started
}

func newMachine(t *rapid.T) *machine {
	ledger := new(ledger)
	return &machine{
		lobby:  NewLobby(ledger, log.New(failOnLog{t: t})),
		ledger: ledger,
		seats:  map[string]*Seat{},
		rounds: map[*round]bool{},
	}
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
		"add a bot":     m.byAnyPlayer(func(_ *rapid.T, seat *Seat) { _ = seat.AddBot(games.Sharp) }),
		"remove":        m.byAnyPlayer(removeAnyMember),
		"configure":     m.byAnyPlayer(configureAnyhow),
		"start":         m.byAnyPlayer(startAnyRematch),
		"move anywhere": m.byAnyPlayer(moveAnywhere),
		"move well":     m.byAnyPlayer(moveWell),
		"begin and move well": m.byAnyPlayer(func(t *rapid.T, seat *Seat) {
			startAnyRematch(t, seat)
			pass(Countdown)
			moveWell(t, seat)
		}),
	}
}

func (m *machine) afterAction(*rapid.T) {
	pass(time.Millisecond)
	for _, seat := range m.seats {
		if rd := seat.member.room.round; rd != nil {
			m.rounds[rd] = true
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
	return ok && seat.lost == nil
}

func (m *machine) arrive(t *rapid.T, name string) {
	v := visitor(name)
	var seat *Seat
	var err error
	if held, found := m.lobby.Held(v, "den"); found {
		seat, err = m.lobby.Resume(v, held)
	} else {
		seat, err = m.lobby.Open(v, Setup{Rules: anyRules.Draw(t, "rules")}, "den")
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
	if seat, err := m.lobby.Watch(visitor(name), "den"); err == nil {
		m.seats[name] = seat
	}
}

func removeAnyMember(t *rapid.T, seat *Seat) {
	view, err := seat.View()
	if err != nil {
		t.Fatal(err)
	}
	i := rapid.IntRange(0, len(view.Members)-1).Draw(t, "member")
	_ = seat.Remove(view.Members[i].ID)
}

func configureAnyhow(t *rapid.T, seat *Seat) {
	_ = seat.Configure(Setup{
		Rules:  anyRules.Draw(t, "rules"),
		Public: rapid.Bool().Draw(t, "public"),
		Plan:   format.Plan{FirstTo: rapid.IntRange(0, 2).Draw(t, "first to")},
	})
}

func startAnyRematch(t *rapid.T, seat *Seat) {
	_ = seat.Start(anyRematch.Draw(t, "rematch"))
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

func (m *machine) checkEveryRoundEnds(t *rapid.T) {
	pass(Countdown + raceLimit)
	if _, running := m.lobby.Size(); running != 0 {
		t.Fatalf("%d rounds never ended", running)
	}
}

func (m *machine) checkNothingIsLeftBehind(t *rapid.T) {
	for _, seat := range m.seats {
		seat.Drop()
	}
	pass(holdSeat)

	for what, count := range map[string]int{
		"rooms":    len(m.lobby.rooms),
		"codes":    len(m.lobby.byCode),
		"owners":   len(m.lobby.memberships.byOwner),
		"listings": len(m.lobby.public.byCode),
	} {
		if count != 0 {
			t.Errorf("%d %s were left behind", count, what)
		}
	}
}

// checkRunsReplay checks that each recorded run is a person's, and that a win replays to its time.
func (m *machine) checkRunsReplay(t *rapid.T) {
	for _, result := range m.ledger.recordedRuns() {
		if result.Player.ID == "" {
			t.Fatalf("a bot's run was recorded: %+v", result)
		}
		if result.State != games.Won {
			continue
		}

		board, err := result.Run.Rules.Deal(result.Run.Seed)
		if err != nil {
			t.Fatal(err)
		}
		if replayed := result.Run.End(board).Status().Clock(0); replayed != result.Time {
			t.Fatalf("the run replays in %v: %+v", replayed, result)
		}
	}
}

// finish identifies one person's finished run.
type finish struct {
	player keys.PlayerID
	began  int64 // Unix nanoseconds
	time   time.Duration
}

// checkFinishesAreRecordedOnce returns how many runs people finished.
func (m *machine) checkFinishesAreRecordedOnce(t *rapid.T) int {
	played := map[finish]int{}
	for rd := range m.rounds {
		for _, e := range rd.entries {
			if e.isPerson() && e.Outcome == Finished {
				played[finish{player: e.member.visitor.Player.ID, began: rd.start.UnixNano(), time: e.Time}] = 1
			}
		}
	}

	recorded := map[finish]int{}
	for _, result := range m.ledger.recordedRuns() {
		if result.State == games.Won {
			recorded[finish{player: result.Player.ID, began: result.Began.UnixNano(), time: result.Time}]++
		}
	}

	if !maps.Equal(recorded, played) {
		t.Fatalf("recorded %v; want %v", recorded, played)
	}
	return len(played)
}
