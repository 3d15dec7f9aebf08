package room

import (
	"crypto/rand"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/scores"
)

// Rematch says which seed the next round has.
type Rematch uint8

// The two choices. From the waiting room, NewSeed is the host's seed if there is one.
const (
	NewSeed Rematch = iota
	SameSeed
)

// seedSource is where a round's seed came from.
type seedSource uint8

const (
	fromServer seedSource = iota // picked at random
	fromHost
	fromLastRound
	fromDaily
	fromGhost
)

// roundSeed is a round's seed, and the facts that decide who may know it.
type roundSeed struct {
	value  games.Seed
	source seedSource
	// daily is set for the seed of a daily that is not over. It stays hidden until
	// that day and its last attempt have ended.
	daily scores.Day
	// forOthers is set if the host chose it in a room that others can enter.
	forOthers bool
}

// hidden reports whether the racers do not know the seed when the round starts.
func (s roundSeed) hidden() bool {
	return s.source == fromServer || s.forOthers || s.daily != 0
}

// PickSeed returns a seed that nobody can guess.
func PickSeed() games.Seed {
	var random [32]byte
	_, _ = rand.Read(random[:]) // It cannot fail.
	return games.NewSeed(random)
}

// nextSeed decides the seed of the round that is about to start.
func (r *room) nextSeed(rematch Rematch, now time.Time) roundSeed {
	game := r.setup.Rules.Game().Info().Name

	switch {
	case r.kind == Daily:
		today := scores.DayOf(now)
		return roundSeed{value: r.lobby.scores.DailySeed(game, today), source: fromDaily, daily: today}
	case r.kind == Ghost:
		seed := roundSeed{value: r.ghost.Run.Seed, source: fromGhost}
		if day := r.ghost.Daily; day != 0 && !r.lobby.scores.DailyOver(game, day) {
			seed.daily = day
		}
		return seed
	case r.setup.Plan.IsCup() && !r.setup.Together:
		return r.nextCupSeed(rematch)
	case r.phase == Results && rematch == SameSeed:
		return roundSeed{value: r.round.seed.value, source: fromLastRound}
	case r.phase == Waiting && r.setup.Seed != "":
		return roundSeed{value: r.setup.Seed, source: fromHost, forOthers: r.kind.Shared()}
	default:
		return roundSeed{value: PickSeed(), source: fromServer}
	}
}

// nextCupSeed uses the host's seed for every round of a cup. The cup after
// that one has random seeds, unless the rematch asks for the same ones.
func (r *room) nextCupSeed(rematch Rematch) roundSeed {
	movesOn := r.phase == Results && r.sheet.table.Over() && rematch == NewSeed
	if r.setup.Seed == "" || movesOn {
		return roundSeed{value: PickSeed(), source: fromServer}
	}
	return roundSeed{value: r.cupSeed(), source: fromHost, forOthers: true}
}

// mayReveal reports whether the round's solution can no longer help anybody.
func (r *room) mayReveal() bool {
	if r.phase != Results {
		return false
	}
	day := r.round.seed.daily
	return day == 0 || r.lobby.scores.DailyOver(r.round.game(), day)
}
