// Package mines holds the rules of minesweeper, its solver and its generator.
//
// The rules are in play.go and move.go. The solver begins in solver.go, which explains its
// terms. Advice and bots use it, and so does generate.go, to find boards that need no guess.
//
// Invariants:
//   - Unless the rules are classic, logic alone clears a board from its start
//     cell. Where no such board is found, Deal fails rather than serve a guess.
//   - The solver sees only what a player sees. Its work is bounded by a count,
//     never a clock, so a seed means the same on every machine.
//   - Only opened cells win. Flags prove nothing, and the solver ignores them.
package mines

import (
	"fmt"
	"sync"

	"play.example/warren/games"
)

// Game is minesweeper, as a games.Game.
type Game struct{}

var (
	levelOption = games.Option{
		Name:    "level",
		Help:    "the size and number of mines",
		Default: "beginner",
		Values:  []string{"beginner", "intermediate", "expert", "evil"},
		Custom:  "WxH/M",
	}
	classicOption = games.Option{
		Name:    "classic",
		Help:    "a random board, which may need a guess",
		Default: games.Off,
		Values:  []string{games.Off, games.On},
		Solo:    true,
	}
)

// Info describes minesweeper and its options.
func (Game) Info() games.Info { return sharedInfo() }

var sharedInfo = sync.OnceValue(func() games.Info {
	info := games.Info{
		Name:     "mines",
		Title:    "Minesweeper",
		Pitch:    "never needs a guess",
		Boards:   "minefields",
		Version:  1,
		Plain:    true,
		WorkName: "3BV",
		Options:  []games.Option{levelOption, classicOption},
		Shared:   games.Choices{levelOption.Name: "intermediate"},
	}
	for _, classic := range classicOption.Values {
		for _, l := range namedLevels {
			info.Ranked = append(info.Ranked, games.Choices{levelOption.Name: l.name, classicOption.Name: classic})
		}
	}
	return info
})

// Rules accepts the options level and classic.
func (Game) Rules(c games.Choices) (games.Rules, error) {
	l, err := parseLevel(c.Value(levelOption))
	if err != nil {
		return nil, err
	}
	return rules{level: l, classic: c.Value(classicOption) == games.On}, nil
}

type rules struct {
	level   level
	classic bool
}

func (rules) Game() games.Game { return Game{} }

func (rules) Secret() bool { return true }

func (r rules) Choices() games.Choices {
	return games.Choices{levelOption.Name: r.level.name, classicOption.Name: games.Switch(r.classic)}
}

func (r rules) Category() games.Category {
	name := "mines/" + r.level.name
	if r.classic {
		name += "-" + classicOption.Name
	}
	return games.Category{Name: name, Standard: r.level.isNamed()}
}

func (r rules) Deal(seed games.Seed) (games.Board, error) {
	rng := seed.Rand("mines 1 " + r.Category().Name)
	if r.classic {
		return &board{level: r.level, seed: seed, start: noCell, mineOrder: shuffledCells(r.level, rng)}, nil
	}

	g := newGenerator(r.level, rng)
	generated, ok := g.generate()
	if !ok {
		return nil, tooDenseError(r.level)
	}
	return &board{level: r.level, seed: seed, field: generated, start: g.start}, nil
}

func tooDenseError(l level) error {
	suggestion := "a larger board"
	fewerMines := min(l.width*l.height/5, l.mines*3/4)
	if fewerMines > 0 {
		suggestion = fmt.Sprintf("%dx%d/%d", l.width, l.height, fewerMines)
	}
	return fmt.Errorf("found no %s board that needs no guess: try %s, or --classic", l.name, suggestion)
}
