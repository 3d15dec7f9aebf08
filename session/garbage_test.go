package session

import (
	"context"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/colorprofile"

	"play.example/warren/internal/room"
	"play.example/warren/internal/term"
)

// livePlayers are real programs that race at 120x40, without SSH.
type livePlayers struct {
	keyboards []io.Writer
	keys      [][]byte // arrows that lead along the route and back, for ever
	pressed   int
}

// keyGap lets each key reach every rival in a frame of its own, which is the costliest case.
const keyGap = 60 * time.Millisecond

// startRaces fills rooms of a size with racers. It takes a function that lets time pass. The races end with ctx.
func startRaces(ctx context.Context, w *world, racers, roomSize int, wait func(time.Duration)) *livePlayers {
	w.config.Profile = colorprofile.ANSI256
	unicode := []string{term.GlyphsVariable + "=unicode"}
	race := new(livePlayers)
	for i := range racers {
		model := w.model(fmt.Sprint("p", i), fmt.Sprint("race maze --seed lunch --room den", i/roomSize))
		in, keyboard := io.Pipe()
		context.AfterFunc(ctx, func() { keyboard.Close() })
		window := new(term.Window)
		window.Resize(120, 40)
		go func() {
			defer model.Close()
			_ = term.Run(ctx, term.Terminal{In: in, Out: io.Discard, Window: window, Env: unicode}, model)
		}()
		race.keyboards = append(race.keyboards, keyboard)
	}

	there := map[rune]string{'w': "\x1b[A", 's': "\x1b[B", 'd': "\x1b[C", 'a': "\x1b[D"}
	back := map[rune]string{'s': "\x1b[A", 'w': "\x1b[B", 'a': "\x1b[C", 'd': "\x1b[D"}
	var returning [][]byte
	for _, key := range route("medium", "lunch")[:79] {
		race.keys = append(race.keys, []byte(there[key]))
		returning = append(returning, []byte(back[key]))
	}
	slices.Reverse(returning)
	race.keys = append(race.keys, returning...)

	for host := 0; host < racers; host += roomSize {
		_, _ = io.WriteString(race.keyboards[host], "\r")
	}
	wait(room.Countdown + time.Second)
	return race
}

// press has the next racer take a step.
func (r *livePlayers) press() {
	racers := len(r.keyboards)
	_, _ = r.keyboards[r.pressed%racers].Write(r.keys[r.pressed/racers%len(r.keys)])
	r.pressed++
}

func TestAKeyInARaceOfFourMakesLittleGarbage(t *testing.T) {
	build, _ := debug.ReadBuildInfo()
	if slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("the race detector allocates, and empties pools at random")
	}
	const (
		keys            = 280
		mostAllocations = 6
		mostBytes       = 400
	)
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // a collection would empty the pool of frames

	inWorld(t, func(t *testing.T, w *world) {
		race := startRaces(t.Context(), w, 4, 4, pass)
		ticker := time.NewTicker(keyGap)
		defer ticker.Stop()
		press := func(count int) {
			for range count {
				race.press()
				<-ticker.C
				synctest.Wait()
			}
		}
		press(20)

		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		press(keys)
		runtime.ReadMemStats(&after)

		allocations := float64(after.Mallocs-before.Mallocs) / keys
		bytes := float64(after.TotalAlloc-before.TotalAlloc) / keys
		t.Logf("%.1f allocations and %.0f bytes for a key", allocations, bytes)
		if allocations < 1 {
			t.Error("nobody moved")
		}
		if allocations > mostAllocations {
			t.Errorf("a key may make at most %d allocations", mostAllocations)
		}
		if bytes > mostBytes {
			t.Errorf("a key may allocate at most %d bytes", mostBytes)
		}
	})
}

// An operation is one key, with its own frame and three rivals'. Use -benchtime=300x.
func BenchmarkKeyInARaceOfFour(b *testing.B) {
	w := newWorld(b, "")
	defer w.close()
	race := startRaces(b.Context(), w, 4, 4, func(d time.Duration) { <-time.After(d) })
	ticker := time.NewTicker(keyGap)
	defer ticker.Stop()

	b.ReportAllocs()
	for b.Loop() {
		race.press()
		<-ticker.C
	}
	b.ReportMetric(0, "ns/op")
}
