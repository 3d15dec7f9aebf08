package simulation

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"play.example/warren/internal/testmain"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the first seed to run")
	seeds     = flag.Uint64("seeds", defaultSeeds(), "how many seeds to run")
	duration  = flag.Duration("for", 0, "run seed after seed for this long, whatever -seeds says")
)

const stepsPerSeed = 120

// defaultSeeds keeps a run to under a minute.
func defaultSeeds() uint64 {
	if testmain.RaceDetectorIsOn() {
		return 3
	}
	return 24
}

func TestTheInvariantsHold(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(1000)) // A world is small, and most of its time would go on collecting.
	began := time.Now()
	ran := uint64(0)
	for time.Since(began) < *duration || *duration == 0 && ran < *seeds {
		seed := *firstSeed + ran
		steps := plan(seed)
		if broken := play(t, seed, steps); broken != nil {
			steps, broken = shrink(t, seed, steps, broken)
			t.Errorf("seed %d breaks %q after:\n%s\n%s", seed, broken.invariant, describe(steps), broken.details)
		}
		ran++
	}
	t.Logf("ran %d seeds from %d", ran, *firstSeed)
}

// step is one thing that somebody does. It does nothing if they are in no position to,
// so any part of a list of steps can be played.
type step struct {
	action *action
	device deviceNumber
	other  deviceNumber // whom it is done to or with, if anyone
	choice int          // picks among the action's variants
}

// plan draws a seed's steps. Each seed favours a few devices, so that their doings cross.
func plan(seed uint64) []step {
	random := rand.New(rand.NewPCG(seed, 0))
	cast := random.Perm(len(devices))[:3+random.IntN(len(devices)-2)]
	pick := func() deviceNumber { return deviceNumber(cast[random.IntN(1+random.IntN(len(cast)))]) }

	var bag []*action
	for i := range actions {
		bag = append(bag, slices.Repeat([]*action{&actions[i]}, actions[i].weight*random.IntN(3))...)
	}

	steps := make([]step, stepsPerSeed)
	for i := range steps {
		steps[i] = step{action: bag[random.IntN(len(bag))], device: pick(), other: pick(), choice: random.IntN(12)}
		if i > 0 && random.IntN(2) == 0 { // The same two go on, the other way round.
			steps[i].device = steps[i-1].other
			steps[i].other = steps[i-1].device
		}
	}
	return steps
}

// violation is an invariant that did not hold. It is thrown as a panic, and play catches it.
type violation struct {
	invariant invariantName
	details   string
	step      int
}

func violate(invariant invariantName, format string, args ...any) {
	panic(&violation{invariant: invariant, details: fmt.Sprintf(format, args...)})
}

// play runs steps on a new server, and returns the first violation or nil.
func play(t *testing.T, seed uint64, steps []step) (broken *violation) {
	cryptotest.SetGlobalRandom(t, seed) // The server's own seeds, IDs and codes come from here.
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t)
		defer w.close()

		done := 0
		defer func() {
			switch cause := recover().(type) {
			case nil:
			case *violation:
				broken = cause
				broken.step = done
			default:
				panic(cause)
			}
		}()
		for _, s := range steps {
			w.take(s)
			done++
		}
	})
	return broken
}

// shrink drops ever smaller stretches of steps, for as long as the same invariant breaks.
func shrink(t *testing.T, seed uint64, steps []step, broken *violation) ([]step, *violation) {
	steps = steps[:broken.step+1]
	for stretch := max(1, len(steps)/2); stretch > 0; stretch /= 2 {
		for from := 0; from+stretch <= len(steps); {
			fewer := slices.Concat(steps[:from], steps[from+stretch:])
			again := play(t, seed, fewer)
			if again == nil || again.invariant != broken.invariant {
				from += stretch
				continue
			}
			steps = fewer[:again.step+1]
			broken = again
		}
	}
	return steps, broken
}

func describe(steps []step) string {
	var out strings.Builder
	for _, s := range steps {
		words := strings.NewReplacer("WHO", devices[s.device].label, "OTHER", devices[s.other].label)
		fmt.Fprintf(&out, "  %s (choice %d)\n", words.Replace(s.action.words), s.choice)
	}
	return out.String()
}
