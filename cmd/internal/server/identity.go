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
	if guest := c.resumedGuest.Load(); guest != nil {
		return *guest
	}
	return c.server.config.Scores.Players.Resolve(c.identity.Player)
}

// followKeyChanges is called after a link or an unlink. The visit that made it goes on as
// whoever it now is. Any other whose player has changed is ended, since it holds the old one.
func (s *Server) followKeyChanges(by *visit) {
	for _, v := range s.listVisits() {
		if v != by && v.hasLostPlayer() {
			v.expel(errKeysChanged)
		} else {
			v.resolvePlayer()
		}
	}
}

// resumeGuest makes the visit that of the guest whose seat it has taken back.
func (v *visit) resumeGuest(guest keys.Player) {
	v.client.resumedGuest.Store(&guest)
	v.resolvePlayer()
}

// resolvePlayer makes the visit that of whoever its client is now.
func (v *visit) resolvePlayer() {
	player := v.client.resolve()
	v.resolved.Store(&player)
	v.wasLinked.Store(len(v.client.server.config.Scores.Players.LoginsOf(player)) > 1)
}

// hasLostPlayer reports whether the client is no longer the player that the visit holds. A player's
// first key keeps its ID when it is unlinked, so that case is known by the name, which it loses.
func (v *visit) hasLostPlayer() bool {
	now := v.client.resolve()
	if now.ID != v.player().ID {
		return true
	}
	return v.wasLinked.Load() && !v.client.server.config.Scores.Players.HoldsName(now)
}

// endVisitsOfDeleted ends all of a deleted player's visits but one, which may be nil.
func (s *Server) endVisitsOfDeleted(player keys.PlayerID, except *visit) {
	s.applySanctions() // Deleting a player puts their ban or mute on each of their keys.
	s.lobby.Forget(player)
	for _, v := range s.listVisits() {
		if v != except && v.player().ID == player {
			v.expel(errPlayerDeleted)
		}
	}
}
