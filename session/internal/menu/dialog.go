package menu

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// A dialog's box takes some rows and columns besides those of its text.
const dialogBorderRows, dialogBorderColumns = 2, 4

// dialog explains something in a few paragraphs, and may offer one action.
type dialog struct {
	visit.Visit

	title      string
	heading    string
	paragraphs []string
	action     ui.Key
	act        func() // nil if there is nothing to decide
	scrolled   int    // how many lines are above the first that shows
}

func newDialog(v visit.Visit, title, heading string, paragraphs ...string) *dialog {
	return &dialog{Visit: v, title: title, heading: heading, paragraphs: paragraphs}
}

// offer makes a key do something. The dialog stays open until act closes it.
func (d *dialog) offer(action ui.Key, act func()) {
	d.action = action
	d.act = act
}

func (*dialog) Refresh() {}

func (d *dialog) Update(in ui.Input) {
	switch {
	case d.act != nil && in.Key == d.action.Name:
		d.act()
	case in.IsBack() || in.Key == "n" || d.act == nil && in.Key == "enter":
		d.Screens.Back()
	default:
		d.scrolled = ui.Clamp(d.scrolled+in.RowsMoved(d.mostLines()), 0, len(d.lines())-d.mostLines())
	}
}

func (d *dialog) Draw(window frame.Area) ui.Page {
	lines := d.lines()
	rows := min(len(lines), d.mostLines())
	first := min(d.scrolled, len(lines)-rows)

	page := ui.NewPage(window, image.Pt(d.width(), rows+dialogBorderRows), 0)
	window.NoteProse()
	page.Title = d.title
	page.Corner = d.Player.Name().String()
	ui.DrawLines(d.Display.Theme.DrawBox(page.Body, ""), lines[first:])
	return page
}

func (d *dialog) width() int {
	const mostWidth = 66
	return min(mostWidth, d.Display.TextWidth())
}

func (d *dialog) mostLines() int { return d.Display.BodySize().Y - dialogBorderRows }

// lines has gaps between the paragraphs if there is room for them.
func (d *dialog) lines() []ui.Text {
	if lines := d.wrap(true); len(lines) < d.mostLines() {
		return lines
	}
	return d.wrap(false)
}

func (d *dialog) wrap(withGaps bool) []ui.Text {
	width := d.width() - dialogBorderColumns
	lines := ui.Text{Words: d.heading, Style: d.Display.Theme.Accent}.Wrap(width)
	for _, paragraph := range d.paragraphs {
		if withGaps {
			lines = append(lines, ui.Text{})
		}
		lines = append(lines, ui.Text{Words: paragraph}.Wrap(width)...)
	}
	return lines
}

func (d *dialog) Keys() []ui.Key {
	helpOrScroll := ui.HelpKey
	if len(d.lines()) > d.mostLines() {
		helpOrScroll = ui.Key{Name: "up/down", Does: "scroll"}
	}
	if d.act == nil {
		return []ui.Key{helpOrScroll, ui.BackKey}
	}
	return []ui.Key{d.action, helpOrScroll, {Name: "q", Does: "cancel"}}
}

func (*dialog) Help() ui.Help {
	return ui.Help{About: "Going back from this screen changes nothing."}
}
