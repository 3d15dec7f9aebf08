package room

import (
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"play.example/warren/games"
	"play.example/warren/internal/quota"
	"play.example/warren/internal/text"
	"play.example/warren/internal/wake"
)

// maxChat is the most characters in one message.
const maxChat = 120

// Seat is one terminal's hold on a place in a room, as a racer or a watcher.
// Once the place is lost, every method does nothing and says why.
type Seat struct {
	member *member
	box    *wake.Box
	lost   error // guarded by the room's lock
}

func (s *Seat) do(f func(r *room, now time.Time) error) error {
	r := s.member.room
	return r.do(func(now time.Time) error {
		if s.lost != nil {
			return s.lost
		}
		return f(r, now)
	})
}

// asHost runs f if the seat is the host's and no round is under way.
func (s *Seat) asHost(f func(r *room, now time.Time) error) error {
	return s.do(func(r *room, now time.Time) error {
		switch {
		case s.member != r.host():
			return errNotHost
		case r.running() || r.dealing:
			return errNotNow
		}
		defer r.changed()
		return f(r, now)
	})
}

// racing runs f if the seat has a run in progress.
func (s *Seat) racing(f func(r *room, e *entry, clock time.Duration)) {
	_ = s.do(func(r *room, now time.Time) error { // View reports a lost seat
		if e := r.entryOf(s.member); e != nil && r.phase == Racing && e.outcome == OnCourse {
			f(r, e, r.round.clock(now))
		}
		return nil
	})
}

// Move makes a move, timed by the room's clock.
func (s *Seat) Move(m games.Move) {
	s.racing(func(r *room, e *entry, clock time.Duration) { r.move(e, m, clock) })
}

// GiveUp ends the run and keeps the seat.
func (s *Seat) GiveUp() {
	s.racing(func(r *room, e *entry, clock time.Duration) { r.finish(e, GaveUp, clock) })
}

// Leave frees the seat at once.
func (s *Seat) Leave() {
	_ = s.do(func(r *room, now time.Time) error {
		r.remove(s.member, errLeft, now)
		return nil
	})
}

// Drop is for a connection that was lost. It holds the seat for a while, if the
// player has a key to come back with and something to come back to.
func (s *Seat) Drop() {
	_ = s.do(func(r *room, now time.Time) error {
		m := s.member
		if m.watcher || m.visitor.Player.Guest() || r.code == "" && !r.running() {
			r.remove(m, errLeft, now)
			return nil
		}
		m.evict(errLeft)
		m.heldUntil = now.Add(holdSeat)
		r.changed()
		return nil
	})
}

// Start begins a round. It returns when the board has been dealt.
func (s *Seat) Start(seed Rematch) error { return s.member.room.start(s, seed) }

// Configure changes the setup, and brings everyone back to the waiting room.
func (s *Seat) Configure(setup Setup) error {
	return s.asHost(func(r *room, _ time.Time) error {
		if setup.FirstTo != r.setup.FirstTo {
			r.resetSeries()
		}
		// A quick match that is set up by hand has a host like any other room.
		r.setup, r.phase, r.startsAt = setup, Waiting, time.Time{}
		return nil
	})
}

// AddBot seats a bot.
func (s *Seat) AddBot(skill games.Skill) error {
	return s.asHost(func(r *room, _ time.Time) error { return r.addBot(skill) })
}

// Remove sends a bot or a person away. That key, or that connection of a guest,
// cannot come back to this room.
func (s *Seat) Remove(id MemberID) error {
	return s.asHost(func(r *room, now time.Time) error {
		everyone := slices.Concat(r.members, r.watchers)
		i := slices.IndexFunc(everyone, func(m *member) bool { return m.ID == id && m != s.member })
		if i < 0 {
			return nil // they have gone already
		}

		// Whoever came before the host is away, and hosts again on their return.
		hosts := r.members[:slices.Index(r.members, s.member)+1]
		m := everyone[i]
		if m.Role == Person && slices.Contains(hosts, m) {
			return errRealHost
		}
		who := owner(m.visitor.Player)
		isHost := slices.ContainsFunc(hosts, func(host *member) bool { return owner(host.visitor.Player) == who })
		if m.Role == Person && !isHost {
			r.barred[who] = true
		}
		r.remove(m, errRemoved, now)
		return nil
	})
}

// Say adds a line to the chat.
func (s *Seat) Say(words string, muted bool) error {
	words = text.Clean(words)
	return s.do(func(r *room, _ time.Time) error {
		m := s.member
		speaker := quota.Origin(owner(m.visitor.Player)) // which leaving and coming back does not change
		switch n := utf8.RuneCountInString(words); {
		case n == 0:
			return nil
		case muted:
			return errMuted
		case r.running():
			return errNotNow
		case n > maxChat:
			return fmt.Errorf("that has %d characters: use at most %d", n, maxChat)
		case !r.chatting.Take(speaker):
			return errChatRate
		}
		r.say(Line{Member: m.Member, Watching: m.watcher, Text: words})
		r.wake(nil)
		return nil
	})
}
