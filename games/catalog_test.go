package games

import "testing"

// plainGame is a game with nothing but a name and a version.
type plainGame struct {
	Game
	name    Name
	version int
}

func (g plainGame) Info() Info { return Info{Name: g.name, Version: g.version} }

type revisedGame struct{ plainGame }

func (g revisedGame) Earlier() []Game { return []Game{plainGame{name: g.name, version: 2}} }

var twoGames = Catalog{
	plainGame{name: "skip", version: 1},
	revisedGame{plainGame: plainGame{name: "hop", version: 3}},
}

func TestACatalogFindsTheVersionsOnOfferAndThoseThatAreKept(t *testing.T) {
	for _, want := range []Game{twoGames[0], twoGames[1], plainGame{name: "hop", version: 2}} {
		if got, _ := twoGames.FindVersion(want.Info().Name, want.Info().Version); got != want {
			t.Errorf("got %v; want %v", got, want)
		}
	}
}

func TestACatalogFindsNoOtherVersion(t *testing.T) {
	for _, info := range []Info{
		{Name: "hop", Version: 1},
		{Name: "hop", Version: 4},
		{Name: "skip", Version: 2},
		{Name: "jump", Version: 1},
	} {
		if got, found := twoGames.FindVersion(info.Name, info.Version); found {
			t.Errorf("version %d of %s is %v", info.Version, info.Name, got)
		}
	}
}
