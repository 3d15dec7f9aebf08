package menu

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// dialog explains something in a few paragraphs, and may offer one action.
type dialog struct {
	player  *ui.Player
	display *ui.Display
	screens ui.Navigator

	title      string
	heading    string
	paragraphs []string
	action     ui.Key
	act        func() // nil if there is nothing to decide
}

func newDialog(v ui.Visit, title, heading string, paragraphs ...string) *dialog {
	return &dialog{
		player:     v.Player,
		display:    v.Display,
		screens:    v.Screens,
		title:      title,
		heading:    heading,
		paragraphs: paragraphs,
	}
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
		d.screens.Back()
	}
}

func (d *dialog) Draw(window frame.Area) ui.Page {
	const mostWidth, margin, borders = 66, 1, 2
	theme := d.display.Theme
	width := min(mostWidth, d.display.TextWidth())
	textWidth := width - borders - 2*margin

	lines := d.wrap(textWidth, true)
	if len(lines)+borders >= d.display.BodySize().Y {
		lines = d.wrap(textWidth, false)
	}

	page := ui.NewPage(window, image.Pt(width, len(lines)+borders), 0)
	page.Title = d.title
	page.Corner = d.player.Name.String()
	inside := theme.DrawBox(page.Body, "")
	ui.DrawLines(inside.Part((inside.Size().X-textWidth)/2, 0, textWidth, len(lines)), lines)
	return page
}

func (d *dialog) wrap(width int, withGaps bool) []ui.Text {
	lines := ui.Text{Words: d.heading, Style: d.display.Theme.Accent}.Wrap(width)
	for _, paragraph := range d.paragraphs {
		if withGaps {
			lines = append(lines, ui.Text{})
		}
		lines = append(lines, ui.Text{Words: paragraph}.Wrap(width)...)
	}
	return lines
}

func (d *dialog) Keys() []ui.Key {
	if d.act == nil {
		return []ui.Key{ui.HelpKey, ui.BackKey}
	}
	return []ui.Key{d.action, ui.HelpKey, {Name: "q", Does: "cancel"}}
}

func (*dialog) Help() ui.Help {
	return ui.Help{About: "Going back from this screen changes nothing."}
}
