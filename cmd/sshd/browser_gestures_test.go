//go:build unix

package main

import (
	"context"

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

// land puts a finger down without awaiting the browser's answer, which on a busy machine would make a long press.
func (tb *tab) land(at proto.Point) {
	impatient, cancel := context.WithCancel(tb.t.Context())
	cancel()
	touch := proto.InputDispatchTouchEvent{
		Type:        proto.InputDispatchTouchEventTypeTouchStart,
		TouchPoints: []*proto.InputTouchPoint{fingerAt(at)},
	}
	_ = touch.Call(tb.page.Context(impatient)) // It is sent, and then reports the cancelling.
}

// rightClickOrHold keeps a finger down until the page shows the outcome.
func (tb *tab) rightClickOrHold(at proto.Point, outcome string) {
	tb.t.Helper()
	if !tb.device.touch {
		tb.page.Mouse.MustMoveTo(at.X, at.Y).MustClick(proto.InputMouseButtonRight)
		tb.waitFor(outcome)
		return
	}
	tb.page.Touch.MustStart(fingerAt(at))
	tb.waitFor(outcome)
	tb.page.Touch.MustEnd()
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
	tb.page.Touch.MustStart(fingerAt(from))
	for _, part := range []float64{0.3, 0.6, 1} {
		tb.page.Touch.MustMove(fingerAt(from.Add(control.swipe.Scale(part))))
	}
	tb.page.Touch.MustEnd()
}

func fingerAt(at proto.Point) *proto.InputTouchPoint {
	return &proto.InputTouchPoint{X: at.X, Y: at.Y}
}

// openChat presses the key or taps the button, and waits until the page takes text.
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
