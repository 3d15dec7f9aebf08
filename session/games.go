package session

import (
	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
	"play.example/warren/session/internal/mazeview"
	"play.example/warren/session/internal/minesview"
	"play.example/warren/session/internal/ui"
)

// registered is the one place that names the games. A line here gives a game its
// menu row, commands, rooms, daily and leaderboards.
var registered = []ui.Game{
	{Game: maze.Game{}, NewView: mazeview.New},
	{Game: mines.Game{}, NewView: minesview.New},
}

// Games returns the games that a session can show.
func Games() games.Catalog {
	catalog := make(games.Catalog, len(registered))
	for i, g := range registered {
		catalog[i] = g.Game
	}
	return catalog
}
