package command

import (
	"net/url"
	"strings"

	"play.example/warren/games"
	"play.example/warren/internal/scores"
)

// LeaderboardQuery returns what a link must say of a leaderboard besides its name.
// Its keys are the names of the command's flags.
func LeaderboardQuery(l scores.Leaderboard) url.Values {
	query := url.Values{}
	if l.Period != "" && l.Period != l.Periods()[0] {
		query.Set(periodFlag.name, string(l.Period))
	}
	if l.Seed == "" {
		return query
	}

	query.Set(seedFlag.name, string(l.Seed))
	for _, option := range l.Rules.Game().Info().Options[1:] { // The first is the size, which the name has.
		if value := l.Rules.Choices().Value(option); value != option.Default {
			query.Set(option.Name, value)
		}
	}
	return query
}

// LeaderboardFlags spells a LeaderboardQuery for a command line, with a space before each flag.
// It ignores other keys, such as those that chats add to a link.
func LeaderboardFlags(catalog games.Catalog, query url.Values) string {
	var flags strings.Builder
	spell := func(name string) {
		if value := query.Get(name); value != "" {
			flags.WriteString(" --" + name + "='" + strings.ReplaceAll(value, "'", `'"'"'`) + "'")
		}
	}

	spell(periodFlag.name)
	spell(seedFlag.name)
	for _, game := range catalog {
		for _, option := range game.Info().Options[1:] {
			if !option.IsSwitch() {
				spell(option.Name)
			} else if query.Get(option.Name) == games.On {
				flags.WriteString(" --" + option.Name)
			}
		}
	}
	return flags.String()
}
