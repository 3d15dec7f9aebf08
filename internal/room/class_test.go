package room

import (
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
	"play.example/warren/internal/limits"
)

// classSize is how many people behind one address the limits must allow for.
const classSize = 128

func skipUnderRaceDetector(t *testing.T) {
	t.Helper()
	build, _ := debug.ReadBuildInfo()
	if slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("the budget counts CPU time, which the race detector multiplies")
	}
}

// wholeClass lets every pupil of a class behind one address act at once.
func (w world) wholeClass(t *testing.T, act func(pupil Visitor) error) {
	t.Helper()
	shared := limits.NewBudget(limits.DefaultShares)

	var pupils sync.WaitGroup
	for i := range classSize {
		pupils.Go(func() {
			if err := act(w.payingVisitor(shared, fmt.Sprint("pupil", i))); err != nil {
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
			w.wholeClass(t, func(pupil Visitor) error {
				for range 3 {
					seat, err := w.lobby.Solo(pupil, rules, "")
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
		w.wholeClass(t, func(pupil Visitor) error {
			seat, err := w.lobby.Open(pupil, Setup{Rules: games.Shared(mines.Game{})}, "")
			if err != nil {
				return err
			}
			for _, skill := range []games.Skill{games.Easy, games.Easy, games.Steady} {
				if err := seat.Host.AddBot(skill); err != nil {
					return err
				}
			}
			if err := seat.Host.Start(NewSeed); err != nil {
				return err
			}

			<-time.After(Countdown + 10*time.Second)
			seat.GiveUp()
			<-time.After(time.Millisecond)

			view, err := seat.View()
			if err != nil {
				return err
			}
			if third := view.Round.Racers[2]; third.Outcome != Finished {
				return fmt.Errorf("the third bot stopped at %d%%", third.Status.Progress)
			}
			return nil
		})
	})
}
