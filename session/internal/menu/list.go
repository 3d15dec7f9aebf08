package menu

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// shortcuts has the digit that goes straight to each of the first items.
var shortcuts = strings.Split("123456789", "")

// list is the rows of a menu, with its cursor.
type list struct {
	visit visit.Visit
	// screen is closed once it has led somewhere, so that the way back is to the menu. The menu's own is nil.
	screen ui.Screen

	items []item
	// others is how many plain rows follow the items. drawOther counts them from 0.
	others    int
	drawOther func(line frame.Line, i int, style frame.Style)
	at        int
}

// other returns the index of the plain row at the cursor, which is negative on an item.
func (l *list) other() int { return l.at - len(l.items) }

func (l *list) rows() int { return len(l.items) + l.others }

func listWidth(display *ui.Display) int { return min(fullListWidth, display.TextWidth()) }

// lead opens what a command leads to.
func (l *list) lead(c command.Command) error {
	err := l.visit.Screens.Open(c)
	if err == nil && l.screen != nil {
		l.visit.Screens.Close(l.screen)
	}
	return err
}

func (l *list) move(in ui.Input) {
	l.at = in.MoveCursor(l.at, max(1, l.rows()))
	if i := slices.Index(shortcuts, l.visit.Player.Digit(in)); 0 <= i && i < len(l.items) {
		l.at = i
		l.open()
	} else if l.other() < 0 && in.Step.X != 0 {
		l.items[l.at].step(l.visit.Server, in.Step.X)
	}
}

// open uses the item at the cursor.
func (l *list) open() {
	if it := l.items[l.at]; it.open != nil {
		it.open()
	} else {
		l.visit.Status.Report(l.lead(command.Command{Verb: it.verb, Rules: it.rules}))
	}
}

// itemKeys are the keys while the cursor is on an item.
func (l *list) itemKeys() ui.Bindings {
	return ui.Bindings{
		ui.Key{Name: "enter", Does: "go"}.Runs(l.open),
		ui.Key{Name: "space"}.Runs(l.open),
		{Key: ui.ChooseKey},
		{Key: ui.Key{Name: "1-" + strconv.Itoa(min(len(l.items), len(shortcuts))), Does: "go at once"}},
	}
}

// outline is that of a list behind a row of the menu.
func (l *list) outline(title string, verb command.Verb, about string) visit.Outline {
	return visit.Outline{
		Title: title,
		About: about,
		Link:  visit.Destination{Verb: verb},
		Move:  l.move,
		Keys:  l.itemKeys(),
		Draw:  l.drawPage,
	}
}

// drawPage starts the rows at the same height however many there are, so that a new one moves none.
func (l *list) drawPage(window frame.Area) ui.Page {
	display := l.visit.Display
	page := ui.NewPage(window, image.Pt(listWidth(display), display.TextHeight()), 0)
	body := page.Body.Below(page.Body.Size().Y / 5)
	if l.rows() == 0 {
		body.Write(2, 0, "Nothing new.", display.Theme.Dim)
	} else {
		l.draw(body)
	}
	return page
}

func (l *list) draw(area frame.Area) {
	first := ui.FirstShown(l.rows(), l.at-1, area.Size().Y) // a little low, so that the first items stay in view
	ui.DrawList(area, l.rows(), first, l.at, func(row frame.Area, i int) {
		styles := l.visit.Display.Theme.BeginRow(row, i == l.at)
		row.OnClick(ui.Chooses(i, "enter"))
		line := row.Line(0)
		line.X = 2
		switch {
		case i >= len(l.items):
			l.drawOther(line, i-len(l.items), styles.Main)
		case row.IsTypeset():
			l.items[i].typeset(row, line, i, styles)
		default:
			l.items[i].draw(line, i, i == l.at, styles)
		}
	})
}
