package play

import (
	"errors"

	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// reply sends a challenge back after a race against a ghost, in two rooms: it begins
// on the results of that race, and is delivered from those of a game for one.
type reply struct {
	seating *seating

	// These are set once the round's run has been offered to the rival's news.
	to      *players.Player
	sent    visit.Challenge // for its player to send by hand too
	refusal error
}

// canBegin reports whether the viewer has raced the ghost of somebody else. Giving up without a move is no race.
func (r *reply) canBegin() bool {
	s := r.seating
	ghost := s.view.Round.Ghost
	if ghost == nil || s.view.Own().Verdict == nil {
		return false
	}
	return !ghost.Player.Deleted() && !ghost.Player.SamePerson(s.Player.Identity)
}

func (r *reply) begin() {
	s := r.seating
	rival := s.view.Round.Ghost.Player
	s.Status.ShowTip("Set a time for " + rival.Name().String() + " to beat.")
	s.Screens.Reply(rival, s.view.Round.Rules)
}

// deliver sends the viewer's run, if a reply is owed and the run has a ghost.
func (r *reply) deliver() {
	s := r.seating
	if s.view.ReplyTo == nil {
		return
	}
	challenge, ok := challengeOf(s)
	if !ok {
		return
	}

	r.to = s.view.ReplyTo
	r.sent = challenge
	s.seat.OweReply(nil)
	s.Player.KeepChallenge(challenge)
	err := s.Server.Archive.News.SendBack(s.Player.Identity, r.to, challenge.Run)
	if !errors.Is(err, store.ErrUnsaved) {
		r.refusal = err
	}
}

// note says what has become of the reply. It is empty for a round that was none.
func (r *reply) note() ui.Text {
	s := r.seating
	theme := s.Display.Theme
	switch {
	case r.refusal != nil:
		return ui.Text{Words: "Not sent to " + r.to.Name().String() + ": " + r.refusal.Error() + ".", Style: theme.Bad}
	case r.to != nil:
		return ui.Text{Words: "Sent! It is in " + r.to.Name().String() + "'s news.", Style: theme.Good}
	case s.view.ReplyTo != nil && !s.view.CameFirst():
		return ui.Text{Words: "Your next finish goes to " + s.view.ReplyTo.Name().String() + ".", Style: ui.Bold}
	}
	return ui.Text{}
}
