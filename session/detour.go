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
func (n *navigator) offerDetour(c command.Command, refusal error) error {
	player := n.visit.Player
	// A terminal is told what to type instead.
	if noSeat, ok := errors.AsType[*room.NoSeatError](refusal); ok && player.InBrowser() {
		n.Push(menu.NewWatchOffer(n.visit, noSeat))
		return nil
	}
	// A guest's try opens nothing, since they could come back as someone new.
	sealed, ok := errors.AsType[*scores.SealedError](refusal)
	if ok && !player.Identity.Guest() && !n.usher.hasHadTry(sealed.Game) {
		n.offerDailyFirst(c, sealed.Game)
		return nil
	}
	return refusal
}

func (n *navigator) offerDailyFirst(c command.Command, game games.Game) {
	daily := command.Command{Verb: command.Daily, Rules: games.Shared(game)}
	play := func(onward string) {
		n.visit.Status.Report(n.usher.enterTry(daily))
		if try := n.room(); try != nil && n.usher.isInTry(daily) {
			try.LeadOn(onward)
		}
	}
	n.Push(menu.NewSealedRun(n.visit, c, play, func() bool { return n.usher.hasHadTry(game) }))
}
