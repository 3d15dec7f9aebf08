// Package maze holds the rules of the maze race.
//
// Invariants:
//   - Every maze is perfect: one route joins any two cells. It leads from the
//     top left to the bottom right.
//   - Nobody moves faster than one cell per Pace, whatever the keys.
//   - Keys wait in order, and a step into a wall takes no time.
package maze

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"play.example/warren/games"
)

// Game is the maze, as a games.Game.
type Game struct{}

type algorithm string

const (
	branchy algorithm = "branchy"
	dfs     algorithm = "dfs"
	wilson  algorithm = "wilson"
)

const (
	minSide   = 2
	maxWidth  = 200
	maxHeight = 100
)

var (
	sizeOption = games.Option{
		Name: "size", Help: "the size in cells", Default: "medium",
		Values: []string{"small", "medium", "large"}, Custom: "WxH",
	}
	algoOption = games.Option{
		Name: "algo", Help: "how the maze is carved", Default: string(branchy),
		Values: []string{string(branchy), string(dfs), string(wilson)},
	}
	fogOption = games.Option{
		Name: "fog", Help: "show only what you have seen", Default: games.Off,
		Values: []string{games.Off, games.On},
	}
)

type size struct {
	name          string
	width, height int
	shape         shape // zero for a custom size
}

var namedSizes = []size{
	{"small", 10, 10, shape{steps: 40, minJunctions: 8, maxJunctions: 12, deepBranches: 3}},
	{"medium", 26, 10, shape{steps: 80, minJunctions: 18, maxJunctions: 22, deepBranches: 7}},
	{"large", 50, 20, shape{steps: 180, minJunctions: 38, maxJunctions: 50, deepBranches: 12}},
}

// Info describes the maze and its options.
func (Game) Info() games.Info { return described() }

var described = sync.OnceValue(func() games.Info {
	info := games.Info{
		Name: "maze", Title: "Maze", Pitch: "find the way out", Version: 1,
		Options: []games.Option{sizeOption, algoOption, fogOption},
	}
	for _, s := range namedSizes {
		info.Ranked = append(info.Ranked, games.Choices{sizeOption.Name: s.name})
	}
	return info
})

// Rules accepts the options size, algo and fog.
func (Game) Rules(c games.Choices) (games.Rules, error) {
	s, err := parseSize(c.Value(sizeOption))
	if err != nil {
		return nil, err
	}
	algo := c.Value(algoOption)
	if !slices.Contains(algoOption.Values, algo) {
		return nil, fmt.Errorf("no algorithm %q: choose branchy, dfs or wilson", algo)
	}
	return rules{s, algorithm(algo), c.Value(fogOption) == games.On}, nil
}

func parseSize(name string) (size, error) {
	if i := slices.IndexFunc(namedSizes, func(s size) bool { return s.name == name }); i >= 0 {
		return namedSizes[i], nil
	}
	across, down, _ := strings.Cut(name, "x")
	w, errW := strconv.Atoi(across)
	h, errH := strconv.Atoi(down)
	if errW != nil || errH != nil || min(w, h) < minSide || w > maxWidth || h > maxHeight {
		return size{}, fmt.Errorf("no size %q: choose small, medium, large, or WxH from %dx%[2]d to %dx%d",
			name, minSide, maxWidth, maxHeight)
	}
	return size{name: fmt.Sprintf("%dx%d", w, h), width: w, height: h}, nil
}

type rules struct {
	size size
	algo algorithm
	fog  bool
}

func (rules) Game() games.Game { return Game{} }

func (r rules) Secret() bool { return r.fog }

func (r rules) Choices() games.Choices {
	c := games.Choices{sizeOption.Name: r.size.name, algoOption.Name: string(r.algo), fogOption.Name: games.Off}
	if r.fog {
		c[fogOption.Name] = games.On
	}
	return c
}

func (r rules) Category() games.Category {
	var variant []string
	if r.algo != branchy {
		variant = append(variant, string(r.algo))
	}
	if r.fog {
		variant = append(variant, fogOption.Name)
	}
	return games.Category{
		Name:     "maze/" + r.size.name,
		Variant:  strings.Join(variant, " "),
		Standard: r.size.shape != shape{} && len(variant) == 0,
	}
}

// Deal leaves fog out of the stream's purpose, so fog covers the same maze.
func (r rules) Deal(seed games.Seed) (games.Board, error) {
	rng := seed.Rand("maze 1 " + r.size.name + " " + string(r.algo))
	m := newMaze(r.size.width, r.size.height)
	m.seed, m.fog = seed, r.fog
	for {
		m.carve(r.algo, rng)
		m.survey()
		if r.algo != branchy || r.size.shape == (shape{}) || m.has(r.size.shape) {
			m.scratch = nil
			return m, nil
		}
	}
}
