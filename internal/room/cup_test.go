package room

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/hosting"
	"play.example/warren/internal/wake"
)

var (
	threeRounds = Setup{Rules: smallMaze, Plan: format.Plan{Rounds: 3}}
	knockout    = Setup{Rules: smallMaze, Plan: format.Plan{Knockout: true}}
)

// gatherFor is gather with a whole setup.
func (w world) gatherFor(setup Setup, names ...string) []*Seat {
	w.t.Helper()
	seats := make([]*Seat, len(names))
	for i, name := range names {
		v := w.visitor(name)
		v.SecondSeat = true
		seats[i] = w.seated(w.lobby.Open(v, setup, "den"))
	}
	return seats
}

func (w world) join(v Visitor) *Seat {
	w.t.Helper()
	return w.seated(w.lobby.Join(v, "den"))
}

// finishInOrder has each seat solve its board once the one before has.
func (w world) finishInOrder(seats ...*Seat) {
	w.t.Helper()
	for _, seat := range seats {
		w.solve(seat)
	}
}

// playRound starts a round, and has the seats finish it in the order given.
func (w world) playRound(host *Seat, order ...*Seat) {
	w.t.Helper()
	w.startRace(host)
	w.finishInOrder(order...)
}

// afterOneRound gathers the names, and has them finish a round in that order.
func (w world) afterOneRound(setup Setup, names ...string) []*Seat {
	w.t.Helper()
	seats := w.gatherFor(setup, names...)
	w.playRound(seats[0], seats...)
	return seats
}

// wantPoints takes the standings as in "ana:2 ben:1".
func (w world) wantPoints(viewer *Seat, want string) {
	w.t.Helper()
	var rows []string
	for _, s := range w.view(viewer).Tally.Standings {
		rows = append(rows, fmt.Sprintf("%s:%d", s.Racer.Name, s.Points))
	}
	wantEqual(w.t, "the standings", strings.Join(rows, " "), want)
}

func numbered(count int) []string {
	names := make([]string, count)
	for i := range names {
		names[i] = fmt.Sprint("p", i)
	}
	return names
}

func TestACupAddsUpItsRoundsAndEnds(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "ben", "cy")
		w.playRound(seats[0], seats[2], seats[0], seats[1])
		wantEqual(t, "over after two rounds", w.view(seats[0]).Tally.Over, false)
		w.playRound(seats[0], seats[2], seats[0], seats[1])

		wantEqual(t, "over after three", w.view(seats[0]).Tally.Over, true)
		w.wantPoints(seats[0], "ana:7 cy:7 ben:4")
	})
}

func TestACupGoesOnWhenItsGameIsChanged(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "ben")
		w.must(seats[0].Host.Configure(Setup{Rules: beginner, Plan: threeRounds.Plan}))
		w.startRace(seats[0])
		w.solve(seats[0])
		seats[1].GiveUp()

		w.wantPoints(seats[0], "ana:4 ben:1")
		wantEqual(t, "the second round", w.view(seats[0]).Tally.Rounds[1].Category, beginner.Category())
	})
}

func TestAPlanThatIsChangedAndChangedBackLosesNoPoints(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "ben")
		w.must(seats[0].Host.Configure(knockout))
		w.must(seats[0].Host.Configure(threeRounds))
		w.playRound(seats[0], seats...)
		w.wantPoints(seats[0], "ana:4 ben:2")
	})
}

func TestRoundsFollowByThemselvesUntilTheCupIsOver(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.afterOneRound(Setup{Rules: smallMaze, Plan: format.Plan{Rounds: 2}, Pause: time.Minute}, "ana")[0]
		pass(time.Minute)
		wantEqual(t, "the phase after the pause", w.view(host).Phase, Counting)

		pass(Countdown)
		w.solve(host)
		pass(time.Hour)
		wantEqual(t, "the phase after the last round", w.view(host).Phase, Results)
	})
}

func TestNoRoundFollowsByItself(t *testing.T) {
	setup := threeRounds
	setup.Pause = 10 * time.Second

	for name, endRound := range map[string]func(world, *Seat){
		"one that nobody finished": func(_ world, host *Seat) { host.GiveUp() },
		"while everyone is away": func(w world, host *Seat) {
			w.solve(host)
			host.Drop()
		},
		"once the host has opened the options": func(w world, host *Seat) {
			w.solve(host)
			w.must(host.Host.Configure(setup))
		},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w world) {
				host := w.gatherFor(setup, "ana")[0]
				watcher := w.seated(w.lobby.Watch(w.visitor("ben"), "den"))
				w.startRace(host)
				endRound(w, host)
				pass(setup.Pause)

				view := w.view(watcher)
				wantEqual(t, "a round is starting", view.Phase == Counting, false)
				wantEqual(t, "a start is announced", !view.StartsAt.IsZero(), false)
			})
		})
	}
}

func TestStragglersGetTheTimeThatTheHostSet(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gatherFor(Setup{Rules: smallMaze, Grace: 15 * time.Second}, "ana", "ben")
		w.playRound(seats[0], seats[0])
		pass(14 * time.Second)
		wantEqual(t, "after 14 s", w.view(seats[1]).Own().Outcome, OnCourse)
		pass(time.Second)
		wantEqual(t, "after 15 s", w.view(seats[1]).Own().Outcome, TimedOut)
	})
}

// ratedIn names those whom a round rated, in order.
func (w world) ratedIn(round int) string {
	var names []string
	for _, finish := range w.ledger.recordedRaces()[round-1].People {
		names = append(names, finish.Player.Name().Text)
	}
	return strings.Join(names, " ")
}

func TestAKnockoutRatesARacerForTheLastTimeAsTheyGoOut(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.afterOneRound(knockout, "ana", "ben", "cy")
		w.playRound(seats[0], seats...)
		wantEqual(t, "rated in round 1", w.ratedIn(1), "ana ben cy")
		wantEqual(t, "rated in round 2", w.ratedIn(2), "ana ben")
	})
}

func TestSomeoneWhoNeverMovedIsNotRated(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.race(smallMaze, "ana", "ben", "cy")
		w.step(seats[1])
		w.solve(seats[0])
		pass(minGrace)
		wantEqual(t, "rated", w.ratedIn(1), "ana ben")
	})
}

func TestAMoveInALargeRoundShowsAtOnceToItsRacerAndAtTheTickToOthers(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.race(smallMaze, numbered(SmallRoom+1)...)
		mover := seats[SmallRoom]
		pass(maze.Pace)
		w.step(mover)

		if w.view(mover).Own().Status.Progress == 0 {
			t.Error("the racer does not see their own move")
		}
		wantEqual(t, "the leader before the tick", w.view(seats[0]).Round.Racers[0].ID, w.view(seats[0]).Me)
		pass(wake.MinGap)
		wantEqual(t, "the leader after it", w.view(seats[0]).Round.Racers[0].ID, w.view(mover).Me)
	})
}

func TestAKnockoutWhoseFinalistsHaveLeftIsDecidedOnPoints(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gatherFor(knockout, "ana", "ben", "cy")
		w.playRound(seats[0], seats[2], seats[1], seats[0])
		seats[1].Leave()
		seats[2].Leave()
		w.playRound(seats[0], seats[0])

		wantEqual(t, "over", w.view(seats[0]).Tally.Over, true)
		w.wantPoints(seats[0], "cy:3 ben:2 ana:1")
	})
}

func TestBotsThatWerePlayedOutDoNotDelayTheNextRoundsTicks(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(beginner, numbered(SmallRoom)...)
		w.must(seats[0].Host.AddBot(games.Easy))
		w.startRace(seats[0])
		for _, seat := range seats {
			seat.GiveUp()
		}

		if wait := time.Until(seats[0].room.audience.tickAt); wait > wake.MinGap {
			t.Errorf("the next tick is in %v", wait)
		}
	})
}

func TestARestartedCupCountsOnlyTheRoundsAfterIt(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "ben")
		w.must(seats[0].Host.RestartCup())
		w.playRound(seats[0], seats[1], seats[0])
		w.wantPoints(seats[0], "ben:2 ana:1")
	})
}

func TestOnlyTheHostRestartsACup(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "ben")
		wantError(t, seats[1].Host.RestartCup(), hosting.ErrNotHost)
	})
}
