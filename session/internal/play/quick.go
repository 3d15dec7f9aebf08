package play

import (
	"fmt"
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

var rejoinKey = ui.Key{Name: "enter", Does: "race"}

// isSatOut reports whether a quick match leaves the viewer out until they press a key.
func isSatOut(view *room.View) bool { return view.Kind.Rolls && view.SitsOut }

// canRaceNow reports whether the viewer is the only one that a quick match's next round is for.
func canRaceNow(view *room.View) bool {
	if !view.Kind.Rolls {
		return false
	}
	starters := view.Starters()
	return len(starters) == 1 && starters[0].ID == view.Me
}

// quickStatus is the status line between the rounds of a quick match.
func quickStatus(s *seating) ui.Text {
	view := &s.view
	theme := s.Display.Theme
	switch {
	case isSatOut(view):
		advice := s.Display.Wording("Press any key to race.", "Tap Race when you are ready.")
		return ui.Text{Words: "You made no move. " + advice, Style: theme.Accent}
	case !view.StartsAt.After(s.Clock.Now):
		return ui.Text{}
	}

	next := fmt.Sprintf("Next round in %ds", s.Clock.SecondsUntil(view.StartsAt))
	if newcomers := newcomersTo(view); len(newcomers) > 0 {
		next += ", with " + ui.ListNames(newcomers, s.Display.TextWidth()-len(next+", with ."))
	}
	return ui.Text{Words: next + ".", Style: theme.Accent}
}

// newcomersTo names the others who were not in a quick match's latest round, and will be in its next.
func newcomersTo(view *room.View) (names []string) {
	if !view.Kind.Rolls {
		return nil
	}
	for _, member := range view.Starters() {
		if member.ID != view.Me && view.Round.IndexOf(member.ID) < 0 {
			names = append(names, words.Member(member))
		}
	}
	return names
}

// newcomerTitle tells a racer why their round is about to end.
func newcomerTitle(names []string, width int) string {
	const briefly = "Others race next."
	if len(names) > 1 {
		return ui.FirstThatFits(width, fmt.Sprintf("%d others race you next.", len(names)), briefly)
	}
	return ui.FirstThatFits(width, names[0]+" races you next.", names[0]+" is here.", briefly)
}

// companyFor returns whom the results offer to join. Nobody is lured away from other people, or from a cup.
func companyFor(s *seating) visit.Company {
	if s.view.HasOtherPeople() || s.view.CupUnderWay() {
		return visit.Company{}
	}
	return s.Company()
}

// withCompany adds the company to a status line, if there is room.
func withCompany(status ui.Text, company visit.Company, display *ui.Display) ui.Text {
	if company.Sentence == "" {
		return status
	}
	both := ui.Text{Words: sentences(status.Words, company.Sentence+"."), Style: display.Theme.Accent}
	if status.Words != "" && frame.Width(both.Words) > display.TextWidth() {
		return status
	}
	return both.Clipped(display.TextWidth())
}

// lull is the screen of a quick match that has no round to show, which is seldom for longer than a deal takes.
type lull struct{ seating *seating }

func (lull) Refresh()        {}
func (lull) Update(ui.Input) {}
func (lull) Keys() []ui.Key  { return []ui.Key{ui.HelpKey, ui.BackKey} }
func (lull) Help() ui.Help   { return ui.Help{About: quickHelp} }

func (l lull) Draw(window frame.Area) ui.Page {
	page := ui.NewPage(window, image.Pt(ui.RabbitWidth, ui.RabbitHeight), 0)
	ui.DrawRabbit(page.Body, ui.Ready, frame.Normal)
	page.Title = quickTitle(l.seating.view.Setup)
	page.Status = quickStatus(l.seating)
	return page
}

func quickTitle(setup room.Setup) string { return words.Rules(setup.Rules) + ", quick match" }

const quickHelp = "In a quick match one round follows another, and whoever comes races in the next. " +
	"Bots fill in while you are alone. "
