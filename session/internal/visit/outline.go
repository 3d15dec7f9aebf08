package visit

import (
	"cmp"
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

// Outline is all that there is to know of a screen until its next refresh.
type Outline struct {
	Title  string
	Corner string // the player's name, if it is empty
	Status ui.Text
	About  string      // for the help
	Link   Destination // zero if none leads here

	// Move takes each input before the Keys do, to move a cursor or change a value. It may be nil.
	Move func(ui.Input)
	// Keys need none for going back.
	Keys ui.Bindings
	// LastKeys end the footer in place of help and back, unless they are nil.
	LastKeys []ui.Key
	Draw     func(window frame.Area) ui.Page
}

// NewScreen returns a screen that is outlined anew at each refresh.
func (v Visit) NewScreen(outline func() Outline) ui.Screen {
	return &outlined{visit: v, outline: outline}
}

type outlined struct {
	visit   Visit
	outline func() Outline
	now     Outline
}

func (s *outlined) Refresh() { s.now = s.outline() }

func (s *outlined) Update(in ui.Input) {
	if s.now.Move != nil {
		s.now.Move(in)
	}
	if _, clicked := in.Chosen(); clicked { // Its key is for the row that it has just chosen.
		s.Refresh()
	}
	if !s.now.Keys.Press(in) && in.IsBack() {
		s.visit.Screens.Back()
	}
}

func (s *outlined) Draw(window frame.Area) ui.Page {
	if s.now.Draw == nil { // It was uncovered as the visit ended, and has never been refreshed.
		return ui.NewPage(window, image.Point{}, 0)
	}
	page := s.now.Draw(window)
	page.Title = s.now.Title
	page.Corner = cmp.Or(s.now.Corner, s.visit.Player.Name().String())
	page.Status = s.now.Status
	return page
}

func (s *outlined) Keys() []ui.Key {
	keys := s.now.Keys.Footer()
	if s.now.LastKeys != nil {
		const helpAndBack = 2
		keys = append(keys[:len(keys)-helpAndBack], s.now.LastKeys...)
	}
	return keys
}

func (s *outlined) Help() ui.Help { return ui.Help{About: s.now.About, Keys: s.now.Keys.Explained()} }

func (s *outlined) Destination() Destination { return s.now.Link }

// FormOutline returns the outline of a screen that is one form.
func (v Visit) FormOutline(title string, form *ui.Form, fields []ui.Field) Outline {
	form.SetFields(fields)
	return Outline{
		Title:  title,
		Status: ui.Text{Words: text.Sentence(form.Current().Help), Style: v.Display.Theme.Dim},
		Move:   form.Update,
		Keys:   lists.Map(form.Keys(), func(key ui.Key) ui.Binding { return ui.Binding{Key: key} }),
		Draw:   func(window frame.Area) ui.Page { return form.DrawPage(window, v.Display, nil) },
	}
}
