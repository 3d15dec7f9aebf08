package scores

import (
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"

	"play.example/warren/games"
	"play.example/warren/keys"
)

// attempt is a key's one ranked try at a daily.
type attempt struct {
	key  keys.Fingerprint
	game games.Name
	day  Day
}

// DailySeed returns a day's seed. It must stay hidden until that day is over.
func (s *Scores) DailySeed(game games.Name, day Day) games.Seed {
	mac := hmac.New(sha256.New, s.DailySecret[:])
	_, _ = fmt.Fprintf(mac, "daily %s %s", game, day)
	return games.NewSeed([32]byte(mac.Sum(nil)))
}

// ErrAttemptOpen forbids even practice, which could scout the board for the attempt.
var ErrAttemptOpen = errors.New("your ranked try is still open in another terminal: finish it first")

// SpendAttempt must be called before a daily is shown. It returns nil if this
// try is the key's ranked attempt, and otherwise why it is practice.
func (s *Scores) SpendAttempt(who keys.Player, game games.Name, day Day) error {
	if who.Guest() {
		return errors.New("guests have no daily rank")
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	a := attempt{who.Key, game, day}
	if s.attempting[a] {
		return ErrAttemptOpen
	}
	if s.spent(a) {
		return errors.New("only your first try of the day counts")
	}
	c, refusal := s.cardFor(who)
	if refusal != nil {
		// A sixth name must not scout the board for the other five.
		others := s.byKey[who.Key]
		if len(others) == 0 {
			return refusal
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
	return refusal
}

// closeAttempt notes that a ranked try has its result.
func (s *Scores) closeAttempt(res Result) {
	if res.Attempt {
		delete(s.attempting, attempt{res.Player.Key, res.Run.Rules.Game().Info().Name, res.Daily})
	}
}

// sweepAttempts is called once on each new day.
func (s *Scores) sweepAttempts(today Day) {
	maps.DeleteFunc(s.attempting, func(a attempt, _ bool) bool { return a.day < today })
}

func (s *Scores) spent(a attempt) bool {
	return slices.ContainsFunc(s.byKey[a.key], func(p *player) bool { return p.Attempts[a.game] >= a.day })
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
