package ui

import (
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/venue"
)

// Server is what all visits share.
type Server struct {
	Lobby   *room.Lobby
	Scores  *scores.Scores
	Games   []Game
	Address command.Address
	Venue   *venue.Venue
}

// Game is a game with what shows it.
type Game struct {
	Rules       games.Game
	NewView     func(Visit) BoardView
	Preferences []Preference // its rows in Settings
}

// NextGame returns the game that is step places on from that of the rules.
func (s *Server) NextGame(rules games.Rules, step int) games.Game {
	at := slices.IndexFunc(s.Games, func(g Game) bool { return g.Rules == rules.Game() })
	return s.Games[Cycle(at, step, len(s.Games))].Rules
}

// NewView returns a view for boards under the given rules. A game's view also
// shows the earlier versions of its rules.
func (v Visit) NewView(rules games.Rules) BoardView {
	played := rules.Game().Info()
	for _, g := range v.Server.Games {
		current := g.Rules.Info()
		earlier := played.Name == current.Name && played.Version < current.Version
		if g.Rules == rules.Game() || earlier {
			return g.NewView(v)
		}
	}
	panic("no view for " + rules.Category().Name)
}
