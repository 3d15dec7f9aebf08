package scores

import (
	"errors"

	"play.example/warren/games"
	"play.example/warren/internal/players"
)

// Reason is why a run does not count for a main leaderboard or a daily. The zero Reason is none.
type Reason struct {
	Cause Cause
	// These are for GameSaysSo, which has an Aid or else a Flaw.
	Aid    games.Aid
	Flaw   games.Flaw
	OfTeam bool
}

// Cause is the kind of a Reason.
type Cause uint8

// The causes.
const (
	NoCause Cause = iota
	GameSaysSo

	// Of the round.
	SeedChosen
	BoardSeen
	CustomRules
	BoardsWatched
	BotsRaced
	GhostRaced
	TwoSeats
	TeamOfOne
	JoinedLate

	// Of the run.
	TooFast
	DayOver

	// Of the player.
	GuestDaily
	SecondTry
	TooManyNames
	LeaderboardFull
)

// reasonFor returns the Reason of a player who could not be given an account.
func reasonFor(refusal error) Reason {
	if errors.Is(refusal, players.ErrTooManyNames) {
		return Reason{Cause: TooManyNames}
	}
	return Reason{Cause: LeaderboardFull}
}
