package menu

import (
	"errors"
	"fmt"
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

func formPage(v *ui.Visit, title string, form *ui.Form, first ...ui.Key) ui.Page {
	width := min(48, v.TextWidth())
	return ui.Page{
		Title: title, Corner: v.Name, Width: width, Body: form.View(v.Theme, width, v.Height, true),
		Cursor: image.Pt(0, form.CursorRow(v.Height)),
		Status: v.Theme.Dim.Wrap(ui.Sentence(form.Current().Help), v.TextWidth()),
		Keys:   slices.Concat(first, form.Keys(), []ui.Key{ui.HelpKey, ui.BackKey}),
	}
}

// options sets up a solo game. The menu keeps the rules, but not the seed.
type options struct {
	*ui.Visit
	form  ui.Form
	rules *games.Rules
	seed  games.Seed
}

func (o *options) Refresh() {
	o.form.Fields = o.RuleFields(*o.rules, o.seed, games.Solo, func(rules games.Rules, seed games.Seed) error {
		*o.rules, o.seed = rules, seed
		return nil
	})
}

func (o *options) Update(msg tea.Msg) {
	switch ui.KeyName(msg) {
	case "q", "esc":
		o.Back()
	case "enter":
		o.Go(command.Command{Verb: command.Solo, Rules: *o.rules, Seed: o.seed})
	default:
		o.form.Update(msg)
	}
}

func (o *options) View() ui.Page {
	return formPage(o.Visit, (*o.rules).Game().Info().Title+" options", &o.form, ui.Key{Name: "enter", Does: "play"})
}

func (*options) Help() ui.Help {
	return ui.Help{About: "A seed is any text, and always gives the same board, so friends can compare times on it."}
}

type settings struct {
	*ui.Visit
	form ui.Form
}

var colours = []scores.Colours{scores.DefaultColours, scores.HighContrast, scores.NoColours}

func (s *settings) Refresh() {
	set := &s.Settings
	s.form.Fields = []ui.Field{
		{Label: "Name", Value: s.Name, Help: "how others see you; press e to change it", Edit: func() { s.Ask("New name:", "", s.rename) }},
		ui.Switch("Maze keys", "what a direction does without Shift", "step", "run", set.Run, func(on bool) { set.Run = on; s.save() }),
		ui.Switch("Question marks", "in minesweeper, flagging a flag makes it a question mark", "off", "on", set.Questions,
			func(on bool) { set.Questions = on; s.save() }),
		ui.Choice("Colours", "as far as your terminal has them", []string{"default", "high contrast", "none"},
			max(0, slices.Index(colours, set.Colours)), func(i int) { set.Colours = colours[i]; s.save() }),
	}
}

func (s *settings) save() {
	if s.Theme = ui.ThemeFor(s.Profile, s.Settings.Colours); !s.Player.Guest() {
		s.Report(s.Scores.SetSettings(s.Player, s.Settings))
	}
}

func (s *settings) rename(typed string) error {
	name := text.Name(typed)
	switch width := ui.Width(text.Clean(typed)); {
	case name == "":
		return errors.New("a name needs a letter or two")
	case width > text.NameWidth:
		return fmt.Errorf("that takes %d columns: use at most %d", width, text.NameWidth)
	case s.Muted():
		return errors.New("an admin has muted you")
	case s.Player.Guest():
		s.Name = scores.GuestName(name)
		return nil
	}
	err := s.Scores.Rename(s.Player, name)
	if s.Name = s.Scores.Name(s.Player); err == nil && s.Name != name {
		s.Notice = fmt.Sprintf("Another player holds %s, so you are %s.", name, s.Name)
	}
	s.Report(err)
	return nil
}

func (s *settings) Update(msg tea.Msg) {
	switch ui.KeyName(msg) {
	case "q", "esc":
		s.Back()
	case "enter":
		s.form.Update(tea.KeyPressMsg{Code: tea.KeySpace})
	default:
		s.form.Update(msg)
	}
}

func (s *settings) View() ui.Page {
	page := formPage(s.Visit, "Settings", &s.form)
	note := "These follow your key and login name."
	if s.Player.Guest() {
		note = "Without an SSH key, these last until you leave."
	}
	page.Below = append([]string{""}, s.Theme.Dim.Wrap(note, s.TextWidth())...)
	return page
}

func (*settings) Help() ui.Help {
	return ui.Help{About: "A player is a key and a login name, so ssh ana@host and ssh ben@host are two players. One key has up to five."}
}

// Offer asks a returning player whether to take over a seat whose connection
// still looks alive.
type Offer struct {
	*ui.Visit
	Seat            room.Held
	Accept, Decline func()
}

// Refresh implements ui.Screen.
func (*Offer) Refresh() {}

// Update implements ui.Screen.
func (o *Offer) Update(msg tea.Msg) {
	switch ui.KeyName(msg) {
	case "enter", "y":
		o.Back()
		o.Accept()
	case "n":
		o.Back()
		o.Decline()
	case "q", "esc":
		o.Back()
	}
}

// View implements ui.Screen.
func (o *Offer) View() ui.Page {
	where := "playing " + o.Seat.Category.String()
	if o.Seat.Code != "" {
		where = "in room " + string(o.Seat.Code)
	}
	words := ui.Normal.Wrap("You are still "+where+" on another connection.", o.TextWidth())
	return ui.Page{
		Title: "Welcome back", Corner: o.Name,
		Below: slices.Concat(ui.Rabbit(ui.Curious), []string{""}, words, []string{o.Theme.Bold.Paint("Take that seat over?")}),
		Keys:  []ui.Key{{Name: "enter", Does: "take over"}, {Name: "n", Does: "no, go on"}, ui.BackKey},
	}
}

// Help implements ui.Screen.
func (*Offer) Help() ui.Help {
	return ui.Help{About: "If your network dropped, the server may not have noticed yet. Taking over puts you back where you were."}
}
