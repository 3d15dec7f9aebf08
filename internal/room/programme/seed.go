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
func (p *Programme) nextSeed(rematch Rematch, now time.Time) round.Seed {
	game := p.setup.Rules.Game().Info().Name
	switch {
	case p.Terms.Daily:
		today := scores.DayOf(now)
		return round.Seed{Value: p.dailies.Seed(game, today), Source: round.FromDaily, Daily: today}
	case p.Terms.Ghost != nil:
		seed := round.Seed{Value: p.Terms.Ghost.Run.Seed, Source: round.FromGhost}
		if day := p.Terms.Ghost.Daily; day != 0 && !p.dailies.Over(game, day) {
			seed.Daily = day
		}
		return seed
	case p.setup.isCup():
		return p.nextCupSeed(rematch)
	case p.phase == Results && rematch == SameSeed:
		return round.Seed{Value: p.round.Plan().Seed.Value, Source: round.FromLastRound}
	case p.phase == Waiting && p.setup.Seed != "":
		return round.Seed{Value: p.setup.Seed, Source: round.FromHost, ForOthers: p.Terms.Shared}
	}
	return round.Seed{Value: round.PickSeed(), Source: round.FromServer}
}

// nextCupSeed uses the host's seed for every round of a cup. The cup after
// that one has random seeds, unless the rematch asks for the same ones.
func (p *Programme) nextCupSeed(rematch Rematch) round.Seed {
	movesOn := p.phase == Results && p.Sheet().IsFinal() && rematch == NewSeed
	if p.setup.Seed == "" || movesOn {
		return round.Seed{Value: round.PickSeed(), Source: round.FromServer}
	}

	number := 1
	if p.Sheet().GoesOn(p.setup.Plan) {
		number += p.Sheet().Played()
	}
	numbered := games.Seed(fmt.Sprintf("%s-%d", p.setup.Seed, number))
	return round.Seed{Value: numbered, Source: round.FromHost, ForOthers: true}
}

func (p *Programme) cupNeedsSeed() bool {
	isBeingPlayed := p.Sheet().Played() > 0 || p.setup.Way.Traits().Scored
	return p.setup.Seed != "" && isBeingPlayed && p.Sheet().Plan().IsCup() && !p.Sheet().IsFinal()
}
