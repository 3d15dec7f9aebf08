package command

import (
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

const maxPage = 1_000_000

func (p *parser) readPage(typed string) (err error) {
	p.command.Page, err = parseCount("page", typed, maxPage)
	return err
}

// readPeriod only keeps the word, because the leaderboard decides which periods there are.
func (p *parser) readPeriod(typed string) error {
	p.period = typed
	return nil
}

// readLeaderboard puts a leaderboard together from its name and the flags.
func (p *parser) readLeaderboard(name string) error {
	if p.command.Page == 0 {
		p.command.Page = 1
	}
	if name == "" && p.command.Seed == "" && p.period == "" {
		return nil // the player gets the leaderboard of their last game
	}
	if name == "" {
		name = string(p.catalog[0].Info().Name)
	}

	leaderboard, err := p.findLeaderboard(strings.ToLower(name))
	if err != nil {
		return err
	}
	leaderboard.Seed = p.command.Seed
	leaderboard.Period = scores.Period(strings.ToLower(p.period))
	if leaderboard.Kind == scores.Daily && leaderboard.Period == scores.AllTime {
		leaderboard.Period = scores.Today
	}

	p.command.Leaderboard = leaderboard
	return p.checkSeedAndPeriod(leaderboard)
}

func (p *parser) checkSeedAndPeriod(leaderboard scores.Leaderboard) error {
	switch {
	case leaderboard.Kind != scores.Times && leaderboard.Seed != "":
		return fmt.Errorf("%s is not ranked by seed: leave out --seed", leaderboard.Name())
	case leaderboard.Kind == scores.Times && leaderboard.Seed == "" && !leaderboard.Rules.Category().Standard:
		return fmt.Errorf("%s is ranked only by seed: add --seed SEED", leaderboard.Title())
	case leaderboard.Period != "" && !slices.Contains(leaderboard.Periods(), leaderboard.Period):
		return fmt.Errorf("this leaderboard has no period %q: choose from %v", p.period, leaderboard.Periods())
	}
	return nil
}

// findLeaderboard reads a name such as daily/maze, or GAME/SIZE for a leaderboard of times.
func (p *parser) findLeaderboard(name string) (scores.Leaderboard, error) {
	var known []string
	for _, leaderboard := range scores.Leaderboards(p.catalog) {
		if leaderboard.Kind != scores.Times && leaderboard.Name() == name {
			return leaderboard, nil
		}
		known = append(known, leaderboard.Name())
	}

	gameName, size, _ := strings.Cut(name, "/")
	if gameName+"/" == scores.TeamPrefix {
		return p.findTeamLeaderboard(size)
	}
	game, err := p.catalog.Find(gameName)
	if err != nil {
		return scores.Leaderboard{}, unknownLeaderboardError(name, known)
	}
	rules, err := game.Rules(p.choicesWithSize(game, size))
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

// findTeamLeaderboard returns the leaderboard of teams at a size of the first game that a team can play.
func (p *parser) findTeamLeaderboard(size string) (scores.Leaderboard, error) {
	game := lists.First(p.catalog, func(game games.Game) bool { return games.CanShare(games.Default(game)) })
	if game == nil {
		return scores.Leaderboard{}, errors.New("this server has no game for teams: leave out the leaderboard's name")
	}

	rules, err := game.Rules(p.choicesWithSize(game, size))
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
func (p *parser) choicesWithSize(game games.Game, size string) games.Choices {
	options := game.Info().Options
	choices := games.Choices{}
	for _, option := range options {
		if typed, given := p.choices[option.Name]; given {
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
