package server

import (
	"errors"
	"slices"

	"play.example/warren/keys"
)

var (
	errKeysChanged   = errors.New("your keys were linked or unlinked somewhere else: connect again")
	errPlayerDeleted = errors.New("your player has been deleted")
)

// resolve returns the player whom a client's key and login name stand for now.
func (c *Client) resolve() keys.Player {
	if guest := c.resumedGuest.Load(); guest != nil {
		return *guest
	}
	return c.server.config.Scores.Players.Resolve(c.proven)
}

// followKeyChanges is called after a link or an unlink. The visit that made it goes on as
// whoever it now is. Any other whose player has changed is ended, since it holds the old one.
func (s *Server) followKeyChanges(by *visit) {
	for _, v := range s.listVisits() {
		if v != by && v.hasLostPlayer() {
			v.expel(errKeysChanged)
		} else {
			s.updatePlayer(v)
		}
	}
	s.enforceAccess() // A browser may have lost the key that let it in.
}

// resumeGuest makes the visit that of the guest whose seat it has taken back.
func (v *visit) resumeGuest(guest keys.Player) {
	v.client.resumedGuest.Store(&guest)
	v.client.server.updatePlayer(v)
}

// updatePlayer makes a visit that of whoever its client is now, unless it has ended.
func (s *Server) updatePlayer(v *visit) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.visits[v] {
		s.unlistByPlayer(v)
		s.listByPlayer(v)
	}
}

// listByPlayer finds out whose a visit is, and lists it under them. The caller holds s.mu.
func (s *Server) listByPlayer(v *visit) {
	player := v.client.resolve()
	v.resolved.Store(&player)
	v.wasLinked.Store(len(s.config.Scores.Players.LoginsOf(player)) > 1)
	s.byPlayer[player.ID] = append(s.byPlayer[player.ID], v)
}

// unlistByPlayer undoes listByPlayer. The caller holds s.mu.
func (s *Server) unlistByPlayer(v *visit) {
	id := v.player().ID
	s.byPlayer[id] = slices.DeleteFunc(s.byPlayer[id], func(other *visit) bool { return other == v })
	if len(s.byPlayer[id]) == 0 {
		delete(s.byPlayer, id)
	}
}

// hasLostPlayer reports whether the client is no longer the player that the visit holds.
func (v *visit) hasLostPlayer() bool {
	now := v.client.resolve()
	if now.ID != v.player().ID {
		return true
	}
	// If a player's first key is unlinked, it keeps the ID while the other keys keep the name and the results.
	return v.wasLinked.Load() && !v.client.server.config.Scores.Players.HoldsName(now)
}

// endVisitsOfDeleted ends all of a deleted player's visits but one, and takes them out of every room.
func (s *Server) endVisitsOfDeleted(player keys.PlayerID, except *visit) {
	s.applySanctions() // Deleting a player puts their ban or mute on each of their keys.
	s.lobby.Forget(player)
	for _, v := range s.listVisitsOf(player) {
		if v != except {
			v.expel(errPlayerDeleted)
		}
	}
}
