package scores

import (
	"cmp"
	"container/list"
	"slices"
	"time"

	"play.example/warren/internal/text"
)

// unranked lists the players with a key who can give way to a newcomer. It is empty
// until the leaderboard is full. Scores.writing guards it.
type unranked struct {
	day     Day       // when it was made, or 0: rows and attempts run out as days pass
	players list.List // of *player, the longest unseen first
	places  map[*player]*list.Element
}

// full reports whether that many newcomers with a key would be too many.
func (s *Scores) full(newcomers int) bool {
	return s.Bounds.Players > 0 && len(s.players)-len(s.guests)+newcomers > s.Bounds.Players
}

// makeRoom reports whether one more player with a key can be kept. If need be it
// forgets one who has nothing ranked. The caller holds s.writing, and not s.mu.
func (s *Scores) makeRoom() bool {
	if !s.full(1) {
		return true
	}

	today := DayOf(time.Now())
	if s.unranked.day != today {
		s.listUnranked(today)
	}
	for s.unranked.players.Len() > 0 {
		p := s.unranked.players.Front().Value.(*player)
		s.unranked.remove(p)
		if s.canGiveWay(p, today) {
			s.mu.Lock()
			s.forgetPlayer(p)
			s.mu.Unlock()
			return true
		}
	}
	return false
}

func (s *Scores) listUnranked(today Day) {
	var found []*player
	for _, p := range s.players {
		if s.canGiveWay(p, today) {
			found = append(found, p)
		}
	}
	slices.SortFunc(found, func(a, b *player) int { return cmp.Compare(a.lastSeen(), b.lastSeen()) })

	s.unranked = unranked{day: today, places: map[*player]*list.Element{}}
	for _, p := range found {
		s.unranked.places[p] = s.unranked.players.PushBack(p)
	}
}

// lastSeen is Scores.seq at the player's latest run, or else when their card was made.
func (p *player) lastSeen() uint64 {
	if len(p.runs) == 0 {
		return p.Since
	}
	return p.runs[len(p.runs)-1].seq
}

// reconsider must be called when a player's card or rows have changed.
func (s *Scores) reconsider(p *player) {
	if s.unranked.day == 0 {
		return
	}
	s.unranked.remove(p)
	if s.canGiveWay(p, DayOf(time.Now())) {
		s.unranked.places[p] = s.unranked.players.PushBack(p)
	}
}

func (u *unranked) remove(p *player) {
	if at := u.places[p]; at != nil {
		u.players.Remove(at)
		delete(u.places, p)
	}
}

func (s *Scores) canGiveWay(p *player, today Day) bool {
	if p.Key == "" || len(p.Races) > 0 {
		return false
	}
	// The card is the only record that the key has had its attempt.
	for game, day := range p.Attempts {
		if _, open := s.attempting[attempt{key: p.Key, game: game, day: day}]; open || day >= today {
			return false
		}
	}
	return !slices.ContainsFunc(p.runs, func(r *run) bool { return s.hasRow(r, today) })
}

func (s *Scores) hasRow(r *run, today Day) bool {
	// A player with any first sight has a row on its all-time board.
	if r.counts == FirstSight {
		return true
	}
	return slices.ContainsFunc(s.boardsShowing(r), func(b *board) bool { return !b.key.over(today) })
}

// forgetPlayer drops a player who has no rating, with their runs and their name.
// The caller takes a guest out of s.guests.
func (s *Scores) forgetPlayer(p *player) {
	for _, r := range p.runs {
		s.withdraw(r)
		s.forget(r)
	}
	delete(s.players, p.ID)
	s.store.deleteCard(p.ID)

	if p.Holds {
		delete(s.names, text.Fold(p.Name))
	}
	others := slices.DeleteFunc(s.byKey[p.Key], func(other *player) bool { return other == p })
	if len(others) == 0 {
		delete(s.byKey, p.Key)
	} else {
		s.byKey[p.Key] = others
	}
}
