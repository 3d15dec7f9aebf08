package games

import (
	"fmt"
	"strings"
)

// Catalog is the games that a server offers, in menu order.
type Catalog []Game

// Find returns the game with the given name, in any letter case.
func (c Catalog) Find(name string) (Game, error) {
	names := make([]string, len(c))
	for i, g := range c {
		names[i] = string(g.Info().Name)
		if strings.EqualFold(names[i], name) {
			return g, nil
		}
	}
	return nil, fmt.Errorf("no game %q: choose %s", name, strings.Join(names, " or "))
}

// Revised is a Game whose Info.Version has been raised. Stored runs need the rules
// that they were played under, so it keeps every earlier version.
type Revised interface {
	Game
	// Earlier returns the earlier versions. Each has this game's Info.Name, its own
	// Info.Version, and Rules whose Game is that version.
	Earlier() []Game
}

// FindVersion returns one version of a game: the one on offer, or an earlier one
// that it keeps by being Revised.
func (c Catalog) FindVersion(name Name, version int) (Game, bool) {
	latest, err := c.Find(string(name))
	if err != nil {
		return nil, false
	}

	versions := []Game{latest}
	if revised, ok := latest.(Revised); ok {
		versions = append(versions, revised.Earlier()...)
	}
	for _, g := range versions {
		if g.Info().Version == version {
			return g, true
		}
	}
	return nil, false
}
