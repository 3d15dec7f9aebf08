package session

import (
	"fmt"
	"slices"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// painter draws the top screen with the header, the status line and the footer that all screens share.
type painter struct {
	visit  visit.Visit
	stack  *stack
	chrome ui.Chrome

	urgent    ui.Text // takes the status line from the screen
	isWarning bool    // and from a prompt too
}

// refresh chooses the most urgent of what the visit has to say.
func (p *painter) refresh(idleWarning, announced string, isCutShort bool) {
	theme := p.visit.Display.Theme
	status := p.visit.Status
	p.isWarning = idleWarning != ""
	switch {
	case p.isWarning:
		p.urgent = ui.Text{Words: idleWarning, Style: theme.You}
	case status.Notice != "":
		p.urgent = ui.Text{Words: text.Clean(status.Notice), Style: theme.Bad}
	case isCutShort:
		advice := p.visit.Display.Wording(" Press Enter to stop typing.", "")
		p.urgent = ui.Text{Words: "Your line was cut short." + advice, Style: ui.Bold}
	case announced != "":
		p.urgent = ui.Text{Words: announced, Style: theme.You}
	default:
		p.urgent = ui.Text{Words: status.Tip(), Style: ui.Bold}
	}
}

// frame returns the visit drawn in a new frame, which the caller must release.
func (p *painter) frame() *frame.Frame {
	f := frame.Get(p.visit.Display.Window)
	p.draw(f)
	return f
}

func (p *painter) draw(f *frame.Frame) {
	f.SetBackdrop(p.visit.Display.Theme.Backdrop)
	f.Notes.Typeset = p.visit.Display.Abilities.Touch
	heading := p.drawPage(f)
	_, f.Notes.Typing = p.visit.Status.Prompt.(*ui.Entry)
	if p.visit.Player.InBrowser() {
		f.Notes.Place = p.stack.place(p.visit.Server.Venue.Name(), heading)
	}

	// A terminal that reports the mouse does not select text with it, and on a phone a tap does
	// not open its keyboard. A browser does both anyway. Its setting may have come from a linked terminal.
	terminalNeedsMouse := p.visit.Player.Prefers(visit.NoMouse) || f.Notes.Typing
	if terminalNeedsMouse && !p.visit.Player.InBrowser() {
		f.IgnoreClicks()
	}
}

// drawPage returns the title in its header.
func (p *painter) drawPage(f *frame.Frame) string {
	display := p.visit.Display
	if display.TooSmall() {
		ui.DrawLines(f.Area(), ui.Text{Words: p.pleaForRoom()}.Wrap(display.Window.X))
		return ""
	}

	screen := p.stack.top()
	page := screen.Draw(f.Area())
	p.chrome.DrawHeader(&page, display.Theme)
	if prompt := p.visit.Status.Prompt; prompt != nil && !p.isWarning {
		f.IgnoreClicks() // but for the answers in the footer
		prompt.Draw(page, display)
		p.drawKeys(&page, prompt.Keys())
		return page.Title
	}
	if p.urgent.Words != "" {
		page.Status = p.urgent
	}
	page.DrawStatus(display)
	p.drawKeys(&page, p.visit.Player.SwapNames(screen.Keys()))
	return page.Title
}

func (p *painter) pleaForRoom() string {
	if p.visit.Player.InBrowser() {
		return "This window is too small. Make it larger, or zoom out."
	}
	window := p.visit.Display.Window
	return fmt.Sprintf("Warren needs %dx%d, and this window is %dx%d. Make it larger, or leave with Ctrl-C.",
		ui.LeastWidth, ui.LeastHeight, window.X, window.Y)
}

// drawKeys leaves only the gestures in the footer of a touch screen, which has buttons for the keys.
func (p *painter) drawKeys(page *ui.Page, keys []ui.Key) {
	display := p.visit.Display
	page.OfferButtons(keys)
	if display.Abilities.Touch {
		keys = slices.DeleteFunc(slices.Clone(keys), func(key ui.Key) bool { return !key.IsGesture() })
	}
	p.chrome.DrawFooter(page, display.Theme, keys)
}
