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
		ofDaily := s.view.Round.Daily != 0
		s.Screens.Push(s.NewScreen(func() visit.Outline { return challengeSheet(s.Visit, challenge, ofDaily) }))
	}).If(ok)
}

// challengeSheet shows a challenge with nothing beside it, so that it can be selected by hand.
func challengeSheet(v visit.Visit, challenge visit.Challenge, ofDaily bool) visit.Outline {
	v.Clock.WakeOnChange(&v.Server.Scores.Changed)
	what := "They race your ghost on the same board, and can send one back."
	switch {
	case ofDaily:
		what = "They play their own try at the daily first, and then race your ghost."
	case !v.Server.Scores.OffersReplay(challenge.Run, v.Player.Identity):
		what = "It opens when this cup is over, since the board would give the seed away."
	}

	return visit.Outline{
		Title: "Your challenge",
		About: "A ghost makes your moves again, each when you did. " +
			"Your news tells you who has beaten it, and who has sent a challenge back.",
		Keys: ui.Bindings{v.Copying(challenge.String()), ui.Key{Name: "enter"}.Runs(v.Screens.Back)},
		Draw: func(window frame.Area) ui.Page {
			width, height := v.Display.TextWidth(), v.Display.BodySize().Y
			line := ui.Centred(challenge.Invite.After(challenge.Dare, width, v.Display.Theme.Accent))
			heading := ui.Centred([]ui.Text{{Words: "Send this to a friend:", Style: ui.Bold}})
			note := ui.Centred(ui.Text{Words: what}.Wrap(width))
			ui.FitAll(height, line, heading, note)

			window.NoteProse()
			return ui.Stack{heading, line, note}.Spaced(height).DrawPage(window, width)
		},
	}
}
