package play

import (
	"fmt"
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

// waiting is the screen of a room before its next round is set up.
type waiting struct {
	seating    *seating
	invitation invitation
	options    options
	roster     roster
	keys       ui.Bindings
}

func newWaiting(s *seating) *waiting {
	setup := setupForm{
		view: &s.view, seat: s.seat, server: s.Server, status: s.Status, display: s.Display,
		skill: games.Steady, left: map[games.Name]room.Setup{},
	}
	return &waiting{
		seating:    s,
		invitation: invitation{s},
		options:    options{setupForm: setup},
		roster:     roster{view: &s.view, display: s.Display},
	}
}

func (w *waiting) Refresh() {
	width := w.seating.Display.TextWidth()
	if width >= sideBySideFrom {
		width = optionsWidth - 4
	}
	w.options.refresh(width)
	w.roster.refresh()
	w.keys = w.bindings()
}

// dropRows frees the memory of the form and the roster for the length of a round.
func (w *waiting) dropRows() {
	w.options.unfold()
	w.options.form.DropFields()
	w.roster.drop()
	w.keys = nil
}

func (w *waiting) bindings() ui.Bindings {
	s := w.seating
	options := &w.options
	start := ui.Key{Name: "enter", Does: "start"}.Runs(s.startRound).If(s.view.IsHost() && !options.onMore())
	return slices.Concat(ui.Bindings{start, {Key: menuKey}}, options.bindings(), ui.Bindings{
		chatKey.Runs(s.chat.ask),
		s.Copying(w.invitation.ways().String()),
		optionsKey.Runs(options.unfold).ListedIf(!options.unfolded && !options.canChange()),
		removeKey.Runs(s.removal.ask).If(s.removal.isPossible()),
		timesKey.Runs(s.openLeaderboard),
	})
}

func (w *waiting) Update(in ui.Input) {
	if !w.roster.scroll(in, w.layOut().roster) && !w.keys.Press(in) && w.options.canChange() {
		w.options.form.Update(in)
	}
}

func (w *waiting) Keys() []ui.Key { return w.keys.Footer() }

func (w *waiting) Help() ui.Help {
	s := w.seating
	about := standInHelp(&s.view) + w.invitation.help()
	if s.Player.InBrowser() {
		about += "Nothing starts until the host says so."
	} else {
		about += "Nothing starts until the host presses Enter. " +
			"Tab, Page Up, Page Down and the wheel scroll a long list of racers."
	}
	if s.view.IsFullHost() {
		about += " To try a race alone, add a bot."
	}
	return ui.Help{About: about}
}

func (w *waiting) Draw(window frame.Area) ui.Page {
	s := w.seating
	l := w.layOut()
	page := ui.NewPage(window, l.body, 0)
	page.Title = "Room " + string(s.view.Code)
	if s.view.Locked {
		page.Title += " (locked)"
	}
	if owner := s.view.Owner; owner != nil {
		page.Title += ", kept by " + owner.Name().String()
	}
	racers := lists.Count(s.view.Members, func(m room.Member) bool { return !m.SittingOut })
	page.Corner = ui.Count(racers, memberNoun(&s.view))
	if len(s.view.Watchers) > 0 {
		page.Corner += fmt.Sprintf(", %d watching", len(s.view.Watchers))
	}
	page.Status = ui.Text{Words: w.statusWords(), Style: s.Display.Theme.Dim}.Clipped(s.Display.TextWidth())

	// The line to send has no border, which would be selected with it.
	top := l.intro.Height()
	page.Body.Rows(0, top).OnClick(ui.Presses(ui.CopyKey.Name))
	l.intro.Draw(page.Body)

	rest := page.Body.Part(0, top, l.width, l.body.Y-top)
	l.panels.Draw(rest)
	s.chat.draw(rest.Below(l.panels.Height()))
	return page
}

func (w *waiting) statusWords() string {
	view := &w.seating.view
	switch {
	case view.StandingIn || view.AwaitsOwner():
		return standInNote(view)
	case view.IsHost():
		return text.Sentence(w.options.form.Current().Help)
	}
	return "Waiting for " + view.HostName() + " to start."
}
