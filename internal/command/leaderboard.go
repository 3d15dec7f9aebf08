package command

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/scores"
)

// PageRows is the number of rows on each page that --page counts.
const PageRows = 100

// leaderboardRequest is what a line's flags say of the leaderboard that it wants.
type leaderboardRequest struct {
	catalog games.Catalog
	choices games.Choices // of any game
	seed    games.Seed
}

// read puts a leaderboard together from its name and its period, either of which may be empty.
func (r leaderboardRequest) read(name, period string) (scores.Leaderboard, error) {
	if name == "" && r.seed == "" && period == "" {
		return scores.Leaderboard{}, nil // the player gets the leaderboard of their last game
	}
	leaderboard, err := r.find(strings.ToLower(cmp.Or(name, string(r.catalog[0].Info().Name))))
	if err != nil {
		return leaderboard, err
	}
	leaderboard.Seed = r.seed
	leaderboard.Period = scores.Period(strings.ToLower(period))
	if leaderboard.Kind == scores.Daily && leaderboard.Period == scores.AllTime {
		leaderboard.Period = scores.Today
	}

	switch {
	case leaderboard.Kind != scores.Times && leaderboard.Seed != "":
		err = fmt.Errorf("%s is not ranked by seed: leave out --seed", leaderboard.Name())
	case leaderboard.Kind == scores.Times && leaderboard.Seed == "" && !leaderboard.Rules.Category().Standard:
		err = fmt.Errorf("%s is ranked only by seed: add --seed SEED", leaderboard.Title())
	case leaderboard.Period != "" && !slices.Contains(leaderboard.Periods(), leaderboard.Period):
		err = fmt.Errorf("this leaderboard has no period %q: choose from %v", period, leaderboard.Periods())
	}
	return leaderboard, err
}

// find reads a name such as daily/maze, or GAME/SIZE for a leaderboard of times.
func (r leaderboardRequest) find(name string) (scores.Leaderboard, error) {
	var known []string
	for _, leaderboard := range scores.Leaderboards(r.catalog) {
		if leaderboard.Kind != scores.Times && leaderboard.Name() == name {
			return leaderboard, nil
		}
		known = append(known, leaderboard.Name())
	}

	gameName, size, _ := strings.Cut(name, "/")
	if gameName+"/" == scores.TeamPrefix {
		return r.findForTeams(size)
	}
	game, err := r.catalog.Find(gameName)
	if err != nil {
		return scores.Leaderboard{}, unknownLeaderboardError(name, known)
	}
	rules, err := game.Rules(r.choicesWithSize(game, size))
	return scores.Leaderboard{Rules: rules}, err
}

// unknownLeaderboardError offers the known names that contain what was typed, or all of them if none does.
func unknownLeaderboardError(typed string, known []string) error {
	offered := lists.Where(known, func(name string) bool { return strings.Contains(name, typed) })
	if len(offered) == 0 {
		offered = known
	}
	return fmt.Errorf("no leaderboard %.40q: choose %s", typed, strings.Join(offered, ", "))
}

// findForTeams returns the leaderboard of teams at a size of the first game that a team can play.
func (r leaderboardRequest) findForTeams(size string) (scores.Leaderboard, error) {
	game := lists.First(r.catalog, func(game games.Game) bool { return games.CanShare(games.Default(game)) })
	if game == nil {
		return scores.Leaderboard{}, errors.New("this server has no game for teams: leave out the leaderboard's name")
	}

	rules, err := game.Rules(r.choicesWithSize(game, size))
	if err != nil {
		return scores.Leaderboard{}, err
	}
	leaderboard := scores.Leaderboard{Rules: rules, Together: true}
	if !games.CanShare(rules) {
		usual := scores.Leaderboard{Rules: games.Default(game), Together: true}
		return leaderboard, fmt.Errorf("teams cannot play %s: choose one such as %s", rules.Category(), usual.Name())
	}
	return leaderboard, nil
}

// choicesWithSize returns the given options that belong to a game, together with a size.
// The size may end in the name of a switch, as "expert-classic" does.
func (r leaderboardRequest) choicesWithSize(game games.Game, size string) games.Choices {
	options := game.Info().Options
	choices := games.Choices{}
	for _, option := range options {
		if typed, given := r.choices[option.Name]; given {
			choices[option.Name] = typed
		}
		suffix := "-" + option.Name
		if option.IsSwitch() && strings.HasSuffix(size, suffix) {
			choices[option.Name] = games.On
			size = strings.TrimSuffix(size, suffix)
		}
	}

	sizeOption := options[0]
	choices[sizeOption.Name] = size
	return choices
}
