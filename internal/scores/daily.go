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
	for a := range s.attempting {
		if a.game == game {
			first = min(first, a.day)
		}
	}
	return first
}

// ErrAttemptOpen forbids even practice, which could scout the board for the attempt.
var ErrAttemptOpen = errors.New("your ranked try is still open in another terminal: finish it first")

// SpendAttempt must be called before a daily is shown. It returns why this
// try is practice, or the zero Reason if it is the key's ranked attempt.
func (s *Scores) SpendAttempt(who keys.Player, game games.Name, day Day) (practice Reason, err error) {
	if who.Guest() {
		return Reason{Cause: GuestDaily}, nil
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	a := attempt{who.Key, game, day}
	if s.attempting[a] {
		return Reason{}, ErrAttemptOpen
	}
	if s.spent(a) {
		return Reason{Cause: SecondTry}, nil
	}
	c, refusal := s.cardFor(who)
	if refusal != nil {
		// A sixth name must not scout the board for the other five.
		others := s.byKey[who.Key]
		if len(others) == 0 {
			return reasonFor(refusal), nil
		}
		c, _ = s.cardFor(keys.Player{ID: others[0].ID})
	}
	if c.Attempts == nil {
		c.Attempts = map[games.Name]Day{}
	}
	c.Attempts[game] = day
	s.store.putCard(c)
	// If the disk is full the attempt still counts, and its result will say so.
	_ = s.commit(func() {
		if s.install(c); refusal == nil {
			s.attempting[a] = true
		}
	})
	if refusal != nil {
		return reasonFor(refusal), nil
	}
	return Reason{}, nil
}

// EndAttempt closes a ranked try, even one that has no result. It stays spent.
func (s *Scores) EndAttempt(who keys.Player, game games.Name, day Day) {
	s.writing.Lock()
	defer s.writing.Unlock()
	a := attempt{key: who.Key, game: game, day: day}
	if !s.attempting[a] {
		return
	}

	defer s.Changed.Publish()
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.attempting, a)
}

// ReturnAttempt undoes SpendAttempt, for a try that showed nothing of its board.
// It may wait for the disk.
func (s *Scores) ReturnAttempt(who keys.Player, game games.Name, day Day) {
	// If the disk is full, the try is still returned in memory.
	_ = s.change(who, func(c *card) {
		if c.Attempts[game] == day {
			delete(c.Attempts, game)
		}
	})
	s.EndAttempt(who, game, day)
}

// closeAttempt notes that a ranked try has its result.
func (s *Scores) closeAttempt(res Result) {
	if res.Attempt {
		delete(s.attempting, attempt{res.Player.Key, res.Run.Rules.Game().Info().Name, res.Daily})
	}
}

// sweepAttempts is called once on each new day. Yesterday's may still be running.
func (s *Scores) sweepAttempts(today Day) {
	maps.DeleteFunc(s.attempting, func(a attempt, _ bool) bool { return a.day < today-1 })
}

func (s *Scores) spent(a attempt) bool {
	return slices.ContainsFunc(s.byKey[a.key], func(p *player) bool { return p.Attempts[a.game] >= a.day })
}

// played reports whether a is the key's latest attempt, and has ended. One that
// is still running does not count: its player could have a second terminal.
func (s *Scores) played(a attempt) bool {
	latest := slices.ContainsFunc(s.byKey[a.key], func(p *player) bool { return p.Attempts[a.game] == a.day })
	return latest && !s.attempting[a]
}

// Attempted reports whether the player's key has spent that day's attempt.
func (s *Scores) Attempted(who keys.Player, game games.Name, day Day) bool {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.spent(attempt{who.Key, game, day})
}

func (c *card) extendStreak(day Day) {
	switch {
	case day == c.StreakDay+1:
		c.Streak, c.StreakDay = c.Streak+1, day
	case day > c.StreakDay:
		c.Streak, c.StreakDay = 1, day
	}
}
