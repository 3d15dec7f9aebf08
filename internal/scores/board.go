package scores

import (
	"time"

	"play.example/warren/games"
)

// Day counts UTC days from 1970.
type Day int32

// DayOf returns the UTC day of t.
func DayOf(t time.Time) Day { return Day(t.Unix() / (24 * 60 * 60)) }

// Start returns the day's first moment.
func (d Day) Start() time.Time { return time.Unix(int64(d)*24*60*60, 0).UTC() }

func (d Day) String() string { return d.Start().Format(time.DateOnly) }

func (d Day) monday() Day { return d - (d+3)%7 } // day 0 was a Thursday

// Kind says what a board counts.
type Kind uint8

// The kinds of board.
const (
	Times Kind = iota // first sights or, with a seed, every finish on that seed
	Daily
	Races
)

// Period is the stretch of time that a board covers.
type Period string

// The periods. First-sight boards have the first three, and dailies Today and Yesterday.
const (
	AllTime   Period = "all"
	Week      Period = "week"
	Today     Period = "today"
	Yesterday Period = "yesterday"
)

// Leaderboard names a leaderboard.
type Leaderboard struct {
	Kind   Kind
	Rules  games.Rules // for Daily and Races, any rules of the game
	Seed   games.Seed
	Period Period // empty for the first of Periods
	// SeedOf stands in for a Seed that is still hidden: it is the seed of that run.
	SeedOf RunID
}

// OnSeed reports whether the board is that of one seed.
func (b Leaderboard) OnSeed() bool { return b.Seed != "" || b.SeedOf != 0 }

// Name returns the board's name as the leaderboard command takes it.
func (b Leaderboard) Name() string {
	switch b.Kind {
	case Daily:
		return "daily/" + string(b.Rules.Game().Info().Name)
	case Races:
		return "races/" + string(b.Rules.Game().Info().Name)
	default:
		return b.Rules.Category().Name
	}
}

// Periods returns the periods that the board has.
func (b Leaderboard) Periods() []Period {
	switch {
	case b.Kind == Daily:
		return []Period{Today, Yesterday}
	case b.Kind == Times && !b.OnSeed():
		return []Period{AllTime, Today, Week}
	}
	return []Period{AllTime}
}

// Leaderboards lists every board that needs no seed.
func Leaderboards(catalog games.Catalog) []Leaderboard {
	var boards []Leaderboard
	for _, g := range catalog {
		for _, choices := range g.Info().Ranked {
			if rules, err := g.Rules(choices); err == nil {
				boards = append(boards, Leaderboard{Rules: rules})
			}
		}
	}
	for _, kind := range []Kind{Daily, Races} {
		for _, g := range catalog {
			boards = append(boards, Leaderboard{Kind: kind, Rules: games.Shared(g)})
		}
	}
	return boards
}

// boardKey is a Leaderboard with its period fixed to a date, so a new day or week
// simply looks up a board that does not exist yet.
type boardKey struct {
	rules games.Rules
	seed  games.Seed
	daily bool
	first Day // of the period
	days  Day // 0 for all time
}

func (b Leaderboard) key(today Day) boardKey {
	k := boardKey{rules: b.Rules, seed: b.Seed, daily: b.Kind == Daily}
	switch {
	case b.Period == Yesterday:
		k.first, k.days = today-1, 1
	case b.Period == Today, k.daily:
		k.first, k.days = today, 1
	case b.Period == Week:
		k.first, k.days = today.monday(), 7
	}
	return k
}

// over reports whether nobody can ask for the board any more.
func (k boardKey) over(today Day) bool {
	if k.daily {
		today--
	}
	return k.days > 0 && k.first+k.days <= today
}
