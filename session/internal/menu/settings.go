package menu

import (
	"errors"
	"fmt"
	"slices"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

type settings struct {
	server  *ui.Server
	player  *ui.Player
	display *ui.Display
	status  *ui.Status
	screens ui.Navigator

	form ui.Form
}

func newSettings(v ui.Visit) *settings {
	return &settings{
		server:  v.Server,
		player:  v.Player,
		display: v.Display,
		status:  v.Status,
		screens: v.Screens,
	}
}

func (s *settings) Refresh() {
	fields := []ui.Field{{
		Label: "Name",
		Value: s.player.Name.String(),
		Help:  "how others see you; press e to change it",
		Edit:  func() { s.status.Ask("New name:", "", s.rename) },
	}}
	for _, game := range s.server.Games {
		for _, preference := range game.Preferences {
			fields = append(fields, s.preferenceField(preference))
		}
	}
	s.form.SetFields(append(fields, s.coloursField()))
}

func (s *settings) preferenceField(p ui.Preference) ui.Field {
	return ui.Switch(p.Label, p.Help, p.Off, p.On, s.player.Prefers(p), func(bool) {
		s.player.Toggle(p)
		s.save()
	})
}

func (s *settings) coloursField() ui.Field {
	stored := []string{"", ui.HighContrast, ui.NoColours}
	shown := []string{"default", ui.HighContrast, ui.NoColours}
	at := max(0, slices.Index(stored, s.player.Settings.Get(ui.Colours)))
	return ui.Choice("Colours", "as far as your terminal has them", shown, at, func(i int) {
		s.player.Settings = s.player.Settings.With(ui.Colours, stored[i])
		s.display.Theme = ui.ThemeFor(s.display.Profile, s.player.Settings)
		s.save()
	})
}

func (s *settings) save() {
	if !s.player.Identity.Guest() {
		s.status.Report(s.server.Scores.Players.SetSettings(s.player.Identity, s.player.Settings))
	}
}

func (s *settings) rename(typed string) error {
	name := text.Name(typed)
	width := frame.Width(text.Clean(typed))
	switch {
	case name == "":
		return errors.New("a name needs a letter or two")
	case width > text.NameWidth:
		return fmt.Errorf("that takes %d columns: use at most %d", width, text.NameWidth)
	case s.player.Muted():
		return errors.New("an admin has muted you")
	case s.player.Identity.Guest():
		s.player.Name = players.Name{Text: name, Guest: true}
		return nil
	}

	// An error from here on is not the name's fault, so the prompt closes.
	err := s.server.Scores.Players.Rename(s.player.Identity, name)
	s.player.Name = s.server.Scores.Players.Name(s.player.Identity)
	if err == nil && s.player.Name.Text != name {
		s.status.Notice = fmt.Sprintf("Another player holds %s, so you are %s.", name, s.player.Name)
	}
	s.status.Report(err)
	return nil
}

func (s *settings) Update(in ui.Input) {
	switch {
	case in.IsBack():
		s.screens.Back()
	case in.Key == "enter":
		s.form.Update(ui.Input{Key: "space"})
	default:
		s.form.Update(in)
	}
}

func (s *settings) Draw(window frame.Area) ui.Page {
	note := ui.Text{Words: "These follow your key and login name.", Style: s.display.Theme.Dim}
	if s.player.Identity.Guest() {
		note.Words = "Without an SSH key, these last until you leave."
	}
	below := append([]ui.Text{{}}, note.Wrap(s.display.TextWidth())...)

	page := drawForm(window, s.display, &s.form, below)
	page.Title = "Settings"
	page.Corner = s.player.Name.String()
	return page
}

func (s *settings) Keys() []ui.Key { return append(s.form.Keys(), ui.HelpKey, ui.BackKey) }

func (*settings) Help() ui.Help {
	return ui.Help{About: "A player is a key and a login name, so ssh ana@host and ssh ben@host are two players. " +
		"One key has up to five."}
}
