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
func (n *navigator) offerDetour(c command.Command, refusal error) error {
	if !n.visit.Player.InBrowser() {
		return refusal
	}
	if noSeat, ok := errors.AsType[*room.NoSeatError](refusal); ok {
		n.Push(menu.NewWatchOffer(n.visit, noSeat))
		return nil
	}
	if sealed, ok := errors.AsType[*scores.SealedError](refusal); ok && !n.usher.hasHadTry(sealed.Game) {
		n.offerDailyFirst(c, sealed.Game)
		return nil
	}
	return refusal
}

func (n *navigator) offerDailyFirst(c command.Command, game games.Game) {
	daily := command.Command{Verb: command.Daily, Rules: games.Shared(game)}
	play := func() { n.visit.Status.Report(n.usher.enterTry(daily)) }
	open := func() {
		n.Go(c)
		n.refresh() // This is called during a refresh, which has passed the new screen by.
	}
	n.Push(menu.NewSealedReplay(n.visit, c.Run, play, func() bool { return n.usher.hasHadTry(game) }, open))
}
