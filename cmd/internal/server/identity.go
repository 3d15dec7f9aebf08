package server

import (
	"errors"

	"play.example/warren/keys"
)

var (
	errKeysChanged   = errors.New("your keys were linked or unlinked on another terminal: connect again")
	errPlayerDeleted = errors.New("your player has been deleted")
)

// resolve returns the player whom a client's key and login name stand for now.
func (c *Client) resolve() keys.Player {
	return c.server.config.Scores.Players.Resolve(c.identity.Player)
}

// followKeyChanges is called after a link or an unlink. The visit that made it goes on as
// whoever it now is. Any other whose player has changed is ended, since it holds the old one.
func (s *Server) followKeyChanges(by *visit) {
	for _, v := range s.listVisits() {
		now := v.client.resolve()
		switch {
		case v == by:
			v.resolved.Store(&now)
		case now.ID != v.player().ID:
			v.expel(errKeysChanged)
		}
	}
}

// endVisitsOfDeleted ends all of a deleted player's visits but one, which may be nil.
func (s *Server) endVisitsOfDeleted(player keys.PlayerID, except *visit) {
	for _, v := range s.listVisits() {
		if v != except && v.player().ID == player {
			v.expel(errPlayerDeleted)
		}
	}
}
