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
