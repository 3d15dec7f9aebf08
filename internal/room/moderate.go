package room

import (
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room/hosting"
)

// moderate is doAsHost for a change in who may stay or speak. It returns once that is stored.
func (s *Seat) moderate(change func(m hosting.Moderator, now time.Time) error) error {
	var stored <-chan error
	err := s.doAsHost(func(r *room, now time.Time) error {
		if err := change(hosting.NewModerator(r.chair, r.desk), now); err != nil {
			return err
		}
		stored = r.saver.FollowDoor()

		return nil
	})
	if err != nil {
		return err
	}

	return <-stored
}

// Remove sends a bot, a program or a person away, or takes one who has left out of the standings.
func (s *Seat) Remove(id MemberID) error {
	return s.moderate(func(m hosting.Moderator, now time.Time) error { return m.Remove(id, now) })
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

// Mute keeps a person from chatting in this room, or lets them again.
func (s *Seat) Mute(p *players.Player, muted bool) error {
	return s.moderate(func(hosting.Moderator, time.Time) error {
		s.room.roster.Door.SetMuted(p, muted)

		return nil
	})
}

// MuteChat keeps all but the host from chatting, or lets them again.
func (s *Seat) MuteChat(muted bool) error {
	return s.moderate(func(hosting.Moderator, time.Time) error {
		s.room.roster.Door.ChatMuted = muted

		return nil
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

	return hosting.NewModerator(r.chair, r.desk).Register(r.tenure.Season())
}
