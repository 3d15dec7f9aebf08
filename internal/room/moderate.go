package room

import (
	"errors"
	"slices"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

var errForgotten = errors.New("your player has been deleted")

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

// placesOf returns a player's seats, their ghost, and any seat that they have left since the latest round began.
func (r *room) placesOf(player keys.PlayerID) []*member {
	places := slices.Concat(r.members, r.watchers)
	if r.round != nil {
		for _, e := range r.round.entries {
			if !slices.Contains(r.members, e.member) {
				places = append(places, e.member)
			}
		}
	}
	return slices.DeleteFunc(places, func(m *member) bool { return m.player != player })
}

func (r *room) renamePlayer(player keys.PlayerID, name players.Name) {
	// The room's results are renamed in the same way as those that are kept.
	if r.reported != nil {
		renamed, _ := r.reported.WithName(player, name)
		r.reported = &renamed
	}
	if r.ghost != nil && r.ghost.Player == player {
		r.ghost.Name = name
	}

	isTheirs := func(m Member) bool { return m.player == player }
	places := r.placesOf(player)
	shownHere := len(places) > 0
	others := slices.DeleteFunc(r.racersOnScreen(), isTheirs)
	for _, m := range places {
		m.visitor.Name = name
		m.Name = name
		if !m.watching {
			m.Name = unusedName(m.Member, others)
			m.Letter = unusedLetter(m.Name, others)
			others = append(others, m.Member)
		}
	}

	for _, c := range r.contestants {
		if isTheirs(c.last) {
			c.last.Name = name
			c.last.Letter = unusedLetter(name, others)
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
		r.cup.shown = nil
		r.changed()
	}
}

func (r *room) forgetPlayer(player keys.PlayerID, now time.Time) {
	r.renamePlayer(player, players.Removed)

	for _, m := range r.placesOf(player) {
		m.forgotten = true
		if m.Role == Person && (slices.Contains(r.members, m) || slices.Contains(r.watchers, m)) {
			r.remove(m, errForgotten, now)
		}
	}

	// Whoever comes under the same key or name is somebody new, and must not find these points.
	for _, c := range r.contestants {
		if c.member == nil && c.last.player == player {
			c.player = keys.Player{}
			c.likeness = likeness{}
			c.owner = owner{}
		}
	}

	isTheirs := func(line Line) bool { return line.Member.player == player }
	if slices.ContainsFunc(r.chat.lines, isTheirs) {
		r.chat.lines = slices.DeleteFunc(slices.Clone(r.chat.lines), isTheirs)
		r.changed()
	}
}
