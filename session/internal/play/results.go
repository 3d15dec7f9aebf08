package play

import (
	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

var optionsKey = ui.Key{Name: "o", Does: "options"}

// results is the screen that takes the viewer's keys once a round has ended.
type results struct {
	seating *seating
	board   *board
	recap   recap
	curtain curtain
	reply   reply

	keys     ui.Bindings
	company  visit.Company
	share    visit.Share
	hasShare bool
}

func newResults(s *seating, b *board) *results {
	recap := recap{seating: s, board: b, cheer: cheer{display: s.Display, clock: s.Clock}, choice: -1}
	return &results{seating: s, board: b, recap: recap, reply: reply{seating: s}}
}

// noteEnd is called for a player who has seen the round end. They stay on the board for a moment.
func (r *results) noteEnd() {
	s := r.seating
	if _, asking := s.Status.Prompt.(*ui.Confirmation); asking {
		s.Status.Prompt = nil // it was about a run that is over
	}
	r.curtain.raise(s.Clock.Now, !s.view.Kind.Alone || s.view.Own().Outcome == room.Finished && !s.restart.usesMouse)
}

func (r *results) Refresh() {
	s := r.seating
	r.curtain.refresh(s.Clock)
	if !s.view.StartsAt.IsZero() {
		s.Clock.WakeEachSecond(s.view.StartsAt)
	}

	r.reply.deliver()
	r.company = companyFor(s)
	var toSend visit.Invite
	r.share, r.hasShare = s.verdict.share()
	if r.hasShare {
		s.Player.KeepShare(r.share)
		toSend = append(visit.Invite{r.share.Boast()}, r.share.Invite...)
	}
	if r.reply.to != nil {
		toSend = append(visit.Invite{r.reply.sent.Dare}, r.reply.sent.Invite...)
	}

	if r.curtain.isUp || s.view.Round.Together() { // A team's recap comes from its board.
		r.board.Refresh()
	}
	if !r.curtain.isUp {
		r.recap.refresh(r.reply.note(), toSend)
	}
	r.keys = r.bindings()
}

func (r *results) Update(in ui.Input) {
	s := r.seating
	if index, clicked := in.Chosen(); clicked && !r.curtain.isUp {
		r.recap.choose(index)
	}

	const page = 10
	switch {
	case in.Key == "enter" && s.Clock.Now.Sub(r.curtain.endedAt) <= enterGuard:
	case pressesBoard(in) && r.curtain.isUp && s.restart.takesClicks():
		s.restart.click(in.Click, r.curtain.endedAt)
	case r.keys.Press(in):
	case r.curtain.isUp:
		r.board.watch(in)
	case in.RowsMoved(page) != 0:
		r.recap.scroll(in.RowsMoved(page))
	}
}

// hurry lets Enter skip the wait for the recap. In a solo game it always starts the next one instead.
func (r *results) hurry() ui.Binding {
	waits := r.curtain.isFalling() && r.seating.view.Kind.Again != room.NewBoard
	return ui.Key{Name: "enter", Does: "results"}.Runs(r.curtain.drop).If(waits)
}

// bindings begin with what a newcomer needs most, since a narrow footer drops the last.
func (r *results) bindings() ui.Bindings {
	s := r.seating
	view := &s.view
	overRecap := func(ask func()) func() {
		return func() {
			r.curtain.drop()
			ask()
		}
	}
	swap := ui.Key{Name: raceview.BoardKey, Does: "board"}
	if r.curtain.isUp {
		swap.Does = "results"
	}
	// While a reply is owed the rival gets one try at an unseen board, and so does the sender.
	canRetry := view.IsHost() && !endedCupRound(view) && view.ReplyTo == nil
	// To configure the room brings everyone back to its waiting room.
	backToOptions := triesWith(s.Status, s.seat.Host.Configure, view.Setup, "")

	return ui.Bindings{
		r.hurry(),
		nextBinding(s, &r.reply),
		visit.JoinKey.Runs(func() { s.Screens.Go(r.company.Join) }).If(r.company.Sentence != ""),
		r.recap.cupBinding().If(!r.curtain.isUp),
		r.copyBinding(),
		challengeBinding(s),
		swap.Runs(r.curtain.swap),
		chatKey.Runs(overRecap(s.chat.ask)).If(view.Kind.Shared),
		optionsKey.Runs(backToOptions).If(view.Kind.Shared && view.IsFullHost()),
		ui.Binding{Key: menuKey}.If(s.hasMenu()),
		ui.Key{Name: "r", Does: "retry"}.Runs(triesWith(s.Status, s.seat.Host.Start, room.SameSeed, "")).If(canRetry),
		r.replayBinding(),
		timesKey.Runs(s.openLeaderboard),
		removeKey.Runs(overRecap(s.removal.ask)).If(s.removal.isPossible()),
		r.followBinding(),
	}
}

// copyBinding copies a daily's line, or else the way to the room's results.
func (r *results) copyBinding() ui.Binding {
	s := r.seating
	if r.hasShare {
		return s.Copying(r.share.String())
	}
	hasNoCommand := s.Player.InBrowser() && s.view.Kind.Hosted
	if !hasNoCommand && !endedCupRound(&s.view) {
		return ui.Binding{}
	}
	binding := s.Copying(s.waysToResults().String())
	binding.Does = s.Display.Wording(binding.Does, "copy results")
	return binding.ListedIf(hasNoCommand || endedCup(&s.view))
}

// replayBinding plays a race, or else the team's run, which watchers can see too, or the viewer's.
func (r *results) replayBinding() ui.Binding {
	s := r.seating
	key := ui.Key{Name: "p", Does: "replay"}
	if !s.view.Kind.Alone && !s.view.Round.Together() {
		return key.Runs(func() { s.Screens.ReplayRace(s.view, r.recap.chosen()) })
	}
	run := recordedRun(&s.view.Round.Racers[0])
	return key.Runs(func() { s.Screens.Go(command.Command{Verb: command.Replay, Run: run}) }).If(run != 0)
}

func (r *results) followBinding() ui.Binding {
	return ui.Binding{Key: followKey}.If(r.curtain.isUp && r.board.camera.canFollow())
}

func (r *results) Keys() []ui.Key {
	if hurry := r.hurry(); hurry.Do != nil {
		return ui.Bindings{hurry, {Key: timesKey}, r.followBinding()}.Footer()
	}
	return r.keys.Footer()
}

func (r *results) Draw(window frame.Area) ui.Page {
	s := r.seating
	var page ui.Page
	if r.curtain.isUp {
		page = r.drawBoard(window)
	} else {
		page = r.recap.draw(window)
	}

	startsSoon := !s.view.StartsAt.IsZero() && !r.curtain.isFalling()
	if !r.curtain.isUp && !s.view.Kind.Alone || startsSoon || isSatOut(&s.view) {
		page.Status = whatComesNext(s, &r.reply)
	}
	page.Status = withCompany(page.Status, r.company, s.Display)
	return page
}

func (r *results) drawBoard(window frame.Area) ui.Page {
	s := r.seating
	page := r.board.Draw(window)
	if note := r.reply.note(); note.Words != "" && !s.verdict.unsaved() {
		page.Status = note.Clipped(s.Display.TextWidth())
	}
	if s.restart.takesClicks() {
		page.Body.OnClick(frame.Action{Kind: frame.PointAtBoard})
	}
	return page
}

func (r *results) Help() ui.Help {
	s := r.seating
	if s.view.Round.Together() {
		return ui.Help{About: "Each percentage is that player's part of the team's work. " +
			"A time counts for the main leaderboard if two or more played, all from the start, " +
			"on a random board, with no hint and no life lost."}
	}

	help := ui.Help{About: "A time counts for the main leaderboard if it is your first try at a random board " +
		"of a named size, with default rules, no bot or ghost, no hint and no mine hit. " +
		"Most other times are ranked among those on the same seed, which is the name of the board."}
	if endedCupRound(&s.view) {
		help.About = howItRanks(s.view.Tally.Plan) +
			"To share the standings, " + s.Display.CopyAdvice() + ": " + s.waysToResults().InSentence()
	}
	if s.view.Kind.Rolls {
		help.About = quickHelp + help.About
	}
	help.About = standInHelp(&s.view) + help.About
	if !r.curtain.isUp && r.recap.showsCup() {
		help.Keys = []ui.Key{{Name: "up/down", Does: "scroll the standings"}}
	} else if !r.curtain.isUp && !s.view.Kind.Alone {
		help.Keys = []ui.Key{{Name: "up/down", Does: "choose a racer, to see their run, board and replay"}}
	}
	return help
}
