// Package maze holds the rules of the maze race.
//
// Invariants:
//   - A race leads from the top left to the bottom right, through every carrot if there are any.
//   - Without carrots a maze is perfect: one route joins any two cells. With them it has loops.
//   - Nobody moves faster than one cell per Pace, whatever the keys.
//   - Keys wait in order, and a step into a wall takes no time.
package maze

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"play.example/warren/games"
)

// Game is the maze, as a games.Game.
type Game struct{}

var (
	sizeOption = games.Option{
		Name:    "size",
		Help:    "the size in cells",
		Default: "medium",
		Values:  []string{"small", "medium", "large"},
		Custom:  "WxH",
	}
	algoOption = games.Option{
		Name:    "algo",
		Help:    "how the maze is carved",
		Default: string(branchy),
		Values:  []string{string(branchy), string(dfs), string(wilson)},
	}
	fogOption     = games.NewSwitch("fog", "show only what you have seen")
	carrotsOption = games.NewSwitch("carrots", "gather them all, in the best order, to open the exit")
)

// Info describes the maze and its options.
func (Game) Info() games.Info { return sharedInfo() }

var sharedInfo = sync.OnceValue(func() games.Info {
	info := games.Info{
		Name:    "maze",
		Title:   "Maze",
		Pitch:   "find the way out",
		Boards:  "mazes",
		Version: 1,
		Plain:   true,
		Options: []games.Option{sizeOption, algoOption, fogOption, carrotsOption},
	}
	for _, carrots := range carrotsOption.Values {
		for _, s := range namedSizes {
			info.Ranked = append(info.Ranked, games.Choices{sizeOption.Name: s.name, carrotsOption.Name: carrots})
		}
	}
	return info
})

// Rules accepts the options size, algo, fog and carrots.
func (Game) Rules(c games.Choices) (games.Rules, error) {
	chosenSize, err := parseSize(c.Value(sizeOption))
	if err != nil {
		return nil, err
	}

	algo := c.Value(algoOption)
	if !slices.Contains(algoOption.Values, algo) {
		return nil, fmt.Errorf("no algorithm %q: choose branchy, dfs or wilson", algo)
	}
	return rules{
		size:    chosenSize,
		algo:    algorithm(algo),
		fog:     c.Value(fogOption) == games.On,
		carrots: c.Value(carrotsOption) == games.On,
	}, nil
}

type rules struct {
	size    size
	algo    algorithm
	fog     bool
	carrots bool
}

func (rules) Game() games.Game { return Game{} }

func (r rules) Secret() bool { return r.fog }

func (r rules) Choices() games.Choices {
	return games.Choices{
		sizeOption.Name:    r.size.name,
		algoOption.Name:    string(r.algo),
		fogOption.Name:     games.Switch(r.fog),
		carrotsOption.Name: games.Switch(r.carrots),
	}
}

func (r rules) Category() games.Category {
	var variant []string
	if r.algo != branchy {
		variant = append(variant, string(r.algo))
	}
	if r.fog {
		variant = append(variant, fogOption.Name)
	}

	name := "maze/" + r.size.name
	if r.carrots {
		name += "-" + carrotsOption.Name
	}
	return games.Category{
		Name:     name,
		Variant:  strings.Join(variant, " "),
		Standard: r.size.isNamed() && len(variant) == 0,
	}
}

func (r rules) Deal(seed games.Seed) (games.Board, error) {
	m := newMaze(r.size.width, r.size.height)
	m.seed = seed
	m.fog = r.fog

	// The random numbers do not depend on fog, so a seed gives the same maze with it and without.
	purpose := "maze 1 " + r.size.name + " " + string(r.algo)
	if r.carrots {
		purpose += " carrots"
	}
	cv := newCarver(m, seed.Rand(purpose))

	isFair := r.algo == branchy && r.size.isNamed()
	switch {
	case r.carrots && isFair:
		newGardener(cv).plantFairly(r.size.harvest)
	case r.carrots:
		newGardener(cv).plantBest(r.algo, r.size.harvest.carrots)
	default:
		cv.carve(r.algo)
		for isFair && !cv.meets(r.size.difficulty) {
			cv.carve(r.algo)
		}
	}
	return m, nil
}
