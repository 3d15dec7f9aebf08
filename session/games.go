package session

import (
	"play.example/warren/games"
	"play.example/warren/session/internal/mazeview"
	"play.example/warren/session/internal/minesview"
	"play.example/warren/session/internal/visit"
)

// registered is the one place that names the games. A line here gives a game its
// menu row, commands, rooms, daily and leaderboards.
var registered = []visit.Game{
	mazeview.Game,
	minesview.Game,
}

// Games returns the games that a session can show.
func Games() games.Catalog {
	catalog := make(games.Catalog, len(registered))
	for i, game := range registered {
		catalog[i] = game.Rules
	}
	return catalog
}
