package session

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/term"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// Draw draws the visit into a blank frame of the window's size.
func (m *Model) Draw(f *frame.Frame) {
	f.SetBackdrop(m.visit.Display.Theme.Backdrop)
	f.Notes.Typeset = m.visit.Display.Abilities.Touch
	heading := m.drawPage(f)
	_, f.Notes.Typing = m.visit.Status.Prompt.(*ui.Entry)
	if m.visit.Player.InBrowser() {
		f.Notes.Place = m.place(heading)
	}

	// A terminal that reports the mouse does not select text with it, and on a phone a tap does
	// not open its keyboard. A browser does both anyway. Its setting may have come from a linked terminal.
	terminalNeedsMouse := m.visit.Player.Prefers(visit.NoMouse) || f.Notes.Typing
	if terminalNeedsMouse && !m.visit.Player.InBrowser() {
		f.IgnoreClicks()
	}
}

// drawPage returns the title in its header.
func (m *Model) drawPage(f *frame.Frame) string {
	display := m.visit.Display
	if display.TooSmall() {
		ui.DrawLines(f.Area(), ui.Text{Words: m.pleaForRoom()}.Wrap(display.Window.X))
		return ""
	}

	screen := m.stack.top()
	page := screen.Draw(f.Area())
	page.DrawHeader(display.Theme)
	if prompt := m.visit.Status.Prompt; prompt != nil && m.idle.warning == "" {
		f.IgnoreClicks() // but for the answers in the footer
		prompt.Draw(page, display)
		drawKeys(page, display, prompt.Keys())
		return page.Title
	}
	page.Status = m.mostUrgent(page.Status)
	page.DrawStatus(display)
	drawKeys(page, display, m.visit.Player.SwapNames(screen.Keys()))
	return page.Title
}

func (m *Model) pleaForRoom() string {
	if m.visit.Player.InBrowser() {
		return "This window is too small. Make it larger, or zoom out."
	}
	window := m.visit.Display.Window
	return fmt.Sprintf("Warren needs %dx%d, and this window is %dx%d. Make it larger, or leave with Ctrl-C.",
		ui.LeastWidth, ui.LeastHeight, window.X, window.Y)
}

// drawKeys leaves only the gestures in the footer of a touch screen, which has buttons for the keys.
func drawKeys(page ui.Page, display *ui.Display, keys []ui.Key) {
	page.OfferButtons(keys)
	if display.Abilities.Touch {
		keys = slices.DeleteFunc(slices.Clone(keys), func(key ui.Key) bool { return !key.IsGesture() })
	}
	page.DrawFooter(display.Theme, keys)
}

// mostUrgent chooses what the status line says. A screen's own words come last.
func (m *Model) mostUrgent(screens ui.Text) ui.Text {
	theme := m.visit.Display.Theme
	status := m.visit.Status
	switch {
	case m.idle.warning != "":
		return ui.Text{Words: m.idle.warning, Style: theme.You}
	case status.Notice != "":
		return ui.Text{Words: text.Clean(status.Notice), Style: theme.Bad}
	case m.interrupted.isOpen(m.visit.Clock.Now):
		advice := m.visit.Display.Wording(" Press Enter to stop typing.", "")
		return ui.Text{Words: "Your line was cut short." + advice, Style: ui.Bold}
	case m.urgent != "":
		return ui.Text{Words: m.urgent, Style: theme.You}
	case status.Tip() != "":
		return ui.Text{Words: status.Tip(), Style: ui.Bold}
	}
	return screens
}

// frame returns the visit drawn in a new frame, which the caller must release.
func (m *Model) frame() *frame.Frame {
	f := frame.Get(m.visit.Display.Window)
	m.Draw(f)
	return f
}

// View implements tea.Model.
func (m *Model) View() tea.View {
	f := m.frame()
	defer f.Release()

	view := tea.View{AltScreen: true, Content: strings.Join(term.Lines(f), "\n")}
	if _, tracks := f.TrackedZone(); tracks {
		view.MouseMode = tea.MouseModeAllMotion
	} else if f.TakesClicks() {
		view.MouseMode = tea.MouseModeCellMotion
	}
	return view
}
