package menu

import (
	"image"
	"slices"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/lists"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// A dialog's box takes some rows and columns besides those of its text.
const dialogBorderRows, dialogBorderColumns = 2, 4

// dialog explains something in a few paragraphs, and may offer one action.
type dialog struct {
	title      string
	heading    string
	paragraphs []string
	// action leaves the dialog open, unless it closes it itself. It is zero if there is nothing to decide.
	action ui.Binding
	link   visit.Destination
}

// newDialog returns a dialog whose words never change.
func newDialog(v visit.Visit, d dialog) ui.Screen {
	return newChangingDialog(v, func() dialog { return d })
}

func newChangingDialog(v visit.Visit, current func() dialog) ui.Screen {
	scrolled := 0 // how many lines are above the first that shows
	return v.NewScreen(func() visit.Outline { return current().outline(v, &scrolled) })
}

// onEnter returns the action of a dialog that closes before it acts.
func onEnter(v visit.Visit, does string, act func()) ui.Binding {
	return ui.Key{Name: "enter", Does: does}.Runs(afterClosing(v, act))
}

func afterClosing(v visit.Visit, act func()) func() {
	return func() {
		v.Screens.Back()
		act()
	}
}

func (d dialog) outline(v visit.Visit, scrolled *int) visit.Outline {
	const mostWidth = 66
	theme := v.Display.Theme
	width := min(mostWidth, v.Display.TextWidth())
	mostLines := v.Display.BodySize().Y - dialogBorderRows
	lines := d.wrap(theme, width-dialogBorderColumns, true)
	if len(lines) >= mostLines {
		lines = d.wrap(theme, width-dialogBorderColumns, false)
	}
	*scrolled = ui.Clamp(*scrolled, 0, len(lines)-mostLines)

	helpOrScroll, leave := ui.HelpKey, ui.BackKey
	if len(lines) > mostLines {
		helpOrScroll = scrollKey
	}
	if d.action.Do != nil {
		leave.Does = "cancel"
	}
	return visit.Outline{
		Title: d.title,
		About: "Going back from this screen changes nothing.",
		Link:  d.link,
		Move:  func(in ui.Input) { *scrolled += in.RowsMoved(mostLines) },
		Keys: ui.Bindings{
			d.action,
			ui.Key{Name: "n"}.Runs(v.Screens.Back),
			ui.Key{Name: "enter"}.Runs(v.Screens.Back).If(d.action.Do == nil),
		},
		LastKeys: []ui.Key{helpOrScroll, leave},
		Draw: func(window frame.Area) ui.Page {
			page := ui.NewPage(window, image.Pt(width, min(len(lines), mostLines)+dialogBorderRows), 0)
			window.NoteProse()
			ui.DrawLines(theme.DrawBox(page.Body, ""), lines[*scrolled:])
			return page
		},
	}
}

var scrollKey = ui.Key{Name: "up/down", Does: "scroll"}

func (d dialog) wrap(theme *ui.Theme, width int, withGaps bool) []ui.Text {
	lines := ui.Text{Words: d.heading, Style: theme.Accent}.Wrap(width)
	for _, paragraph := range d.paragraphs {
		if withGaps {
			lines = append(lines, ui.Text{})
		}
		lines = append(lines, ui.Text{Words: paragraph}.Wrap(width)...)
	}
	return lines
}

// underRabbit draws a page that is a few lines, under the rabbit if there is room.
// The last must show in the lowest window, since it may be a question.
func underRabbit(display *ui.Display, lines []ui.Text) func(frame.Area) ui.Page {
	height := display.BodySize().Y
	if len(lines)+ui.RabbitHeight < height {
		lines = slices.Concat(ui.Rabbit(ui.Curious), []ui.Text{{}}, lines)
	}
	lines = lists.Last(lines, height)
	return func(window frame.Area) ui.Page {
		page := ui.NewPage(window, image.Point{}, len(lines))
		window.NoteProse()
		ui.DrawCentred(page.Below, lines)
		page.Below.PlaceCursor(0, len(lines)-1)
		return page
	}
}
