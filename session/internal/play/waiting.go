package play

import (
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// waiting is the screen of a room between rounds, where the host sets the next one up.
type waiting struct {
	seating *seating
	form    ui.Form
	roster  roster
	setup   setupForm
	// unfolded is set once the viewer has asked for all the options, or a round has been played.
	unfolded bool
}

func newWaiting(s *seating) *waiting {
	return &waiting{
		seating: s,
		roster:  roster{view: &s.view, display: s.Display},
		setup: setupForm{
			view:    &s.view,
			server:  s.Server,
			display: s.Display,
			status:  s.Status,
			apply:   s.seat.Configure,
			skill:   games.Steady,
		},
	}
}

// settingUp reports whether the viewer can change the options.
func (w *waiting) settingUp() bool { return w.seating.view.IsFullHost() }

// invite returns the lines that bring a friend here.
func (w *waiting) invite() visit.Invite {
	s := w.seating
	return s.Server.InviteTo(s.Player, command.Join, string(s.view.Code))
}

func (w *waiting) Refresh() {
	w.form.SetFields(w.fields())
	w.roster.refresh()
}

func (w *waiting) fields() []ui.Field {
	if w.unfolded {
		return w.setup.fields()
	}
	const besideValue = 13 // a row's pointer, label and arrows
	width := w.seating.Display.TextWidth()
	if width >= sideBySideFrom {
		width = optionsWidth - 4
	}
	return w.setup.folded(width-besideValue, w.unfold)
}

func (w *waiting) unfold() { w.unfolded = true }

// onMore reports whether the host's cursor is on the row that unfolds the options, where Enter starts nothing.
func (w *waiting) onMore() bool { return w.settingUp() && w.form.Current().Open != nil }

// dropRows frees the memory of the form and the roster for the length of a round.
func (w *waiting) dropRows() {
	w.unfold()
	w.form.DropFields()
	w.roster.drop()
}

func (w *waiting) Update(in ui.Input) {
	s := w.seating
	if s.socialKey(in) || w.roster.scroll(in, w.layOut().roster) {
		return
	}
	if in.Key == timesKey.Name {
		s.openLeaderboard()
		return
	}
	if in.Key == optionsKey.Name {
		w.unfold()
		return
	}
	if in.Key == ui.CopyKey.Name {
		s.Status.Copy(s.Player, w.invite().String())
		return
	}
	if !s.view.IsHost() {
		return
	}

	switch {
	case in.Key == "enter" && !w.onMore():
		s.startRound()
	case s.view.IsStandIn():
		return
	case in.Key == "+" || in.Key == "=":
		w.addBot()
	case in.Key == "-":
		w.dropLastBot()
	default:
		w.form.Update(in)
	}
}

func (w *waiting) addBot() {
	s := w.seating
	if s.view.Setup.Together() {
		s.Status.Notice = "Bots only race. Set Play to race first."
		return
	}
	s.Status.Report(s.seat.AddBot(w.setup.skill))
}

func (w *waiting) dropLastBot() {
	s := w.seating
	for _, member := range slices.Backward(s.view.Members) {
		if member.Role == room.Bot {
			s.Status.Report(s.seat.Remove(member.ID))
			return
		}
	}
}

func (w *waiting) Keys() []ui.Key {
	s := w.seating
	var keys []ui.Key
	if s.view.IsHost() && !w.onMore() {
		keys = append(keys, ui.Key{Name: "enter", Does: "start"})
	}
	keys = append(keys, menuKey)
	if w.settingUp() {
		keys = append(keys, w.form.Keys()...)
		if !s.view.Setup.Together() {
			keys = append(keys, ui.Key{Name: "+", Does: "bot"})
		}
	}
	keys = append(keys, chatKey, ui.Copying(w.invite().String()))
	if !w.unfolded && !w.settingUp() {
		keys = append(keys, optionsKey)
	}
	if w.settingUp() && s.removal.isPossible() {
		keys = append(keys, removeKey)
	}
	return append(keys, timesKey, ui.HelpKey, ui.BackKey)
}

func (w *waiting) Help() ui.Help {
	s := w.seating
	alone := ""
	if s.view.IsFullHost() {
		alone = " To try a race alone, add a bot."
	}
	if s.Player.InBrowser() {
		return ui.Help{About: standInHelp(&s.view) +
			"Send friends the link, or the room's code for Friends in their menu. " +
			"Nothing starts until the host says so." + alone}
	}

	inviting := "Send friends the ssh line, or the room's code for Friends in their menu. " +
		"Press y to copy the line, or hold Shift (Fn in macOS Terminal) and drag over it. "
	if len(w.invite()) > 1 {
		inviting = "Send friends the link, the ssh line, or the room's code for Friends in their menu. " +
			"Press y to copy the link and the line. "
	}
	return ui.Help{About: standInHelp(&s.view) + inviting +
		"Nothing starts until the host presses Enter. " +
		"Tab, Page Up, Page Down and the wheel scroll a long list of racers." + alone}
}
