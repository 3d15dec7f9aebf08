// Package mines holds the rules of minesweeper, its solver and its generators.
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
	"regexp"
	"slices"
	"strconv"
	"sync"

	"play.example/warren/games"
)

// Game is minesweeper, as a games.Game.
type Game struct{}

const (
	minSide = 2
	maxSide = 100
)

var (
	levelOption = games.Option{
		Name: "level", Help: "the size and number of mines", Default: "beginner",
		Values: []string{"beginner", "intermediate", "expert", "evil"}, Custom: "WxH/M",
	}
	classicOption = games.Option{
		Name: "classic", Help: "a random board, which may need a guess", Default: games.Off,
		Values: []string{games.Off, games.On}, Solo: true,
	}
)

type level struct {
	name                 string
	width, height, mines int
	minBBBV              int // easier boards do not rank; zero for a custom level
}

func (l level) named() bool { return l.minBBBV > 0 }

var namedLevels = []level{
	{"beginner", 9, 9, 10, 2},
	{"intermediate", 16, 16, 40, 30},
	{"expert", 30, 16, 99, 100},
	{"evil", 30, 20, 130, 100},
}

// Info describes minesweeper and its options.
func (Game) Info() games.Info { return described() }

var described = sync.OnceValue(func() games.Info {
	info := games.Info{
		Name: "mines", Title: "Minesweeper", Pitch: "never needs a guess", Version: 1, Plain: true,
		Options: []games.Option{levelOption, classicOption},
		Shared:  games.Choices{levelOption.Name: "intermediate"},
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
	return rules{l, c.Value(classicOption) == games.On}, nil
}

var customLevel = regexp.MustCompile(`^(\d{1,6})x(\d{1,6})/(\d{1,6})$`)

func parseLevel(name string) (level, error) {
	if i := slices.IndexFunc(namedLevels, func(l level) bool { return l.name == name }); i >= 0 {
		return namedLevels[i], nil
	}
	var l level
	if m := customLevel.FindStringSubmatch(name); m != nil {
		l.width, _ = strconv.Atoi(m[1])
		l.height, _ = strconv.Atoi(m[2])
		l.mines, _ = strconv.Atoi(m[3])
	}
	if min(l.width, l.height) < minSide || max(l.width, l.height) > maxSide {
		return l, fmt.Errorf("no level %q: choose beginner, intermediate, expert, evil, or WxH/M from %dx%[2]d to %[3]dx%[3]d, such as 20x10/30",
			name, minSide, maxSide)
	}
	if cells := l.width * l.height; l.mines < 1 || l.mines >= cells {
		return l, fmt.Errorf("a %dx%d board cannot hold %d mines: choose 1 to %d", l.width, l.height, l.mines, cells-1)
	}
	l.name = fmt.Sprintf("%dx%d/%d", l.width, l.height, l.mines)
	return l, nil
}

type rules struct {
	level   level
	classic bool
}

func (rules) Game() games.Game { return Game{} }

func (rules) Secret() bool { return true }

func (r rules) Choices() games.Choices {
	c := games.Choices{levelOption.Name: r.level.name, classicOption.Name: games.Off}
	if r.classic {
		c[classicOption.Name] = games.On
	}
	return c
}

func (r rules) Category() games.Category {
	name := "mines/" + r.level.name
	if r.classic {
		name += "-" + classicOption.Name
	}
	return games.Category{Name: name, Standard: r.level.named()}
}

func (r rules) Deal(seed games.Seed) (games.Board, error) {
	rng := seed.Rand("mines 1 " + r.Category().Name)
	b := &board{level: r.level, seed: seed}
	if r.classic {
		b.start, b.order = noCell, shuffledCells(r.level, rng)
		return b, nil
	}
	if b.field, b.start = dealNoGuess(r.level, rng); b.field == nil {
		return nil, r.level.tooDense()
	}
	return b, nil
}

func (l level) tooDense() error {
	advice := "a larger board"
	if fewer := min(l.width*l.height/5, l.mines*3/4); fewer > 0 {
		advice = fmt.Sprintf("%dx%d/%d", l.width, l.height, fewer)
	}
	return fmt.Errorf("found no %s board that needs no guess: try %s, or --classic", l.name, advice)
}
