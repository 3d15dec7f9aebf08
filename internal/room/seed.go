package room

import (
	"fmt"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/scores"
)

// Rematch says which seed the next round has.
type Rematch uint8

// The two choices. From the waiting room, NewSeed is the host's seed if there is one.
const (
	NewSeed Rematch = iota
	SameSeed
)

// nextSeed decides the seed of the round that is about to start.
func (r *room) nextSeed(rematch Rematch, now time.Time) round.Seed {
	game := r.setup.Rules.Game().Info().Name
	hostsSeed := r.setup.Seed
	// A cup uses the host's seed for every round. The cup after it has random ones, unless the rematch asks for the same.
	cupMovesOn := r.phase == Results && r.sheet.IsFinal() && rematch == NewSeed

	switch {
	case r.kind.Daily:
		today := scores.DayOf(now)
		return round.Seed{Value: r.lobby.dailies.Seed(game, today), Source: round.FromDaily, Daily: today}
	case r.ghost != nil:
		seed := round.Seed{Value: r.ghost.Run.Seed, Source: round.FromGhost}
		if day := r.ghost.Daily; day != 0 && !r.lobby.dailies.Over(game, day) {
			seed.Daily = day
		}
		return seed
	case r.setup.isCup() && hostsSeed != "" && !cupMovesOn:
		number := 1
		if r.sheet.GoesOn(r.setup.Plan) {
			number += r.sheet.Played()
		}
		numbered := games.Seed(fmt.Sprintf("%s-%d", hostsSeed, number))
		return round.Seed{Value: numbered, Source: round.FromHost, ForOthers: true}
	case r.setup.isCup():
	case r.phase == Results && rematch == SameSeed:
		return round.Seed{Value: r.round.Plan().Seed.Value, Source: round.FromLastRound}
	case r.phase == Waiting && hostsSeed != "":
		return round.Seed{Value: hostsSeed, Source: round.FromHost, ForOthers: r.kind.Shared}
	}
	return round.Seed{Value: round.PickSeed(), Source: round.FromServer}
}
