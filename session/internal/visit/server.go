package visit

import (
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/archive"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/venue"
	"play.example/warren/session/internal/ui"
)

// Server is what all visits share.
type Server struct {
	Lobby   *room.Lobby
	Archive *archive.Archive
	Scores  *scores.Scores // the Archive's
	Games   []Game
	Address command.Address
	Venue   *venue.Venue
	// FriendsOnly is set if the server has an allow list.
	FriendsOnly bool
}

// Game is a game with what shows it.
type Game struct {
	Rules       games.Game
	NewView     func(Visit, games.Rules) ui.BoardView
	Preferences []Preference // its rows in Settings
}

// NextGame returns the game that is a step on from that of the rules.
func (s *Server) NextGame(rules games.Rules, step int) games.Game {
	at := slices.IndexFunc(s.Games, func(g Game) bool { return g.Rules == rules.Game() })
	return s.Games[ui.Cycle(at, step, len(s.Games))].Rules
}

// NewView returns a view for boards under the given rules.
func (v Visit) NewView(rules games.Rules) ui.BoardView {
	for _, g := range v.Server.Games {
		if g.Rules == rules.Game() {
			return g.NewView(v, rules)
		}
	}
	panic("no view for " + rules.Category().Name)
}
