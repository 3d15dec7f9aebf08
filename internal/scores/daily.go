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

// ErrAttemptOpen refuses a daily while the key's ranked attempt is open. Even practice would reveal its board.
var ErrAttemptOpen = errors.New("your ranked try is still open in another terminal: finish it first")

// attempt is a key's one ranked try at a daily.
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
// try is practice, or the zero Reason if it is the key's ranked attempt.
func (s *Scores) SpendAttempt(who keys.Player, game games.Name, day Day) (practice Reason, err error) {
	if who.Guest() {
		return Reason{Cause: GuestDaily}, nil
	}

	s.store.Lock()
	defer s.store.Unlock()
	a := attempt{key: who.Key, game: game, day: day}
	if s.isOpenFor(who, game, day) {
		return Reason{}, ErrAttemptOpen
	}
	if s.isSpent(who, game, day) {
		return Reason{Cause: SecondTry}, nil
	}

	record, refusal := s.recordFor(who)
	if refusal != nil {
		// This name cannot rank, but it will see the board. So the key's attempt is spent on one of its other names.
		if others := s.Players.AccountsOf(who.Key); len(others) > 0 {
			s.saveSpent(s.byID[others[0].ID].record(), a, false)
		}
		return reasonFor(refusal), nil
	}
	s.saveSpent(record, a, true)
	return Reason{}, nil
}

// saveSpent notes an attempt in a player's record. A ranked one stays open until it has its result.
func (s *Scores) saveSpent(record playerRecord, a attempt, ranked bool) {
	record.Attempts = withEntry(record.Attempts, a.game, a.day)
	s.queuePlayer(record)

	// If the disk is full the attempt still counts, and its result will say so.
	_ = s.commit(func() {
		s.install(record)
		if ranked {
			s.openAttempts[a] = true
		}
	})
}

// EndAttempt closes a ranked try, even one that has no result. It stays spent.
func (s *Scores) EndAttempt(who keys.Player, game games.Name, day Day) {
	s.store.Lock()
	defer s.store.Unlock()
	a := attempt{key: who.Key, game: game, day: day}
	if s.openAttempts[a] {
		s.changeMemory(func() { delete(s.openAttempts, a) })
	}
}

// ReturnAttempt undoes SpendAttempt, for a try that showed nothing of its board.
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
	s.queuePlayer(record)

	// If the disk is full, the try is still returned in memory.
	_ = s.commit(func() { s.install(record) })
}

// Attempted reports whether one of the player's keys has spent that day's attempt.
func (s *Scores) Attempted(who keys.Player, game games.Name, day Day) bool {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.isSpent(who, game, day)
}

func (s *Scores) isSpent(who keys.Player, game games.Name, day Day) bool {
	return slices.ContainsFunc(s.latestAttempts(who, game), func(latest Day) bool { return latest >= day })
}

// isPlayed reports whether the latest attempt of one of the player's keys was on that day, and has
// ended. One that is still open does not count, as its player could have a second terminal.
func (s *Scores) isPlayed(who keys.Player, game games.Name, day Day) bool {
	return slices.Contains(s.latestAttempts(who, game), day) && !s.isOpenFor(who, game, day)
}

// isOpenFor reports whether an attempt is open that has spent the player's.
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

// latestAttempts returns the day of the latest attempt of everyone who has one of the player's keys.
func (s *Scores) latestAttempts(who keys.Player, game games.Name) []Day {
	var days []Day
	for _, key := range s.Players.KeysOf(who) {
		for _, account := range s.Players.AccountsOf(key) {
			// A new account appears in s.Players a moment before it appears in s.byID.
			if p := s.byID[account.ID]; p != nil {
				days = append(days, p.Attempts[game])
			}
		}
	}
	return days
}

func (p *progress) extendStreak(day Day) {
	if day <= p.StreakDay {
		return
	}
	if day == p.StreakDay+1 {
		p.Streak++
	} else {
		p.Streak = 1
	}
	p.StreakDay = day
}
