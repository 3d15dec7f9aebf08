//go:build unix

package main

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/go-rod/rod/lib/proto"
)

// touchAt says when a touch happened, so that a finger's speed does not depend on the machine's.
func (tb *tab) touchAt(when time.Time, kind proto.InputDispatchTouchEventType, fingers ...*proto.InputTouchPoint) {
	must(tb.t, proto.InputDispatchTouchEvent{
		Type:        kind,
		TouchPoints: append([]*proto.InputTouchPoint{}, fingers...),
		Timestamp:   proto.TimeSinceEpoch(float64(when.UnixMilli()) / 1000),
	}.Call(tb.page))
}

// fling drags 60 px to the left or right, towards more of the board, and lets go at speed.
func (tb *tab) fling(p plane) {
	step := proto.Point{X: math.Copysign(30, p.centre().X-p.Board.X-p.Board.Width/2)}
	tb.land(p.centre())
	now := time.Now()
	tb.touchAt(now, proto.InputDispatchTouchEventTypeTouchMove, fingerAt(p.centre().Add(step)))
	now = now.Add(30 * time.Millisecond)
	tb.touchAt(now, proto.InputDispatchTouchEventTypeTouchMove, fingerAt(p.centre().Add(step.Scale(2))))
	tb.touchAt(now, proto.InputDispatchTouchEventTypeTouchEnd)
}

func flungFieldCoastsUntilTouched(s *site) {
	field := raceOnField(s, "expert")
	ben := field.tab
	// The page holds the coasting at one moment, since a slow test could not touch it in time.
	ben.page.MustEval(`() => document.addEventListener("pointerup", () => {
		const [coast] = document.getElementById("plane").getAnimations();
		coast.pause();
		coast.currentTime = 100;
	}, { once: true })`)
	start := ben.plane()
	ben.fling(start)
	ben.clickOrTap(start.centre())

	halted := ben.plane()
	if moved := math.Abs(halted.Board.X - start.Board.X); moved < 90 || moved > 200 {
		s.t.Errorf("a drag of 60 px and the start of its coasting moved the field by %v", moved)
	}

	still := []*proto.EmulationMediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}
	must(s.t, proto.EmulationSetEmulatedMedia{Features: still}.Call(ben.page))
	ben.fling(halted)
	if moved := math.Abs(ben.plane().Board.X - halted.Board.X); math.Abs(moved-60) > 1 {
		s.t.Errorf("with reduced motion, a drag of 60 px moved the field by %v", moved)
	}

	field.wantNothingOpened()
}

func screenReaderHearsTappedRow(s *site) {
	field := raceOnField(s, "beginner")
	ben := field.tab
	mine := field.firstClosed(true)
	ben.tapButton("^flag$")
	ben.clickOrTap(field.reach(mine))

	tile := field.tileOf(int(mine))
	place := fmt.Sprintf("Row %d, column %d:", tile.Y+1, tile.X+1)
	ben.until("a flag announced in "+place, func() bool {
		heard := ben.page.MustEval(`() => document.getElementById("announcer").textContent`).Str()
		return strings.HasPrefix(heard, place) && strings.Contains(heard, "⚑")
	})
}
