package session

import (
	"fmt"
	"slices"
	"time"

	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

func (m *Model) draw() {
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
}

// secondsUntil rounds up, so that a countdown ends on 1.
func secondsUntil(now, deadline time.Time) int {
	return int((deadline.Sub(now) + time.Second - 1) / time.Second)
}

// idleWarning also sets the alarm for the warning, or for the end.
func (m *Model) idleWarning() string {
	if m.idleTimeout == 0 {
		return ""
	}
	notice, end := min(time.Minute, m.idleTimeout/2), m.lastKey.Add(m.idleTimeout)
	if warn := end.Add(-notice); m.visit.Now.Before(warn) {
		m.visit.Box.At(warn)
		return ""
	}
	m.visit.Box.At(end)
	return fmt.Sprintf("Still there? Press a key within %.0f s to stay.", notice.Seconds())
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
