package session

import (
	"fmt"
	"image"
	"slices"
	"time"

	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

// draw makes the lines, unless they are up to date. Keys that arrive together
// are all handled first, so they share one frame.
func (m *Model) draw() {
	if !m.stale {
		return
	}
	m.stale = false
	v := m.visit
	warning := m.idleWarning()
	if m.size.X < ui.LeastWidth || m.size.Y < ui.LeastHeight {
		plea := fmt.Sprintf("Warren needs %dx%d, and this window is %dx%d. Make it larger, or leave with Ctrl-C.",
			ui.LeastWidth, ui.LeastHeight, m.size.X, m.size.Y)
		m.lines, m.mouse = ui.Normal.Wrap(plea, m.size.X), false
		return
	}
	page := m.stack.top().View()
	if m.stack.helping {
		page = m.helpPage(page, m.stack.top().Help())
	}
	cursor := page.Cursor
	if v.Now.Before(v.Tip.Until) {
		page.Status = v.Theme.Bold.Wrap(v.Tip.Words, v.TextWidth())
		v.Box.At(v.Tip.Until)
	}
	if a := m.announcement.Load(); a != nil && v.Now.Before(a.until) {
		words := a.words
		if a.shutdown {
			words = fmt.Sprintf("The server is shutting down. Running rounds have %d s.", secondsUntil(v.Now, a.until))
			v.EverySecond(a.until)
		}
		page.Status = v.Theme.Selected.Wrap(words, v.TextWidth())
		v.Box.At(a.until)
	}
	switch {
	case warning != "":
		page.Status = v.Theme.Selected.Wrap(warning, v.TextWidth())
	case v.Prompt != nil:
		page.Status, page.Keys = v.Prompt.View(v)
	case v.Notice != "":
		page.Status = v.Theme.Bad.Wrap(text.Clean(v.Notice), v.TextWidth())
	}
	m.lines, m.origin = page.Render(m.lines, v.Theme, m.size.X, m.size.Y)
	m.mouse = page.Mouse
	m.cursor = m.origin.Add(cursor)
	if entry, typing := v.Prompt.(*ui.Entry); typing {
		left := (m.size.X - min(m.size.X, max(ui.StandardWidth, page.Width+page.SideWidth))) / 2
		m.cursor = image.Pt(left+1+entry.Column(), len(m.lines)-2)
	}
}

// secondsUntil rounds up, so that a countdown ends on 1.
func secondsUntil(now, deadline time.Time) int {
	return int((deadline.Sub(now) + time.Second - 1) / time.Second)
}

// helpPage explains the screen, and every key of its footer that the help leaves out.
func (m *Model) helpPage(page ui.Page, help ui.Help) ui.Page {
	v, keys := m.visit, slices.Clone(help.Keys)
	for _, k := range append(page.Keys, ui.Key{Name: "ctrl-c", Does: "leave Warren"}) {
		if k != ui.HelpKey && !slices.ContainsFunc(keys, func(o ui.Key) bool { return o.Name == k.Name }) {
			keys = append(keys, k)
		}
	}
	width, names := min(v.TextWidth(), 72), 0
	for _, k := range keys {
		names = max(names, len(k.Name)+2)
	}
	var lines []string
	for _, k := range keys {
		name := v.Theme.Accent.Paint(k.Name)
		for _, line := range ui.Normal.Wrap(k.Does, width-names) {
			lines, name = append(lines, ui.Fit(name, names)+line), ""
		}
	}
	lines = slices.Concat(ui.Normal.Wrap(help.About, width), []string{""}, lines)
	page = ui.Page{Title: "Help", Corner: page.Corner, Width: width, Body: lines, Keys: []ui.Key{{Name: "any key", Does: "close"}}}
	if m.helpOverflows = len(lines) > v.Height; m.helpOverflows {
		m.helpTop = min(max(m.helpTop, 0), len(lines)-v.Height)
		page.Body, page.Keys = lines[m.helpTop:][:v.Height], []ui.Key{{Name: "up/down", Does: "scroll"}, {Name: "q", Does: "close"}}
	}
	return page
}
