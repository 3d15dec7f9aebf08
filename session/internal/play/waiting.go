package play

import (
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// waiting is the screen of a room between rounds, where the host sets the next one up.
type waiting struct {
	seating *seating
	form    ui.Form
	roster  roster
	skill   games.Skill // of the next bot
}

func newWaiting(s *seating) *waiting {
	return &waiting{seating: s, roster: roster{seating: s}, skill: games.Steady}
}

// gathering reports whether this is a quick match that will start by itself.
func (w *waiting) gathering() bool { return !w.seating.view.StartsAt.IsZero() }

// invite returns the lines that bring a friend here.
func (w *waiting) invite() visit.Invite {
	s := w.seating
	return s.server.InviteTo(s.player, command.Join, string(s.view.Code))
}

func (w *waiting) Refresh() {
	w.form.SetFields(w.fields())
	w.roster.refresh()
	if w.gathering() {
		w.seating.clock.WakeEachSecond(w.seating.view.StartsAt)
	}
}

// dropRows frees the memory of the form and the roster for the length of a round.
func (w *waiting) dropRows() {
	w.form.DropFields()
	w.roster = roster{seating: w.seating}
}

// configure changes the setup as it is now, since a prompt may have been open for a while.
func (w *waiting) configure(change func(*room.Setup)) error {
	setup := w.seating.view.Setup
	change(&setup)
	if !setup.Way.Traits().Suits(setup.Rules) {
		setup.Way = round.Race
	}
	return w.seating.seat.Configure(setup)
}

// change is configure, for a change that needs no prompt.
func (w *waiting) change(change func(*room.Setup)) { w.seating.status.Report(w.configure(change)) }

func (w *waiting) fields() []ui.Field {
	setup := w.seating.view.Setup
	rules := visit.RulesForm{
		Status: w.seating.status,
		Rules:  setup.Rules,
		Seed:   setup.Seed,
		Mode:   games.Race,
		Set:    w.setRules,
	}

	fields := []ui.Field{w.gameField(setup)}
	fields = append(fields, rules.Fields()...)
	if setup.SeedHidden {
		fields[len(fields)-1] = w.hiddenSeedField()
	}
	if games.CanShare(setup.Rules) {
		fields = append(fields, w.togetherField(setup))
	}
	if setup.Together() {
		return append(fields, w.publicField(setup))
	}

	fields = append(fields, w.formatField(setup.Plan))
	if setup.Plan.IsCup() {
		fields = append(fields, w.pauseField(setup.Pause))
	}
	fields = append(fields, w.publicField(setup))
	if setup.Rules.Secret() {
		fields = append(fields, w.watchField(setup))
	}
	if w.seating.hosting() {
		fields = append(fields, w.botsField())
	}
	// This row is last, so that a friend who arrives moves no other row.
	if w.couldHaveStragglers() {
		fields = append(fields, w.graceField(setup.Grace))
	}
	return fields
}

func (w *waiting) setRules(rules games.Rules, seed games.Seed) error {
	return w.configure(func(setup *room.Setup) {
		setup.Rules = rules
		setup.Seed = seed
	})
}

// hiddenSeedField takes the place of the seed's field for everyone but the person who typed it.
func (w *waiting) hiddenSeedField() ui.Field {
	replace := func(seed games.Seed) error {
		return w.configure(func(setup *room.Setup) {
			setup.Seed = seed
			setup.SeedHidden = false
		})
	}
	return ui.Field{
		Label: "Seed",
		Value: "secret",
		Help:  "someone else chose it; type another, or none",
		Edit:  func() { w.seating.status.AskSeed("", replace) },
	}
}

func (w *waiting) gameField(setup room.Setup) ui.Field {
	step := func(by int) {
		next := games.Shared(w.seating.server.NextGame(setup.Rules, by))
		w.change(func(setup *room.Setup) { setup.Rules = next })
	}
	name := setup.Rules.Game().Info().Name
	return ui.Field{Label: "Game", Value: string(name), Help: "what everyone plays", Step: step}
}

func (w *waiting) togetherField(setup room.Setup) ui.Field {
	const help = "race, or share one board as a team"
	return ui.Switch("Play", help, "race", "together", setup.Together(), func(on bool) {
		way := round.Race
		if on {
			way = round.Together
		}
		w.change(func(setup *room.Setup) { setup.Way = way })
	})
}

func (w *waiting) publicField(setup room.Setup) ui.Field {
	const help = "a public room is listed in everyone's menu"
	return ui.Switch("Room", help, "private", "public", setup.Public, func(on bool) {
		w.change(func(setup *room.Setup) { setup.Public = on })
	})
}

func (w *waiting) watchField(setup room.Setup) ui.Field {
	const help = "what watchers see; with boards, no time is ranked"
	return ui.Switch("Watch", help, "progress", "boards", setup.OpenBoards, func(on bool) {
		w.change(func(setup *room.Setup) { setup.OpenBoards = on })
	})
}

func (w *waiting) botsField() ui.Field {
	const byKeys = "press + to add a bot of this strength, and - to drop one"
	help := w.seating.display.Wording(byKeys, "how strong the next bot is")
	skills := []string{games.Easy.String(), games.Steady.String(), games.Sharp.String()}
	return ui.Choice("Bots", help, skills, int(w.skill), func(i int) { w.skill = games.Skill(i) })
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
	if in.Key == ui.CopyKey.Name {
		s.status.Copy(s.player, w.invite().String())
		return
	}
	if !s.hosting() {
		return
	}

	switch {
	case in.Key == "enter":
		w.start()
	case in.Key == "+" || in.Key == "=":
		w.addBot()
	case in.Key == "-":
		w.dropLastBot()
	case !w.gathering():
		w.form.Update(in)
	}
}

// start asks first if the round would replace the results of a cup, which the host may not have fetched yet.
func (w *waiting) start() {
	s := w.seating
	start := func() { s.status.Report(s.seat.Start(room.NewSeed)) }
	if tally := s.view.Tally; tally != nil && tally.Over && !s.view.Setup.Together() {
		s.status.Confirm("Start? It replaces the last "+words.CupKind(tally.Plan)+"'s results.", start)
	} else {
		start()
	}
}

func (w *waiting) addBot() {
	s := w.seating
	if s.view.Setup.Together() {
		s.status.Notice = "Bots only race. Set Play to race first."
		return
	}
	s.status.Report(s.seat.AddBot(w.skill))
}

func (w *waiting) dropLastBot() {
	s := w.seating
	for _, member := range slices.Backward(s.view.Members) {
		if member.Role == room.Bot {
			s.status.Report(s.seat.Remove(member.ID))
			return
		}
	}
}

func (w *waiting) Keys() []ui.Key {
	s := w.seating
	var keys []ui.Key
	settingUp := s.hosting() && !w.gathering()
	switch {
	case settingUp:
		keys = append(keys, ui.Key{Name: "enter", Does: "start"}, menuKey)
		keys = append(keys, w.form.Keys()...)
		if !s.view.Setup.Together() {
			keys = append(keys, ui.Key{Name: "+", Does: "bot"})
		}
	case s.hosting():
		keys = append(keys, ui.Key{Name: "enter", Does: "start now"}, menuKey)
	default:
		keys = append(keys, menuKey)
	}
	keys = append(keys, chatKey, ui.CopyKey)
	if settingUp && s.canRemove() {
		keys = append(keys, removeKey)
	}
	return append(keys, timesKey, ui.HelpKey, ui.BackKey)
}

func (w *waiting) Help() ui.Help {
	if w.seating.display.Abilities.Touch {
		return ui.Help{About: "Send friends the link, or the room's code for Join in their menu. " +
			"Nothing starts until the host says so. To try a race alone, add a bot."}
	}

	inviting := "Send friends the ssh line, or the room's code for Join in their menu. " +
		"Press y to copy the line, or hold Shift (Fn in macOS Terminal) and drag over it. "
	if len(w.invite()) > 1 {
		inviting = "Send friends the link, the ssh line, or the room's code for Join in their menu. " +
			"Press y to copy the link and the line. "
	}
	return ui.Help{About: inviting +
		"Nothing starts until the host presses Enter. " +
		"Tab, Page Up, Page Down and the wheel scroll a long list of racers. " +
		"To try a race alone, add a bot or run the line in a second terminal."}
}
