package menu

import (
	"image"
	"slices"
	"strings"

	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// shortcuts has the digit that goes straight to each of the first items.
var shortcuts = strings.Split("123456789", "")

var chooseKey = ui.Key{Name: "arrows", Does: "choose"}

// list is the rows of a menu, and its cursor.
type list struct {
	visit.Visit

	items []item
	at    int // among the items, and then any rows that the screen has under them
}

// update moves among so many rows and uses the item at the cursor. It leaves a command to run.
func (l *list) update(in ui.Input, rows int, run func(command.Command)) {
	if i := slices.Index(shortcuts, l.Player.Digit(in)); 0 <= i && i < len(l.items) {
		in = ui.ReadPress(ui.Click{Action: ui.Chooses(i, "enter")})
	}
	l.at = in.MoveCursor(l.at, rows)
	if !l.onItem() {
		return
	}

	it := &l.items[l.at]
	opens := in.Key == "enter" || in.Key == "space"
	switch {
	case opens && it.open != nil:
		it.open()
	case opens:
		run(command.Command{Verb: it.verb, Rules: it.rules})
	case in.Step.X != 0:
		it.step(l.Server, in.Step.X)
	}
}

func (l *list) onItem() bool { return l.at < len(l.items) }

func (l *list) listWidth() int { return min(fullListWidth, l.Display.TextWidth()) }

// drawRows draws only the rows that show, however many there are. drawOther has those after the items.
func (l *list) drawRows(area frame.Area, rows int, drawOther func(row frame.Area, i int)) {
	height := area.Size().Y
	first := ui.FirstShown(rows, l.at-1, height) // a little low, so that the first items stay in view
	for i := first; i < min(rows, first+height); i++ {
		if row := area.Rows(i-first, 1); i < len(l.items) {
			l.items[i].draw(row, l.Display.Theme, i, i == l.at)
		} else {
			drawOther(row, i)
		}
	}
	area.PlaceCursor(0, l.at-first)
	area.NoteList()
}

// rowStyle returns the style of a row that is no item, and paints the row if the cursor is on it.
func (l *list) rowStyle(row frame.Area, i int) frame.Style {
	if i != l.at {
		return frame.Normal
	}
	l.Display.Theme.DrawChosen(row)
	return l.Display.Theme.Selected
}

func (l *list) keys() []ui.Key {
	return []ui.Key{{Name: "enter", Does: "go"}, chooseKey, {Name: "1-9", Does: "go at once"}}
}

// submenu is a list behind a row of the menu. It closes once it has led somewhere, so the way back is to the menu.
type submenu struct {
	list

	verb  command.Verb // which opens it
	title string
	help  string
}

// lead opens what a command leads to, in place of a screen.
func (s *submenu) lead(from ui.Screen, c command.Command) error {
	err := s.Screens.Open(c)
	if err == nil {
		s.Screens.Close(from)
	}
	return err
}

func (s *submenu) Update(in ui.Input) {
	if in.IsBack() {
		s.Screens.Back()
		return
	}
	s.update(in, len(s.items), func(c command.Command) { s.Status.Report(s.lead(s, c)) })
}

func (*submenu) Refresh() {}

// page starts its rows at the same height however many there are, so that a new one moves none.
func (s *submenu) page(window frame.Area) ui.Page {
	page := ui.NewPage(window, image.Pt(s.listWidth(), s.Display.TextHeight()), 0)
	page.Title = s.title
	page.Corner = s.Player.Name().String()
	page.Body = page.Body.Below(page.Body.Size().Y / 5)
	return page
}

func (s *submenu) Draw(window frame.Area) ui.Page {
	page := s.page(window)
	s.drawRows(page.Body, len(s.items), nil)
	return page
}

func (s *submenu) Keys() []ui.Key { return append(s.keys(), ui.HelpKey, ui.BackKey) }

func (s *submenu) Help() ui.Help { return ui.Help{About: s.help} }

// Destination implements visit.Linked.
func (s *submenu) Destination() visit.Destination { return visit.Destination{Verb: s.verb} }
