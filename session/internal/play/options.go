package play

import (
	"cmp"
	"strings"

	"play.example/warren/games"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

// options is the waiting room's form, which a newcomer finds folded to its first rows.
type options struct {
	setupForm

	form ui.Form
	// unfolded is set once the viewer has asked for all the options, or a round has been played.
	unfolded bool
}

// refresh wraps the row that sums up the folded options to a width.
func (o *options) refresh(width int) {
	const gameAndSize, besideValue = 2, 13 // a row's pointer, label and arrows
	fields := o.fields()
	if !o.unfolded {
		fields = fields[:gameAndSize]
		more := ui.Field{Label: "More", Help: "shows all the options", Open: o.unfold}
		summary := ui.Text{Words: cmp.Or(strings.Join(unusual(o.view.Setup), ", "), "as usual")}
		for _, line := range summary.Wrap(width - besideValue) {
			more.Value = line.Words
			fields = append(fields, more)
			more.Label = ""
		}
	}
	o.form.SetFields(fields)
}

func (o *options) unfold() { o.unfolded = true }

// carryOn takes up where the host was in the room that this one replaces. Its bots come too.
func (o *options) carryOn(old *options) {
	o.form = old.form
	o.unfolded = old.unfolded
	o.skill = old.skill
	o.left = old.left
	for _, member := range old.view.Members {
		if member.Role == room.Bot {
			o.status.Report(o.seat.Host.AddBot(o.skill))
		}
	}
}

// canChange reports whether the viewer has the form's cursor.
func (o *options) canChange() bool { return o.view.IsFullHost() }

// onMore reports whether that is on the row that unfolds the options, where Enter starts nothing.
func (o *options) onMore() bool { return o.canChange() && o.form.Current().Open != nil }

// bindings has the form's own keys, and those for bots.
func (o *options) bindings() (bindings ui.Bindings) {
	if !o.canChange() {
		return nil
	}
	for _, key := range o.form.Keys() {
		bindings = append(bindings, ui.Binding{Key: key})
	}
	return append(bindings,
		ui.Key{Name: "+", Does: "bot"}.Runs(o.addBot).ListedIf(!o.view.Setup.Together()),
		ui.Key{Name: "="}.Runs(o.addBot),
		ui.Key{Name: "-"}.Runs(o.dropLastBot),
	)
}

// hasStartButton reports whether a button stands under the form. A touch screen has its own.
func (o *options) hasStartButton() bool {
	return !o.unfolded && o.canChange() && !o.display.Abilities.Touch
}

// rows has room for that button, whether or not it shows, so that the cursor moves nothing.
func (o *options) rows() int {
	if !o.hasStartButton() {
		return o.form.Len()
	}
	return o.form.Len() + 2
}

func (o *options) draw(area frame.Area) {
	o.form.Draw(area, o.display.Theme, o.canChange())
	if under := area.Below(o.form.Len() + 1); o.hasStartButton() && !o.onMore() && under.Size().Y > 0 {
		ui.DrawButton(under, "start", o.display)
	}
}

func (o *options) drawInBox(area frame.Area) {
	o.draw(o.display.Theme.DrawBox(area, "options"))
}

// unusual names each folded option that is not as a new room has it.
func unusual(setup room.Setup) (names []string) {
	note := func(differs bool, name string) {
		if differs {
			names = append(names, name)
		}
	}

	note(setup.Way != round.Race, setup.Way.Traits().Name)
	usual := games.Shared(setup.Rules.Game()).Choices()
	for _, option := range setup.Rules.Game().Info().Options[1:] {
		value := setup.Rules.Choices()[option.Name]
		name := value
		switch value {
		case games.On:
			name = option.Name
		case games.Off:
			name = "no " + option.Name
		}
		note(value != usual[option.Name], name)
	}
	note(setup.SeedHidden, "secret seed")
	note(!setup.SeedHidden && setup.Seed != "", "seed "+text.Clean(string(setup.Seed)))

	plan, _ := describePlan(setup.Plan)
	note(setup.Plan != format.Plan{}, plan)
	note(setup.Plan.IsCup() && setup.Pause > 0, "next after "+waitName(setup.Pause))
	note(setup.Public, "public")
	note(setup.Rules.Secret() && setup.OpenBoards, "watchers see boards")
	note(setup.SeatsPrograms(), "programs")
	note(setup.Grace > 0, "grace "+waitName(setup.Grace))
	return names
}
