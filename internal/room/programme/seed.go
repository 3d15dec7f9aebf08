package programme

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
func (p *Planner) nextSeed(after Bulletin, rematch Rematch, now time.Time) round.Seed {
	game := p.setup.Rules.Game().Info().Name
	switch {
	case p.terms.Daily:
		today := scores.DayOf(now)
		return round.Seed{Value: p.dailies.Seed(game, today), Source: round.FromDaily, Daily: today}
	case p.Ghost != nil:
		seed := round.Seed{Value: p.Ghost.Run.Seed, Source: round.FromGhost}
		if day := p.Ghost.Daily; day != 0 && !p.dailies.Over(game, day) {
			seed.Daily = day
		}
		return seed
	case p.setup.isCup():
		return p.nextCupSeed(after, rematch)
	case after.phase == Results && rematch == SameSeed:
		return round.Seed{Value: after.round.Plan().Seed.Value, Source: round.FromLastRound}
	case after.phase == Waiting && p.setup.Seed != "":
		return round.Seed{Value: p.setup.Seed, Source: round.FromHost, ForOthers: p.terms.Shared}
	}
	return round.Seed{Value: round.PickSeed(), Source: round.FromServer}
}

// nextCupSeed uses the host's seed for every round of a cup. The cup after
// that one has random seeds, unless the rematch asks for the same ones.
func (p *Planner) nextCupSeed(after Bulletin, rematch Rematch) round.Seed {
	movesOn := after.phase == Results && after.sheet.IsFinal() && rematch == NewSeed
	if p.setup.Seed == "" || movesOn {
		return round.Seed{Value: round.PickSeed(), Source: round.FromServer}
	}

	number := 1
	if after.sheet.GoesOn(p.setup.Plan) {
		number += after.sheet.Played()
	}
	numbered := games.Seed(fmt.Sprintf("%s-%d", p.setup.Seed, number))
	return round.Seed{Value: numbered, Source: round.FromHost, ForOthers: true}
}
