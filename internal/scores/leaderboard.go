package scores

import (
	"slices"
	"strings"

	"play.example/warren/games"
)

// TeamPrefix takes the place of the game in the name of a leaderboard of teams.
const TeamPrefix = "coop/"

// Kind says what a leaderboard counts.
type Kind uint8

// The kinds of leaderboard.
const (
	Times Kind = iota // a main leaderboard or, with a seed, every finish on that seed
	Daily
	Races
)

// Period is the stretch of time that a leaderboard covers.
type Period string

// The periods. Main leaderboards have the first three, and dailies Today and Yesterday.
const (
	AllTime   Period = "all"
	Week      Period = "week"
	Today     Period = "today"
	Yesterday Period = "yesterday"
)

// Leaderboard says which leaderboard is meant. Scores.Read gives its rows.
type Leaderboard struct {
	Kind   Kind
	Rules  games.Rules // for Daily and Races, any rules of the game
	Seed   games.Seed
	Period Period // empty for the first of Periods
	// SeedOf stands in for a Seed that is still hidden: it is the seed of that run.
	SeedOf RunID
	// Together is set for a leaderboard of Times that ranks teams.
	Together bool
}

// OnSeed reports whether the leaderboard is that of one seed.
func (l Leaderboard) OnSeed() bool { return l.Seed != "" || l.SeedOf != 0 }

// Name returns the leaderboard's name as the leaderboard command takes it.
func (l Leaderboard) Name() string {
	switch {
	case l.Together:
		_, size, _ := strings.Cut(l.Rules.Category().Name, "/")
		return TeamPrefix + size
	case l.Kind == Daily:
		return "daily/" + string(l.Rules.Game().Info().Name)
	case l.Kind == Races:
		return "races/" + string(l.Rules.Game().Info().Name)
	default:
		return l.Rules.Category().Name
	}
}

// Title returns the name together with the options that set the leaderboard apart.
func (l Leaderboard) Title() string {
	if l.Kind != Times {
		return l.Name()
	}
	category := l.Rules.Category()
	category.Name = l.Name()
	return category.String()
}

// Periods returns the periods that the leaderboard has.
func (l Leaderboard) Periods() []Period {
	switch {
	case l.Kind == Daily:
		return []Period{Today, Yesterday}
	case l.Kind == Times && !l.OnSeed():
		return []Period{AllTime, Today, Week}
	}
	return []Period{AllTime}
}

// Leaderboards lists every leaderboard that needs no seed.
func Leaderboards(catalog games.Catalog) []Leaderboard {
	var leaderboards []Leaderboard
	for _, g := range catalog {
		for _, choices := range g.Info().Ranked {
			if rules, err := g.Rules(choices); err == nil {
				leaderboards = append(leaderboards, Leaderboard{Rules: rules})
			}
		}
	}

	for _, solo := range slices.Clone(leaderboards) {
		if games.CanShare(solo.Rules) {
			leaderboards = append(leaderboards, Leaderboard{Rules: solo.Rules, Together: true})
		}
	}

	for _, kind := range []Kind{Daily, Races} {
		for _, g := range catalog {
			leaderboards = append(leaderboards, Leaderboard{Kind: kind, Rules: games.Shared(g)})
		}
	}
	return leaderboards
}
