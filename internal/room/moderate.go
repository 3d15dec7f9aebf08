package room

import (
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room/hosting"
)

// doAndStore is doAsHost for a change that returns once it is stored. The change gives nil if it stores nothing.
func (s *Seat) doAndStore(change func(r *room, now time.Time) (stored <-chan error, err error)) error {
	var stored <-chan error
	err := s.doAsHost(func(r *room, now time.Time) (err error) {
		stored, err = change(r, now)

		return err
	})
	if stored == nil {
		return err
	}

	return <-stored
}

// moderate is doAndStore for a change in who has been removed.
func (s *Seat) moderate(change func(m hosting.Moderator, now time.Time) error) error {
	return s.doAndStore(func(r *room, now time.Time) (<-chan error, error) {
		if err := change(r.moderator, now); err != nil {
			return nil, err
		}

		return r.saver.FollowRemovals(), nil
	})
}

// Remove sends a bot, a program or a person away, or takes one who has left out of the standings.
func (s *Seat) Remove(id MemberID) error {
	return s.doAndStore(func(r *room, now time.Time) (<-chan error, error) {
		if hasHidden, err := r.moderator.Remove(id, now); !hasHidden {
			return nil, err
		}

		return r.saver.FollowRemovals(), nil
	})
}

// RemoveFromSeason is Remove for someone whom only a kept room's season shows.
func (s *Seat) RemoveFromSeason(p *players.Player) error {
	return s.moderate(func(m hosting.Moderator, now time.Time) error { return m.RemovePerson(p, now) })
}

// ClearOut locks the room, and removes a member and all who came after them.
func (s *Seat) ClearOut(from MemberID) error {
	return s.moderate(func(m hosting.Moderator, now time.Time) error { return m.ClearOut(from, now) })
}

// LetBack undoes the removal of a person or a program.
func (s *Seat) LetBack(p *players.Player) error {
	return s.moderate(func(m hosting.Moderator, _ time.Time) error { return m.LetBack(p) })
}

// expelBarred follows a link or a claim. It stores the results if that has put anyone out.
func (r *room) expelBarred(now time.Time) {
	if r.moderator.ExpelBarred(now) {
		r.saver.FollowRemovals()
	}
}

// Mute keeps a person from chatting in this room, or lets them again.
func (s *Seat) Mute(p *players.Player, muted bool) error {
	return s.doAndStore(func(r *room, _ time.Time) (<-chan error, error) {
		r.roster.Guard.SetMuted(p, muted)

		return r.saver.Save(), nil
	})
}

// MuteChat keeps all but the host from chatting, or lets them again.
func (s *Seat) MuteChat(muted bool) error {
	return s.doAndStore(func(r *room, _ time.Time) (<-chan error, error) {
		r.roster.Guard.ChatMuted = muted

		return r.saver.Save(), nil
	})
}

// Register lists those whom the seat can act on. It is empty for anyone but the host.
func (s *Seat) Register() []Registered {
	r := s.room
	r.mu.Lock()
	defer r.mu.Unlock()

	if s.window.Lost() != nil || r.chair.CheckIsHost(s.window.Entrant()) != nil {
		return nil
	}

	return r.moderator.Register(r.tenure.Season())
}
