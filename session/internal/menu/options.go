package menu

import (
	"image"
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

const formWidth = 48

// drawForm draws a screen that is one form, with some lines under it.
func drawForm(window frame.Area, display *ui.Display, form *ui.Form, below []ui.Text) ui.Page {
	const margins = 4 // a border and an empty row, above and below
	size := image.Pt(min(formWidth, display.TextWidth()), min(form.Len(), display.BodySize().Y))
	boxed := !window.IsTypeset() && size.Y+margins+len(below) <= display.BodySize().Y
	if boxed {
		size.Y += margins
	}
	page := ui.NewPage(window, size, len(below))

	rows := page.Body
	if boxed {
		rows = display.Theme.DrawBox(rows, "").Below(1)
	}
	form.Draw(rows, display.Theme, true)
	ui.DrawCentred(page.Below, below)
	page.Status = ui.Text{Words: text.Sentence(form.Current().Help), Style: display.Theme.Dim}
	return page
}

// options sets up a solo game. The menu keeps the rules, but not the seed.
type options struct {
	visit.Visit

	form  ui.Form
	rules *games.Rules
	seed  games.Seed
}

func (o *options) Refresh() {
	rules := visit.RulesForm{Status: o.Status, Rules: *o.rules, Seed: o.seed, Mode: games.Solo, Set: o.set}
	o.form.SetFields(rules.Fields())
}

func (o *options) set(rules games.Rules, seed games.Seed) error {
	*o.rules = rules
	o.seed = seed
	return nil
}

func (o *options) Update(in ui.Input) {
	switch {
	case in.IsBack():
		o.Screens.Back()
	case in.Key == "enter":
		o.Screens.Go(command.Command{Verb: command.Solo, Rules: *o.rules, Seed: o.seed})
	default:
		o.form.Update(in)
	}
}

func (o *options) Draw(window frame.Area) ui.Page {
	page := drawForm(window, o.Display, &o.form, nil)
	page.Title = (*o.rules).Game().Info().Title + " options"
	page.Corner = o.Player.Name().String()
	return page
}

func (o *options) Keys() []ui.Key {
	return slices.Concat([]ui.Key{{Name: "enter", Does: "play"}}, o.form.Keys(), []ui.Key{ui.HelpKey, ui.BackKey})
}

func (*options) Help() ui.Help {
	return ui.Help{About: "A seed is any text. The same seed always gives the same board, " +
		"so friends can compare times on it. Only random boards count for the main leaderboard."}
}
