package scores

import (
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/keys"
)

// errAttemptOpen refuses a daily while the key's ranked attempt is open. Even practice would reveal its board.
var errAttemptOpen = errors.New("your ranked try is still open in another window: finish it first")

// attempt is a key's one ranked run at a daily.
type attempt struct {
	key  keys.Fingerprint
	game games.Name
	day  Day
}

// DailySeed returns a day's seed. It must stay hidden until DailyOver.
func (s *Scores) DailySeed(game games.Name, day Day) games.Seed {
	mac := hmac.New(sha256.New, s.DailySecret[:])
	_, _ = fmt.Fprintf(mac, "daily %s %s", game, day)
	return games.NewSeed([32]byte(mac.Sum(nil)))
}

// DailyOver reports whether a day has passed and all its attempts have ended.
// Until then its seed and its solution could help somebody to a rank.
func (s *Scores) DailyOver(game games.Name, day Day) bool {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return day < s.firstOpenDay(game, DayOf(time.Now()))
}

// firstOpenDay returns the earliest day whose daily is not over.
func (s *Scores) firstOpenDay(game games.Name, today Day) Day {
	first := today
	for open := range s.openAttempts {
		if open.game == game {
			first = min(first, open.day)
		}
	}
	return first
}

// SpendAttempt must be called before a daily is shown. It returns why this
// run is practice, or the zero Reason if it is the key's ranked attempt.
func (s *Scores) SpendAttempt(who keys.Player, game games.Name, day Day) (practice Reason, err error) {
	if who.Guest() {
		return Reason{Cause: GuestDaily}, nil
	}

	s.store.Lock()
	defer s.store.Unlock()
	if s.isOpenFor(who, game, day) {
		return Reason{}, errAttemptOpen
	}
	if s.isSpent(who, game, day) {
		return Reason{Cause: SecondTry}, nil
	}

	s.seq++
	spent := attempts{}.withAttempt(game, day, s.seq)
	record, refusal := s.recordFor(who)
	if refusal != nil {
		// This login name cannot rank, but it will see the board. If the disk is full, the attempt is still spent.
		if holder, ok := s.recordSpending(who, spent); ok {
			_ = s.savePlayer(holder)
		}
		return reasonFor(refusal), nil
	}

	record.attempts = record.withAttemptsSince(day, spent)
	s.queuePlayer(record)
	// If the disk is full the attempt still counts, and its result will say so.
	_ = s.commit(func() {
		s.install(record)
		s.openAttempts[attempt{key: who.Key, game: game, day: day}] = true
	})
	return Reason{}, nil
}

// recordSpending returns the record of any player who has a login's key, with the attempts spent. If none
// has it and there is room, the login gets an empty account, which lasts until the next day's sweep.
func (s *Scores) recordSpending(login keys.Player, spent attempts) (record playerRecord, ok bool) {
	if holders := s.playersWith(login.Key); len(holders) > 0 {
		record = holders[0].record()
	} else if fresh, refusal := s.recordFor(login); refusal == nil {
		record = fresh
	} else {
		return playerRecord{}, false
	}

	record.attempts = record.withAttemptsSince(0, spent)
	return record, true
}

// EndAttempt closes an attempt, even one that has no result. It stays spent.
func (s *Scores) EndAttempt(who keys.Player, game games.Name, day Day) {
	s.store.Lock()
	defer s.store.Unlock()
	a := attempt{key: who.Key, game: game, day: day}
	if s.openAttempts[a] {
		s.changeMemory(func() { delete(s.openAttempts, a) })
	}
}

// ReturnAttempt undoes SpendAttempt, for an attempt that showed nothing of its board.
// It may wait for the disk.
func (s *Scores) ReturnAttempt(who keys.Player, game games.Name, day Day) {
	s.saveUnspent(who, game, day)
	s.EndAttempt(who, game, day)
}

func (s *Scores) saveUnspent(who keys.Player, game games.Name, day Day) {
	s.store.Lock()
	defer s.store.Unlock()
	p := s.byID[who.ID]
	if p == nil || p.Attempts[game] != day {
		return
	}

	record := p.record()
	record.Attempts = maps.Clone(record.Attempts)
	delete(record.Attempts, game)
	_ = s.savePlayer(record) // If the disk is full, the attempt is still returned in memory.
}

// Attempted reports whether one of the player's keys has spent that day's attempt.
func (s *Scores) Attempted(who keys.Player, game games.Name, day Day) bool {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.isSpent(who, game, day)
}

func (s *Scores) isSpent(who keys.Player, game games.Name, day Day) bool {
	everyone := s.playersWith(s.Players.KeysOf(who)...)
	return slices.ContainsFunc(everyone, func(p *player) bool { return p.Attempts[game] >= day })
}

// isPlayed reports whether the latest attempt of one of the player's keys was on that day, and has
// ended. One that is still open does not count, as its player could have a second terminal.
func (s *Scores) isPlayed(who keys.Player, game games.Name, day Day) bool {
	everyone := s.playersWith(s.Players.KeysOf(who)...)
	spent := slices.ContainsFunc(everyone, func(p *player) bool { return p.Attempts[game] == day })
	return spent && !s.isOpenFor(who, game, day)
}

// isOpenFor reports whether the player, or anyone who shares a key with them, is in the middle of that attempt.
func (s *Scores) isOpenFor(who keys.Player, game games.Name, day Day) bool {
	return slices.ContainsFunc(s.Players.KeysNear(who), func(key keys.Fingerprint) bool {
		return s.openAttempts[attempt{key: key, game: game, day: day}]
	})
}

// hasOpenAttempt is isOpenFor, for any daily.
func (s *Scores) hasOpenAttempt(who keys.Player) bool {
	near := s.Players.KeysNear(who)
	for open := range s.openAttempts {
		if slices.Contains(near, open.key) {
			return true
		}
	}
	return false
}

// addStreak adds a number of days in a row, which end on a given day, to the player's streak of dailies.
// If the two neither touch nor overlap, the later one stays.
func (p *progress) addStreak(days int, last Day) {
	dayBefore := last - Day(days)
	ownDayBefore := p.StreakDay - Day(p.Streak)
	switch {
	case dayBefore > p.StreakDay:
		p.Streak = days
		p.StreakDay = last
	case ownDayBefore <= last:
		p.StreakDay = max(p.StreakDay, last)
		p.Streak = int(p.StreakDay - min(ownDayBefore, dayBefore))
	}
}
