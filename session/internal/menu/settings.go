package menu

import (
	"slices"

	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/internal/term"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

type settings struct {
	visit.Visit

	form ui.Form
}

// NewSettings returns the screen of the player's name, looks and devices.
func NewSettings(v visit.Visit) ui.Screen { return v.NewScreen((&settings{Visit: v}).outline) }

func (s *settings) outline() visit.Outline {
	outline := s.FormOutline("Settings", &s.form, s.fields())
	outline.Link = visit.Destination{Verb: command.Settings}
	outline.Draw = s.draw
	outline.Move = func(in ui.Input) {
		if in.Key == "enter" { // It has nothing else to do here, so it changes a value too.
			in.Key = "space"
		}
		s.form.Update(in)
	}
	outline.About = s.Player.Wording(
		"Warren knows you by your SSH key and your login name together, "+
			"so ssh ana@host and ssh ben@host are two players. One key can have up to five.",
		"A cookie says who you are, so clearing it makes you a new player. "+
			"To be the same player elsewhere, link this browser under Devices.")
	return outline
}

func (s *settings) draw(window frame.Area) ui.Page {
	note := "These follow your key and login name."
	if s.Player.Identity.Guest() {
		note = "Without an SSH key, these last until you leave."
	}
	note = s.Player.Wording(note, "A cookie keeps these for this browser.")
	lines := ui.Text{Words: note, Style: s.Display.Theme.Dim}.Wrap(s.Display.TextWidth())
	return s.form.DrawPage(window, s.Display, append([]ui.Text{{}}, lines...))
}

func (s *settings) fields() []ui.Field {
	fields := []ui.Field{{
		Label: "Name",
		Value: s.Player.Name().String(),
		Help:  "how others see you; " + s.Display.Wording("press e to change it", "tap it to change it"),
		Edit:  func() { s.Status.AskName(s.Player) },
	}}
	for _, game := range s.Server.Games {
		fields = append(fields, s.preferenceFields(game.Preferences...)...)
	}
	fields = append(fields,
		s.lookField("Colours", s.Player.Wording("as far as your terminal has them", "of boards and racers"),
			ui.ColoursSetting, "default", ui.RedGreenSafe, ui.HighContrast, ui.NoColours),
		s.lookField("Background",
			s.Player.Wording("auto asks your terminal; light needs 256 colours", "auto follows your device"),
			ui.BackgroundSetting, "auto", ui.DarkBackground, ui.LightBackground),
	)
	if !s.Display.Abilities.Touch {
		fields = append(fields,
			s.lookField("Glyphs", s.glyphsHelp(), ui.GlyphsSetting, "auto", ui.UnicodeGlyphs, ui.ASCIIGlyphs))
	}
	fields = append(fields, s.preferenceFields(visit.ZQSD, visit.Quiet)...)
	if !s.Player.InBrowser() {
		fields = append(fields, s.preferenceField(visit.NoMouse))
	}
	return append(fields,
		ui.Field{
			Label: "Devices",
			Value: "link or claim",
			Help:  "be one player everywhere, or claim a guest's results",
			Open:  func() { s.Screens.Push(newDevices(s.Visit)) },
		},
		ui.Field{
			Label: "Delete",
			Value: "your player",
			Help:  "removes you and all your runs; you are asked first",
			Open:  func() { s.Screens.Push(newDeletion(s.Visit)) },
		},
	)
}

func (s *settings) glyphsHelp() string {
	if s.Display.Abilities.GlyphsChosen {
		return "on this terminal, " + term.GlyphsVariable + " decides"
	}
	return s.Player.Wording("auto asks your terminal; choose ascii if lines look broken",
		"ascii draws with plain characters")
}

// preferenceFields leaves out those that do nothing on this device.
func (s *settings) preferenceFields(preferences ...visit.Preference) (fields []ui.Field) {
	for _, p := range preferences {
		if !p.ForKeys || !s.Display.Abilities.Touch {
			fields = append(fields, s.preferenceField(p))
		}
	}
	return fields
}

func (s *settings) preferenceField(p visit.Preference) ui.Field {
	return ui.Switch(p.Label, p.Help, p.Off, p.On, s.Player.Prefers(p), func(on bool) {
		value := ""
		if on {
			value = players.On
		}
		s.Status.Report(s.Player.Keep(p.Setting, value))
	})
}

// lookField makes the field of a setting that chooses the theme. The first value names its default.
func (s *settings) lookField(label, help string, setting players.Setting, values ...string) ui.Field {
	at := max(0, slices.Index(values, s.Player.Settings.Get(setting)))
	return ui.Choice(label, help, values, at, func(i int) {
		stored := values[i]
		if i == 0 {
			stored = ""
		}
		s.Status.Report(s.Player.Keep(setting, stored))
		s.Display.ChooseTheme(s.Player.Settings)
	})
}
