//go:build unix

package main

import (
	"encoding/json"
	"image"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"

	"play.example/warren/internal/sshtest"
)

// device is a window's size in CSS pixels, and whether it is a phone's.
type device struct {
	name          string
	width, height int
	density       float64
	touch         bool
}

var (
	desktop  = device{name: "desktop", width: 1280, height: 720, density: 1}
	upright  = device{name: "upright", width: 390, height: 664, density: 2, touch: true}
	sideways = device{name: "sideways", width: 750, height: 340, density: 2, touch: true}
)

// tab is the page as one player has it, with cookies of its own. Its test fails if the
// page has a script error, breaks its security policy or asks another host for anything.
type tab struct {
	page   *rod.Page
	t      *testing.T
	device device

	mu     sync.Mutex
	faults []string
	size   image.Point     // the columns and rows of the server's last whole screen
	board  image.Rectangle // the columns and rows in which the server last put a board
	layer  layer
}

func openTab(t *testing.T, browser *rod.Browser, d device, link *url.URL) *tab {
	t.Helper()
	profile, err := browser.Incognito()
	must(t, err)
	t.Cleanup(func() { must(t, profile.Close()) })

	// Any of rod's Must methods now fails the test, rather than panicking or waiting for ever.
	patience := 3 * sshtest.Patience
	if *wholeExpert {
		patience *= 10
	}
	page := profile.Timeout(patience).WithPanic(func(err any) { t.Fatal(err) }).MustPage()
	page.MustSetViewport(d.width, d.height, d.density, d.touch)
	must(t, proto.EmulationSetTouchEmulationEnabled{Enabled: d.touch}.Call(page))
	must(t, proto.EmulationSetFocusEmulationEnabled{Enabled: true}.Call(page))

	page.MustEvalOnNewDocument(noAccidentalHolds)

	tb := &tab{page: page, t: t, device: d}
	tb.listen(link.Host)
	t.Cleanup(tb.reportFaults)
	page.MustNavigate(link.String()).MustWaitLoad()
	return tb
}

// listen follows the page's events in the background until the tab is closed.
func (tb *tab) listen(ownHost string) {
	checkHost := func(address string) {
		if target, err := url.Parse(address); err != nil || target.Host != ownHost {
			tb.noteFault("a request to another host: " + address)
		}
	}

	follow := tb.page.EachEvent(
		func(e *proto.NetworkRequestWillBeSent) { checkHost(e.Request.URL) },
		func(e *proto.NetworkWebSocketCreated) { checkHost(e.URL) },
		func(e *proto.NetworkWebSocketFrameReceived) {
			tb.noteLayer(e.Response.PayloadData)
			tb.noteBoard(e.Response.PayloadData)
		},
		func(e *proto.RuntimeExceptionThrown) {
			tb.noteFault("a script error: " + e.ExceptionDetails.Exception.Description)
		},
		func(e *proto.LogEntryAdded) {
			// A failed request is no fault of the page's, since a test may have cut its network.
			if e.Entry.Level == proto.LogLogEntryLevelError && e.Entry.Source != proto.LogLogEntrySourceNetwork {
				tb.noteFault("an error in its console: " + e.Entry.Text)
			}
		},
	)
	go follow()
}

func (tb *tab) noteFault(fault string) {
	tb.mu.Lock()
	defer tb.mu.Unlock()
	tb.faults = append(tb.faults, fault)
}

func (tb *tab) reportFaults() {
	tb.mu.Lock()
	defer tb.mu.Unlock()
	for _, fault := range tb.faults {
		tb.t.Errorf("the page had %s", fault)
	}
}

// noteBoard takes a board's bounds from the server's message, since the page has them only on a canvas.
func (tb *tab) noteBoard(message string) {
	var update struct {
		Size  *[2]int
		Notes *struct{ Board [4]int }
	}
	if err := json.Unmarshal([]byte(message), &update); err != nil {
		tb.noteFault("a message that is not JSON: " + message)
	}

	tb.mu.Lock()
	defer tb.mu.Unlock()
	if update.Size != nil {
		tb.size = image.Pt(update.Size[0], update.Size[1])
	}
	if update.Notes != nil {
		bounds := update.Notes.Board
		tb.board = image.Rect(bounds[0], bounds[1], bounds[2], bounds[3])
	}
}

// settle waits until there is something to measure. A new screen may change the page's layout, for which the
// server draws it again. The page paints that in its next frame, and the test hears of it in its own time.
func (tb *tab) settle() {
	tb.t.Helper()
	tb.until("a screen that fits the window", func() bool {
		var shown struct {
			IsBusy bool
			Rows   int
		}
		measured := tb.page.MustEval(`async () => {
			await new Promise(requestAnimationFrame); // A change of size is noticed after this frame,
			await new Promise(requestAnimationFrame); // and so is known by this one.
			const rows = document.getElementById("rows").childElementCount;
			return { isBusy: document.getElementById("screen").ariaBusy !== "false", rows };
		}`)
		must(tb.t, measured.Unmarshal(&shown))

		tb.mu.Lock()
		defer tb.mu.Unlock()
		return !shown.IsBusy && shown.Rows == tb.size.Y
	})
}

func (tb *tab) boardBounds() image.Rectangle {
	tb.mu.Lock()
	defer tb.mu.Unlock()
	return tb.board
}

// text returns what the page shows, without what only a screen reader is told.
func (tb *tab) text() string {
	return tb.page.MustEval(`() => {
		const shown = document.querySelectorAll("#rows > *, #banner:not([hidden]), #dialog:not([hidden]) :is(h1, pre)");
		return [...shown].map((element) => element.textContent).join("\n");
	}`).Str()
}

// until tries a condition after a frame, and less often as the wait goes on. Drawing every frame of a
// countdown would take the processor from the other tabs.
func (tb *tab) until(what string, holds func() bool) {
	tb.t.Helper()
	const longestPause = 200 * time.Millisecond
	for began := time.Now(); !holds(); {
		waited := time.Since(began)
		if waited > sshtest.Patience {
			tb.t.Fatalf("never saw %s on:\n%s", what, tb.text())
		}
		<-time.After(min(waited/4, longestPause))
		tb.page.MustEval(`() => new Promise(requestAnimationFrame)`)
	}
}

func (tb *tab) waitFor(text string) {
	tb.t.Helper()
	tb.until(text, func() bool { return strings.Contains(tb.text(), text) })
}

func (tb *tab) waitGone(text string) {
	tb.t.Helper()
	tb.until("the end of "+text, func() bool { return !strings.Contains(tb.text(), text) })
}
