package room

import "play.example/warren/internal/scores"

// attempt says whether a round is its starter's one ranked try at a daily.
type attempt uint8

const (
	noAttempt attempt = iota
	attemptSpent
	// attemptReturned means that the player never saw the board, and may try again.
	attemptReturned
)

// spendAttempt makes a daily's round the ranked try, or else practice. It may wait
// for the disk, so no room's mutex may be held.
func (l *Lobby) spendAttempt(rd *round) error {
	practice, err := l.scores.SpendAttempt(rd.starter, rd.game(), rd.seed.daily)
	if err != nil {
		return err
	}

	if practice.Cause == scores.NoCause {
		rd.attempt = attemptSpent
	} else {
		rd.stakes.makePractice(practice)
	}
	return nil
}

// closeAttempt tells the leaderboard that a ranked try is over, with a result or
// without one. It may wait for the disk, so no room's mutex may be held.
func (l *Lobby) closeAttempt(rd *round) {
	if rd.attempt == attemptReturned {
		l.scores.ReturnAttempt(rd.starter, rd.game(), rd.seed.daily)
	} else {
		l.scores.EndAttempt(rd.starter, rd.game(), rd.seed.daily)
	}
}
