package room

import (
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room/hosting"
)

// Moderation is how a host's terminal keeps order in a room.
type Moderation struct{ handle }

// readAsHost calls read under the room's mutex, if the terminal is the host's.
func (m Moderation) readAsHost(read func(r *room)) {
	m.room.mu.Lock()
	defer m.room.mu.Unlock()

	if m.tether.Lost() == nil && m.room.chair.CheckIsHost(m.tether.Entrant()) == nil {
		read(m.room)
	}
}

// doAndStore is doAsHost for a change that returns once it is stored. The change gives nil if it stores nothing.
func (m Moderation) doAndStore(change func(r *room, now time.Time) (stored <-chan error, err error)) error {
	var stored <-chan error
	err := m.doAsHost(func(r *room, now time.Time) (err error) {
		stored, err = change(r, now)

		return err
	})
	if stored == nil {
		return err
	}

	return <-stored
}

// changeRemovals is doAndStore for a change in who has been removed.
func (m Moderation) changeRemovals(change func(by hosting.Moderator, now time.Time) error) error {
	return m.doAndStore(func(r *room, now time.Time) (<-chan error, error) {
		if err := change(r.moderator, now); err != nil {
			return nil, err
		}

		return r.saver.FollowRemovals(), nil
	})
}

// Lock keeps newcomers from taking a seat and from chatting, or lets them again. They may still watch.
func (m Moderation) Lock(locked bool) error {
	return m.doAsHost(func(r *room, _ time.Time) error {
		r.roster.Guard.Locked = locked
		return nil
	})
}

// Remove sends a bot, a program or a person away, or takes one who has left out of the standings.
func (m Moderation) Remove(id MemberID) error {
	return m.doAndStore(func(r *room, now time.Time) (<-chan error, error) {
		if hasHidden, err := r.moderator.Remove(id, now); !hasHidden {
			return nil, err
		}

		return r.saver.FollowRemovals(), nil
	})
}

// RemoveFromSeason is Remove for someone whom only a kept room's season shows.
func (m Moderation) RemoveFromSeason(p *players.Player) error {
	return m.changeRemovals(func(by hosting.Moderator, now time.Time) error { return by.RemovePerson(p, now) })
}

// ClearOut locks the room, and removes a member and all who came after them.
func (m Moderation) ClearOut(from MemberID) error {
	return m.changeRemovals(func(by hosting.Moderator, now time.Time) error { return by.ClearOut(from, now) })
}

// CountFrom returns how many visitors a ClearOut would remove.
func (m Moderation) CountFrom(first MemberID) (count int) {
	m.readAsHost(func(r *room) { count = r.moderator.CountFrom(first) })
	return count
}

// LetBack undoes the removal of a person or a program.
func (m Moderation) LetBack(p *players.Player) error {
	return m.changeRemovals(func(by hosting.Moderator, _ time.Time) error { return by.LetBack(p) })
}

// followLinks is for a link or a claim. It stores the results if that has put anyone out, or let them back.
func (r *room) followLinks(now time.Time) {
	if r.moderator.FollowLinks(now) {
		r.saver.FollowRemovals()
	}
}

// Mute keeps a person from chatting in this room, or lets them again.
func (m Moderation) Mute(p *players.Player, muted bool) error {
	return m.doAndStore(func(r *room, _ time.Time) (<-chan error, error) {
		r.roster.Guard.SetMuted(p, muted)

		return r.saver.Save(), nil
	})
}

// MuteChat keeps all but the host from chatting, or lets them again.
func (m Moderation) MuteChat(muted bool) error {
	return m.doAndStore(func(r *room, _ time.Time) (<-chan error, error) {
		r.roster.Guard.ChatMuted = muted

		return r.saver.Save(), nil
	})
}

// Register lists those whom the host can act on. It is empty for anyone else.
func (m Moderation) Register() (register []hosting.Registered) {
	m.readAsHost(func(r *room) { register = r.moderator.Register(r.tenure.Season()) })
	return register
}
