package room

import (
	"slices"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// Rename shows a player under a new name in every room, even during a round. When it returns,
// the rooms have nothing left to record under the old name.
func (l *Lobby) Rename(player keys.PlayerID, name players.Name) {
	for _, r := range l.listRooms() {
		r.doIfOpen(func(time.Time) { r.renamePlayer(player, name) })
	}
	l.backlog.flush()
}

// Forget takes a player out of every room, with their chat. Their rows in a round or a cup stay, as
// players.Removed, so that the places of the others do not change. When it returns, the rooms have
// nothing left to record for the player, so deleting them from the leaderboard is final.
func (l *Lobby) Forget(player keys.PlayerID) {
	for _, r := range l.listRooms() {
		r.doIfOpen(func(now time.Time) { r.forgetPlayer(player, now) })
	}
	l.backlog.flush()
}

// membersOf returns a player's members: seated, watching, a ghost, or gone but still in the latest round.
func (r *room) membersOf(player keys.PlayerID) []*member {
	members := r.everyone()
	if r.round != nil {
		for _, e := range r.round.entries {
			if !slices.Contains(r.members, e.member) {
				members = append(members, e.member)
			}
		}
	}
	return slices.DeleteFunc(members, func(m *member) bool { return m.player != player })
}

// renameInReport renames the room's results in the same way as those that are kept.
func (r *room) renameInReport(player keys.PlayerID, name players.Name) {
	if r.reported != nil {
		renamed, _ := r.reported.WithName(player, name)
		r.reported = &renamed
	}
}

func (r *room) renamePlayer(player keys.PlayerID, name players.Name) {
	r.renameInReport(player, name)
	if r.ghost != nil && r.ghost.Player == player {
		r.ghost.Name = name
	}

	isTheirs := func(m Member) bool { return m.player == player }
	shownHere := false
	for _, m := range r.membersOf(player) {
		r.rename(m, name)
		shownHere = true
	}
	for _, c := range r.contestants {
		if isTheirs(c.last) {
			c.last = r.withName(c, c.last, name)
			c.ownName = name
			shownHere = true
		}
	}

	lines := slices.Clone(r.chat.lines)
	for i := range lines {
		if isTheirs(lines[i].Member) {
			lines[i].Member.Name = name
			shownHere = true
		}
	}

	if shownHere {
		r.chat.lines = lines
		r.sheet.shown = nil
		r.changed()
	}
}

func (r *room) forgetPlayer(player keys.PlayerID, now time.Time) {
	r.renamePlayer(player, players.Removed)

	for _, m := range r.membersOf(player) {
		m.forgotten = true
		if m.Role == Person && r.findMember(m.ID) != nil {
			r.remove(m, errForgotten, now)
		}
	}
	r.disown(player)
}

// disown drops the chat of a player who has gone for good, and leaves their points with no owner.
// Whoever comes under the same key or name is somebody new, and must not find them.
func (r *room) disown(player keys.PlayerID) {
	for _, c := range r.contestants {
		if c.member == nil && c.last.player == player {
			c.player = keys.Player{}
			c.likeness = likeness{}
		}
	}

	isTheirs := func(line Line) bool { return line.Member.player == player }
	if slices.ContainsFunc(r.chat.lines, isTheirs) {
		r.chat.lines = slices.DeleteFunc(slices.Clone(r.chat.lines), isTheirs)
		r.changed()
	}
}
