package session

import (
	"image"
	"slices"
	"strings"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

const helpWidth = 72

// help is the screen behind "?". It explains the screen that it covers.
type help struct {
	visit.Visit

	covered ui.Screen

	lines    []helpLine
	keyWidth int
	top      int // the first line shown, on a window that is too short
}

// helpLine is a line of the introduction or, if it is indented, of what a key does.
type helpLine struct {
	key      string // on the first line about it
	words    string
	indented bool
}

func (h *help) width() int { return min(helpWidth, h.Display.TextWidth()) }

func (h *help) overflows() bool { return len(h.lines) > h.Display.BodySize().Y }

// explainedKeys returns the keys of the help, and then those of the footer that it leaves out.
func (h *help) explainedKeys() []ui.Key {
	if h.Display.Abilities.Touch {
		return h.gestures()
	}

	keys := slices.Clone(h.covered.Help().Keys)
	footer := slices.Clone(h.covered.Keys())
	if !h.Player.InBrowser() {
		footer = append(footer, ui.Key{Name: "ctrl-c", Does: "leave Warren"})
	}
	for _, key := range footer {
		explained := slices.ContainsFunc(keys, func(other ui.Key) bool { return other.Name == key.Name })
		if key != ui.HelpKey && !explained {
			keys = append(keys, key)
		}
	}
	return keys
}

func (h *help) gestures() []ui.Key {
	if own := h.covered.Help().Gestures; own != nil {
		return own
	}
	return []ui.Key{
		{Name: "tap", Does: "choose a row, or change its value"},
		{Name: "swipe", Does: "up or down to scroll; sideways for the next page or value"},
	}
}

func (h *help) Refresh() {
	keys := h.Player.SwapNames(h.explainedKeys())
	h.keyWidth = 0
	for _, key := range keys {
		h.keyWidth = max(h.keyWidth, len(key.Name)+2)
	}

	h.lines = h.lines[:0]
	about := strings.TrimSpace(h.covered.Help().Aim + " " + h.covered.Help().About)
	for _, line := range (ui.Text{Words: h.Player.NameSteering(about)}).Wrap(h.width()) {
		h.lines = append(h.lines, helpLine{words: line.Words})
	}
	h.lines = append(h.lines, helpLine{})
	for _, key := range keys {
		name := key.Name
		for _, line := range (ui.Text{Words: h.Player.NameSteering(key.Does)}).Wrap(h.width() - h.keyWidth) {
			h.lines = append(h.lines, helpLine{key: name, words: line.Words, indented: true})
			name = ""
		}
	}
	h.top = ui.Clamp(h.top, 0, len(h.lines)-h.Display.BodySize().Y)
}

func (h *help) Update(in ui.Input) {
	switch rows := in.RowsMoved(h.Display.BodySize().Y - 1); {
	case rows != 0 && h.overflows():
		h.top += rows
	case in.Key != "":
		h.Screens.Back()
	}
}

func (h *help) Draw(window frame.Area) ui.Page {
	// A clock in the corner goes on. An area of no size shows nothing else of the covered screen.
	corner := h.covered.Draw(window.Part(0, 0, 0, 0)).Corner

	shown := h.lines[h.top:min(len(h.lines), h.top+h.Display.BodySize().Y)]
	page := ui.NewPage(window, image.Pt(h.width(), len(shown)), 0)
	window.OnClick(ui.Presses("q"))
	window.NoteProse()
	page.Title = "Help"
	page.Corner = corner
	for y, line := range shown {
		x := 0
		if line.indented {
			x = h.keyWidth
		}
		page.Body.Write(0, y, line.key, h.Display.Theme.Accent)
		page.Body.Write(x, y, line.words, frame.Normal)
	}
	page.Body.PlaceCursor(0, 0)
	return page
}

func (h *help) Keys() []ui.Key {
	if h.overflows() {
		return []ui.Key{{Name: "up/down", Does: "scroll"}, {Name: "q", Does: "close"}}
	}
	return []ui.Key{{Name: "any key", Does: "close"}}
}

func (*help) Help() ui.Help { return ui.Help{} }
