package scores

import (
	"cmp"
	"container/list"
	"slices"
	"time"
)

// unranked lists the players with a key who may be forgotten to make room for a newcomer. It is empty
// until there are as many players as Bounds allows.
type unranked struct {
	day     Day       // when the list was made, or 0. It is made again each day, since rows and attempts expire.
	players list.List // of *player, with whoever was seen longest ago first
	places  map[*player]*list.Element
}

// wouldOverflow reports whether that many newcomers with a key would be too many.
func (s *Scores) wouldOverflow(newcomers int) bool {
	return s.Bounds.Players > 0 && len(s.byID)-len(s.guests)+newcomers > s.Bounds.Players
}

// makeRoom reports whether one more player with a key can be kept. If need be it
// forgets one who has nothing ranked. The caller holds the store's lock, and not s.mu.
func (s *Scores) makeRoom() bool {
	if !s.wouldOverflow(1) {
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
	for _, p := range s.byID {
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

// lastSeen is Scores.seq at the player's latest run, or else when their account was made.
func (p *player) lastSeen() uint64 {
	if len(p.runs) == 0 {
		return p.account.Since
	}
	return p.runs[len(p.runs)-1].seq
}

// updateUnranked must be called when a player's record or rows have changed.
func (s *Scores) updateUnranked(p *player) {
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

// canGiveWay reports whether a player can be forgotten without losing a row, a rating, a link or an attempt.
func (s *Scores) canGiveWay(p *player, today Day) bool {
	if p.account.Guest() || len(p.Races) > 0 || len(p.account.Linked) > 0 {
		return false
	}

	// Forgetting a player with a current attempt would give their key a second one.
	for game, day := range p.Attempts {
		if day >= today || s.openAttempts[attempt{key: p.account.Key, game: game, day: day}] {
			return false
		}
	}
	return !s.isRanked(p, today)
}

// isRanked reports whether a player has a row, alone or in a team.
func (s *Scores) isRanked(p *player, today Day) bool {
	hasRow := func(r *run) bool { return s.hasRow(r, today) }
	return slices.ContainsFunc(p.runs, hasRow) || slices.ContainsFunc(s.teams.runsWith(p.account.ID), hasRow)
}

func (s *Scores) hasRow(r *run, today Day) bool {
	// A player with any run that counts for a main leaderboard has a row on its all-time table.
	if r.counts == MainLeaderboard {
		return true
	}
	return slices.ContainsFunc(s.tablesShowing(r), func(t *table) bool { return !t.key.expired(today) })
}
