package scores

import (
	"fmt"
	"net/url"

	"play.example/warren/games"
	"play.example/warren/internal/store"
)

// runRules are a run's rules. Its two fields differ for a run of an earlier version of its
// game: it replays as it was played, and keeps its rows on the leaderboards of
// today's version, so that a new version empties no leaderboard and hides no run.
//
// They are not unique.Handles, as unique.Make can wait for a whole garbage collection.
type runRules struct {
	played games.Rules // what its moves mean, and what is stored
	rules  games.Rules // whose leaderboards it is on
}

// rulesOfRun finds the leaderboards for a run. Settings that today's version does not
// offer keep leaderboards of their own.
func rulesOfRun(catalog games.Catalog, played games.Rules) runRules {
	own := runRules{played: played, rules: played}

	info := played.Game().Info()
	latest, err := catalog.Find(string(info.Name))
	if err != nil || latest.Info().Version == info.Version {
		return own
	}
	rules, err := latest.Rules(played.Choices())
	if err != nil {
		return own
	}
	return runRules{played: played, rules: rules}
}

// spellRules gives rules as they are stored: the game, its version, and its choices as a URL query.
func spellRules(r games.Rules) string {
	choices := url.Values{}
	for name, value := range r.Choices() {
		choices.Set(name, value)
	}
	info := r.Game().Info()
	return fmt.Sprintf("%s %d %s", info.Name, info.Version, choices.Encode())
}

// readRules reads what spellRules wrote.
func readRules(catalog games.Catalog, spelt string) (games.Rules, error) {
	var name games.Name
	var version int
	var query string
	if _, err := fmt.Sscanf(spelt, "%s %d %s", &name, &version, &query); err != nil {
		return nil, store.Damaged("the rules %q make no sense: %w", spelt, err)
	}
	values, err := url.ParseQuery(query)
	if err != nil {
		return nil, store.Damaged("the rules %q make no sense: %w", spelt, err)
	}

	choices := games.Choices{}
	for option := range values {
		choices[option] = values.Get(option)
	}

	game, found := catalog.FindVersion(name, version)
	if !found {
		return nil, missingVersion(catalog, name, version)
	}
	rules, err := game.Rules(choices)
	if err != nil {
		return nil, fmt.Errorf("it has runs under the rules %q, which this server does not offer (%w). "+
			"Use the release that wrote it", spelt, err)
	}
	return rules, nil
}

func missingVersion(catalog games.Catalog, name games.Name, version int) error {
	latest, err := catalog.Find(string(name))
	if err != nil {
		return unknownGame(name)
	}
	if has := latest.Info().Version; version > has {
		return fmt.Errorf("it was written by a newer Warren, with version %d of the game %q, "+
			"and this one has version %d. Upgrade this server", version, name, has)
	}
	return fmt.Errorf("it has runs of version %d of the game %q, whose rules this server has dropped. "+
		"Use a release that keeps them", version, name)
}

func unknownGame(name games.Name) error {
	return fmt.Errorf("it has results of the game %q, which this server does not have. Use a release that has it", name)
}
