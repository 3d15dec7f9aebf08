package command

import (
	"fmt"
	"slices"
	"strings"

	"play.example/warren/games"
	"play.example/warren/internal/scores"
)

// PageRows is how many rows --page counts in.
const PageRows = 100

const maxPage = 1_000_000

func (p *parser) parseLeaderboard() error {
	for _, g := range p.catalog {
		p.declare(g.Info().Options[1:])
	}
	p.flags.BoolVar(&p.JSON, "json", false, "")
	p.flags.IntVar(&p.Page, "page", 1, "")
	period := p.flags.String("period", "", "")
	name, err := p.arguments(0, 1)
	if err != nil {
		return err
	}
	if p.Page < 1 || p.Page > maxPage {
		return fmt.Errorf("no page %d: pages count from 1", p.Page)
	}
	if err := p.readSeed(); err != nil {
		return err
	}
	if name == "" {
		if p.Seed == "" && *period == "" {
			return nil
		}
		name = string(p.catalog[0].Info().Name)
	}
	if p.Leaderboard, err = p.findBoard(strings.ToLower(name)); err != nil {
		return err
	}
	b := &p.Leaderboard
	b.Seed, b.Period = p.Seed, scores.Period(strings.ToLower(*period))
	if b.Kind == scores.Daily && b.Period == scores.AllTime {
		b.Period = scores.Today
	}
	switch {
	case b.Kind != scores.Times && b.Seed != "":
		return fmt.Errorf("%s has no boards by seed: leave out --seed", b.Name())
	case b.Kind == scores.Times && b.Seed == "" && !b.Rules.Category().Standard:
		return fmt.Errorf("%s is ranked only by seed: add --seed SEED", b.Rules.Category())
	case b.Period != "" && !slices.Contains(b.Periods(), b.Period):
		return fmt.Errorf("this board has no period %q: choose from %v", *period, b.Periods())
	}
	return nil
}

// findBoard reads GAME/SIZE, with any switch as a suffix, or a shared board's name.
func (p *parser) findBoard(name string) (scores.Leaderboard, error) {
	var names []string
	for _, b := range scores.Leaderboards(p.catalog) {
		if names = append(names, b.Name()); b.Kind != scores.Times && b.Name() == name {
			return b, nil
		}
	}
	gameName, size, _ := strings.Cut(name, "/")
	game, err := p.catalog.Find(gameName)
	if err != nil {
		return scores.Leaderboard{}, fmt.Errorf("no board %.40q: choose %s", name, strings.Join(names, ", "))
	}
	options := game.Info().Options
	choices := p.choices(options)
	for _, o := range options {
		if rest, found := strings.CutSuffix(size, "-"+o.Name); found && o.IsSwitch() {
			size, choices[o.Name] = rest, games.On
		}
	}
	choices[options[0].Name] = size
	rules, err := game.Rules(choices)
	return scores.Leaderboard{Rules: rules}, err
}
