package room

import (
	"slices"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// Remove sends a bot or a person away. A person loses all their seats here and cannot come back, and their
// name and messages are no longer shown. Nobody can be removed while they race, since that could decide the race.
// A teammate can be.
func (s *Seat) Remove(id MemberID) error {
	return s.doAsHost(func(r *room, now time.Time) error {
		m := r.findMember(id)
		if m == nil || m == s.member {
			return nil
		}
		if m == r.chosenHost.member {
			return errAwayHost
		}

		// Barring a host's second seat would lock the host out too.
		bars := m.Role == Person && !r.sharesOwnerWithHost(m)
		leaving := []*member{m}
		if bars {
			leaving = r.placesOf(m.visitor.Player)
		}
		if !r.sharingBoard() && slices.ContainsFunc(leaving, r.isRacing) {
			return errStillRacing
		}
		if r.dealing {
			return errMidRound // This could end a knockout, whose result the new round would then replace.
		}

		for _, each := range leaving {
			r.remove(each, errRemoved, now)
		}
		if bars {
			r.barred[m.owner()] = true
			for _, each := range leaving {
				r.disqualify(each.player)
				r.hide(each.player)
			}
		}
		return nil
	})
}

func (r *room) sharesOwnerWithHost(m *member) bool {
	hosts := slices.Concat(r.lobby.ownersNear(r.host().visitor.Player), r.lobby.ownersNear(r.chosenHost.player))
	return slices.Contains(hosts, m.owner())
}

// placesOf returns the racers and watchers who came with any key of a player.
func (r *room) placesOf(player keys.Player) []*member {
	near := r.lobby.ownersNear(player)
	return slices.DeleteFunc(r.everyone(), func(m *member) bool { return !slices.Contains(near, m.owner()) })
}

// isBarred reports whether the host has removed someone who came with any key of this player.
func (r *room) isBarred(player keys.Player) bool {
	return slices.ContainsFunc(r.lobby.ownersNear(player), func(o owner) bool { return r.barred[o] })
}

// hide takes the name and the messages of a player who has been removed off the room's screens and out
// of its results.
func (r *room) hide(player keys.PlayerID) {
	for _, m := range r.membersOf(player) {
		m.Name = players.Removed
	}
	for _, c := range r.contestants {
		if c.member == nil && c.last.player == player {
			c.last.Name = players.Removed
		}
	}
	r.renameInReport(player, players.Removed)
	r.disown(player)

	r.sheet.shown = nil
	r.changed()
}
