//go:build unix

package main

import (
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"play.example/warren/games/maze"
)

// These are what a player does: with a finger on a phone, and otherwise with the mouse and keyboard.

func (tb *tab) reload() {
	tb.page.MustReload().MustWaitLoad()
}

func (tb *tab) clickOrTap(at proto.Point) {
	if !tb.device.touch {
		tb.page.Mouse.MustMoveTo(at.X, at.Y).MustClick(proto.InputMouseButtonLeft)
		return
	}
	tb.land(at)
	tb.page.Touch.MustEnd()
}

// noAccidentalHolds keeps a busy machine from turning a tap into a long press. Only hold lets that timer start.
const noAccidentalHolds = `{
	const start = setTimeout;
	window.setTimeout = (...timer) => window.event?.type === "pointerdown" && !window.isHeld ? 0 : start(...timer);
}`

// land puts a finger down.
func (tb *tab) land(at proto.Point) { tb.page.Touch.MustStart(fingerAt(at)) }

// hold keeps a finger down until a wait is over.
func (tb *tab) hold(at proto.Point, wait func()) {
	tb.page.MustEval(`() => { window.isHeld = true; }`)
	tb.land(at)
	wait()
	tb.page.Touch.MustEnd()
	tb.page.MustEval(`() => { window.isHeld = false; }`)
}

// rightClickOrHold keeps a finger down until the page shows the outcome.
func (tb *tab) rightClickOrHold(at proto.Point, outcome string) {
	tb.t.Helper()
	if !tb.device.touch {
		tb.page.Mouse.MustMoveTo(at.X, at.Y).MustClick(proto.InputMouseButtonRight)
		tb.waitFor(outcome)
		return
	}
	tb.hold(at, func() { tb.waitFor(outcome) })
}

var runControls = map[maze.Dir]struct {
	key   input.Key
	swipe proto.Point
}{
	maze.Up:    {key: input.ArrowUp, swipe: proto.Point{Y: -60}},
	maze.Down:  {key: input.ArrowDown, swipe: proto.Point{Y: 60}},
	maze.Left:  {key: input.ArrowLeft, swipe: proto.Point{X: -60}},
	maze.Right: {key: input.ArrowRight, swipe: proto.Point{X: 60}},
}

// runTowards holds Shift with an arrow, or swipes from the middle of the window.
func (tb *tab) runTowards(way maze.Dir) {
	control := runControls[way]
	if !tb.device.touch {
		tb.page.KeyActions().Press(input.ShiftLeft).Type(control.key).MustDo()
		return
	}

	from := proto.Point{X: float64(tb.device.width) / 2, Y: float64(tb.device.height) / 2}
	tb.land(from)
	for _, part := range []float64{0.3, 0.6, 1} {
		tb.page.Touch.MustMove(fingerAt(from.Add(control.swipe.Scale(part))))
	}
	tb.page.Touch.MustEnd()
}

func fingerAt(at proto.Point) *proto.InputTouchPoint {
	return &proto.InputTouchPoint{X: at.X, Y: at.Y}
}

// keyDown sends a character as a keyboard does when its key goes down, or repeats.
func (tb *tab) keyDown(character string, isRepeat bool) {
	event := proto.InputDispatchKeyEvent{
		Type:       proto.InputDispatchKeyEventTypeKeyDown,
		Key:        character,
		Text:       character,
		AutoRepeat: isRepeat,
	}
	if err := event.Call(tb.page); err != nil {
		tb.t.Fatal(err)
	}
}

// openChat presses the key or taps the button, and waits until the page takes text.
func (tb *tab) openChat() {
	if tb.device.touch {
		tb.tapButton("chat")
	} else {
		tb.page.Keyboard.MustType('c')
	}
	tb.page.MustElement("#keyboard:focus")
}

func (tb *tab) tapButton(label string) {
	button := tb.page.MustElementR("button:enabled", "/"+label+"/i")
	tb.clickOrTap(*button.MustShape().OnePointInside())
}

// submit enters a text and presses Enter. An input method shows any drafts first, each in place of the last.
func (tb *tab) submit(text string, drafts ...string) {
	tb.t.Helper()
	for _, draft := range drafts {
		composition := proto.InputImeSetComposition{Text: draft, SelectionStart: len(draft), SelectionEnd: len(draft)}
		must(tb.t, composition.Call(tb.page))
	}
	tb.page.MustInsertText(text)
	tb.page.Keyboard.MustType(input.Enter)
}
