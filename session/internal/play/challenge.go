package play

import (
	"errors"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/store"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// recordedRun is 0 for no racer, or one whose run has no replay.
func recordedRun(racer *room.Racer) scores.RunID {
	if racer == nil || racer.Verdict == nil {
		return 0
	}
	return racer.Verdict.Replay
}

// challengeOf turns the viewer's run into a challenge to send. It reports false unless the run has a ghost.
func challengeOf(s *seating) (visit.Challenge, bool) {
	own := s.view.Own()
	if recordedRun(own) == 0 || own.Outcome != room.Finished || s.view.Round.Together() {
		return visit.Challenge{}, false
	}
	return s.Server.ChallengeOf(s.Player, own.Verdict.Replay, s.view.Round.Rules, own.Time), true
}

// challengeBinding copies the challenge, and shows it too, since a clipboard may not work over SSH.
func challengeBinding(s *seating) ui.Binding {
	challenge, ok := challengeOf(s)
	return ui.Key{Name: "v", Does: "challenge", Copies: challenge.String()}.Runs(func() {
		err := s.Server.Scores.Challenges.Keep(s.Player.Identity, challenge.Run)
		if err != nil && !errors.Is(err, store.ErrUnsaved) {
			s.Status.Report(err)
			return
		}
		s.Player.KeepChallenge(challenge)
		s.Status.Copy(s.Player, challenge.String())
		s.Screens.Push(&challengeSheet{Visit: s.Visit, challenge: challenge, ofDaily: s.view.Round.Daily != 0})
	}).If(ok)
}

// challengeSheet shows a challenge with nothing beside it, so that it can be selected by hand.
type challengeSheet struct {
	visit.Visit

	challenge visit.Challenge
	ofDaily   bool
	note      string
}

func (c *challengeSheet) Refresh() {
	c.Clock.WakeOnChange(&c.Server.Scores.Changed)
	c.note = "They race your ghost on the same board, and can send one back."
	switch {
	case c.ofDaily:
		c.note = "They play their own try at the daily first, and then race your ghost."
	case !c.Server.Scores.OffersReplay(c.challenge.Run, c.Player.Identity):
		c.note = "It opens when this cup is over, since the board would give the seed away."
	}
}

func (c *challengeSheet) Update(in ui.Input) {
	switch {
	case in.IsBack() || in.Key == "enter":
		c.Screens.Back()
	case in.Key == ui.CopyKey.Name:
		c.Status.Copy(c.Player, c.challenge.String())
	}
}

func (c *challengeSheet) Draw(window frame.Area) ui.Page {
	theme := c.Display.Theme
	width, height := c.Display.TextWidth(), c.Display.BodySize().Y
	line := ui.Centred(c.challenge.Invite.After(c.challenge.Dare, width, theme.Accent))
	heading := ui.Centred([]ui.Text{{Words: "Send this to a friend:", Style: ui.Bold}})
	note := ui.Centred(ui.Text{Words: c.note}.Wrap(width))
	ui.FitAll(height, line, heading, note)

	page := ui.Stack{heading, line, note}.Spaced(height).DrawPage(window, width)
	window.NoteProse()
	page.Title = "Your challenge"
	return page
}

func (c *challengeSheet) Keys() []ui.Key {
	return []ui.Key{ui.Copying(c.challenge.String()), ui.HelpKey, ui.BackKey}
}

func (*challengeSheet) Help() ui.Help {
	return ui.Help{About: "A ghost makes your moves again, each when you did. " +
		"Your news tells you who has beaten it, and who has sent a challenge back."}
}
