package room

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
	"play.example/warren/internal/budget"
)

const classSize = 128

// paying returns a visitor with a connection's account at the address "here".
func paying(b *budget.Budget, name string) Visitor {
	v := visitor(name)
	v.Budget = b.Open(v.Origin)
	return v
}

// overdraw puts the visitor's address into debt.
func overdraw(v Visitor) {
	for v.Budget.Debt() == 0 {
		v.Budget.Spend(time.Second)
	}
}

func skipUnderRaceDetector(t *testing.T) {
	t.Helper()
	build, _ := debug.ReadBuildInfo()
	if slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("the budget counts CPU time, which the race detector multiplies")
	}
}

// wholeClass lets every pupil of a class behind one address act at once.
func wholeClass(t *testing.T, act func(v Visitor) error) {
	t.Helper()
	b := budget.New(budget.DefaultLimits)
	var pupils sync.WaitGroup
	for i := range classSize {
		pupils.Go(func() {
			if err := act(paying(b, fmt.Sprint("pupil", i))); err != nil {
				t.Errorf("pupil %d: %v", i, err)
			}
		})
	}
	pupils.Wait()
}

func TestAClassStartsThreeBoardsTogether(t *testing.T) {
	skipUnderRaceDetector(t)
	for _, rules := range []games.Rules{
		rulesOf(maze.Game{}, games.Choices{"size": "large"}),
		rulesOf(maze.Game{}, games.Choices{"size": "60x30"}),
		rulesOf(mines.Game{}, games.Choices{"level": "20x10/30"}),
	} {
		inWorld(t, func(t *testing.T, w world) {
			wholeClass(t, func(v Visitor) error {
				for range 3 {
					seat, err := w.Solo(v, rules, "")
					if err != nil {
						return err
					}
					seat.Leave()
				}
				return nil
			})
		})
	}
}

func TestEachOfAClassRacesBotsToTheEnd(t *testing.T) {
	skipUnderRaceDetector(t)
	inWorld(t, func(t *testing.T, w world) {
		var alone sync.Mutex // so that each has a quick match to themselves
		wholeClass(t, func(v Visitor) error {
			alone.Lock()
			seat, err := w.Quick(v, mines.Game{})
			if err == nil {
				err = seat.Configure(Setup{Rules: games.Shared(mines.Game{})})
			}
			alone.Unlock()
			if err != nil {
				return err
			}
			if err := seat.Start(NewSeed); err != nil {
				return err
			}

			<-time.After(Countdown + 10*time.Second)
			seat.GiveUp()
			<-time.After(time.Millisecond)
			view, err := seat.View()
			if err == nil && view.Round.Racers[2].Outcome != Finished {
				return fmt.Errorf("the third bot stopped at %d%%", view.Round.Racers[2].Status.Progress)
			}
			return err
		})
	})
}

// raceBots starts a round of the visitor against that many bots.
func (w world) raceBots(v Visitor, rules games.Rules, bots int) *Seat {
	seat := w.seat(w.Open(v, rules, "lunch", ""))
	for range bots {
		w.ok(seat.AddBot(games.Sharp))
	}
	w.ok(seat.Start(NewSeed))
	pass(Countdown)
	return seat
}

func TestAnAddressInDebtGetsNoBoard(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := paying(budget.New(budget.DefaultLimits), "ana")
		overdraw(ana)
		if _, err := w.Solo(ana, small, ""); !errors.Is(err, budget.ErrCPU) {
			t.Errorf("got %v", err)
		}
	})
}

func TestBotsRestWhileTheirAddressIsInDebtAndThenCatchUp(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := paying(budget.New(budget.DefaultLimits), "ana")
		seat := w.raceBots(ana, small, 1)
		overdraw(ana)

		pass(ana.Budget.Debt() - 10*time.Millisecond)
		if leader := w.view(seat).Round.Racers[0]; leader.Status.Progress != 0 {
			t.Errorf("%s got to %d%% on credit", leader.Name, leader.Status.Progress)
		}
		pass(time.Minute)
		if leader := w.view(seat).Round.Racers[0]; leader.Outcome != Finished {
			t.Errorf("%s never went on", leader.Name)
		}
	})
}

func TestBotsAreNotPlayedOutOnCredit(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := paying(budget.New(budget.DefaultLimits), "ana")
		seat := w.raceBots(ana, small, 1)
		overdraw(ana)
		seat.GiveUp()
		if v := w.view(seat); v.Phase != Results || v.Round.Racers[0].Outcome != TimedOut {
			t.Errorf("phase %d, with %+v", v.Phase, v.Round.Racers[0])
		}
	})
}

var vast = rulesOf(mines.Game{}, games.Choices{"level": "100x100/1500"})

func TestPlayingBotsOutIsCharged(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		limits := budget.DefaultLimits
		limits.Connection.Saved = 0
		ana := paying(budget.New(limits), "ana")
		seat := w.seat(w.Open(ana, vast, "lunch", ""))
		w.ok(seat.AddBot(games.Sharp))
		w.ok(seat.Start(NewSeed))
		pass(Countdown)

		// This leaves the address a fraction of a millisecond, which is far too little.
		overdraw(ana)
		pass(ana.Budget.Debt() + time.Millisecond)
		seat.GiveUp()
		w.view(seat)
		if ana.Budget.Debt() == 0 {
			t.Error("the bots played for nothing")
		}
	})
}

func TestPlayingBotsOutGivesTheLockBackBetweenSlices(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seat := w.raceBots(visitor("ana"), vast, 15)
		r := seat.member.room

		r.mu.Lock()
		r.endRun(r.round.entryOf(seat.member), GaveUp, 0)
		r.settle(time.Now())
		phase := r.phase
		r.mu.Unlock()

		if phase != Racing {
			t.Error("all the moves were made under one hold of the lock")
		}
		if w.view(seat).Phase != Results {
			t.Error("the round never ended")
		}
	})
}

func TestBotsHoldMemoryUntilTheirRoundEnds(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		limits := budget.DefaultLimits
		limits.Memory = 1 << 20 // one bot on a vast board
		b := budget.New(limits)
		first := w.raceBots(paying(b, "ana"), vast, 1)

		second := w.seat(w.Open(paying(b, "ben"), vast, "lunch", ""))
		w.ok(second.AddBot(games.Easy))
		if err := second.Start(NewSeed); !errors.Is(err, budget.ErrMemory) {
			t.Errorf("got %v", err)
		}
		first.Leave()
		w.ok(second.Start(NewSeed))
	})
}

func TestAClassGetsInAfterWrongCodes(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		for i := range classSize {
			pupil := visitor(fmt.Sprint("~", i))
			for _, wrong := range []Code{"friday", "FRIDAY", "friday", Code(fmt.Sprint("typo", i))} {
				if _, err := w.Watch(pupil, wrong); err == nil || errors.Is(err, errGuessing) {
					t.Fatalf("pupil %d, %s: %v", i, wrong, err)
				}
			}
			w.seat(w.Open(pupil, small, "", Code(fmt.Sprint("desk", i))))
		}

		w.seat(w.Open(visitor("teacher"), small, "", "friday"))
		for i := range classSize {
			w.seat(w.Watch(visitor(fmt.Sprint("~", i)), "friday")).Leave()
		}
	})
}

func TestTheSameWrongCodeIsOneGuess(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		for range 2 * guessBurst {
			if _, err := w.Join(visitor("ana"), "friday"); errors.Is(err, errGuessing) {
				t.Fatal(err)
			}
		}
	})
}
