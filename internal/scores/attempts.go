package scores

import (
	"slices"

	"play.example/warren/games"
	"play.example/warren/keys"
)

// attempts says which daily of each game a player last spent their attempt on.
type attempts struct {
	Attempts map[games.Name]Day `json:"attempts,omitempty"`
	// AttemptSeqs has Scores.seq at each of those attempts. When two players become one, it says who
	// saw the board first. It is 0 for an attempt that was stored in format 1.
	AttemptSeqs map[games.Name]uint64 `json:"attemptSeqs,omitempty"`
}

// withAttempt keeps the later day's attempt, or the first of two on one day.
func (a attempts) withAttempt(game games.Name, day Day, seq uint64) attempts {
	if day > a.Attempts[game] || day == a.Attempts[game] && seq < a.AttemptSeqs[game] {
		a.Attempts = withEntry(a.Attempts, game, day)
		a.AttemptSeqs = withEntry(a.AttemptSeqs, game, seq)
	}
	return a
}

// withAttemptsSince adds the other's attempts, from a day on.
func (a attempts) withAttemptsSince(first Day, other attempts) attempts {
	for game, day := range other.Attempts {
		if day >= first {
			a = a.withAttempt(game, day, other.AttemptSeqs[game])
		}
	}
	return a
}

// playersWith returns everyone who has one of the keys, under any login name.
func (s *Scores) playersWith(fingerprints ...keys.Fingerprint) []*player {
	var found []*player
	for _, key := range fingerprints {
		for _, account := range s.Players.AccountsOf(key) {
			// A new account appears in s.Players a moment before it appears in s.byID.
			if p := s.byID[account.ID]; p != nil && !slices.Contains(found, p) {
				found = append(found, p)
			}
		}
	}
	return found
}

// attemptsOf returns the attempts that have been made with any of the keys.
func (s *Scores) attemptsOf(fingerprints []keys.Fingerprint) attempts {
	var all attempts
	for _, p := range s.playersWith(fingerprints...) {
		all = all.withAttemptsSince(0, p.attempts)
	}
	return all
}

// secondAttempts returns a player's ranked daily runs on boards that one of the keys had already seen.
// Those become practice when all the keys are linked as one player.
func (s *Scores) secondAttempts(p *player, fingerprints []keys.Fingerprint) []*run {
	others := s.playersWith(fingerprints...)
	var second []*run
	for _, r := range p.runs {
		sawItFirst := func(other *player) bool { return other != p && other.sawDailyBefore(r) }
		if r.counts == DailyAttempt && slices.ContainsFunc(others, sawItFirst) {
			second = append(second, r)
		}
	}
	return second
}

// sawDailyBefore reports whether the player had seen the board of another's daily run before they did.
func (p *player) sawDailyBefore(r *run) bool {
	game := r.game()
	if p.Attempts[game] == r.daily && r.player.Attempts[game] == r.daily {
		if own, theirs := p.AttemptSeqs[game], r.player.AttemptSeqs[game]; own != theirs {
			return own < theirs
		}
	}

	// Only the latest attempt is stored, so for an earlier day the kept runs decide.
	return slices.ContainsFunc(p.runs, func(own *run) bool {
		return own.daily == r.daily && own.game() == game && own.beganMS < r.beganMS
	})
}
