package session

import (
	"errors"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/menu"
)

// offerDetour shows a button in place of a refusal that has a way round, and returns any other as it is.
// That is for a browser. A terminal's command fails, and says what to type.
func (s *stack) offerDetour(c command.Command, refusal error) error {
	if !s.visit.Player.InBrowser() {
		return refusal
	}
	if noSeat, ok := errors.AsType[*room.NoSeatError](refusal); ok {
		s.Push(menu.NewWatchOffer(s.visit, noSeat))
		return nil
	}
	if sealed, ok := errors.AsType[*scores.SealedError](refusal); ok && !s.hasHadTry(sealed.Game) {
		s.offerDailyFirst(c, sealed.Game)
		return nil
	}
	return refusal
}

func (s *stack) offerDailyFirst(c command.Command, game games.Game) {
	daily := command.Command{Verb: command.Daily, Rules: games.Shared(game)}
	play := func() { s.visit.Status.Report(s.enterTry(daily)) }
	open := func() {
		s.Go(c)
		s.refresh() // This is called during a refresh, which has passed the new screen by.
	}
	s.Push(menu.NewSealedReplay(s.visit, c.Run, play, func() bool { return s.hasHadTry(game) }, open))
}
