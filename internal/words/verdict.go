package words

import (
	"fmt"

	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
)

var causes = map[scores.Cause]string{
	scores.SeedChosen:      "the seed was chosen",
	scores.BoardSeen:       "you have seen this board",
	scores.CustomRules:     "only named sizes with default rules rank",
	scores.BoardsWatched:   "watchers could see the boards",
	scores.BotsRaced:       "bots raced too",
	scores.GhostRaced:      "you raced a ghost",
	scores.TwoSeats:        "your key had two seats",
	scores.TooFast:         "it was faster than hands can be",
	scores.DayOver:         "its day was over before your clock started",
	scores.GuestDaily:      "guests have no daily rank",
	scores.SecondTry:       "only your first try of the day counts",
	scores.TooManyNames:    players.ErrTooManyNames.Error(),
	scores.LeaderboardFull: players.ErrFull.Error(),
}

// Reason says why a run does not rank, as the end of a sentence.
func Reason(reason scores.Reason) string {
	if reason.Cause == scores.GameSaysSo {
		return reason.GamesWords
	}
	return causes[reason.Cause]
}

// Verdict says where a finished run ranks, given its player's rank now, which is 0
// for none. It also reports whether that is good news.
func Verdict(v scores.Verdict, rank, of int) (sentence string, good bool) {
	place := fmt.Sprintf("#%d of %d on ", rank, of)
	unranked := v.Why.Cause != scores.NoCause
	switch {
	case rank == 0 && unranked:
		return "Unranked: " + Reason(v.Why) + ".", false
	case rank == 0:
		return "Unranked: its board has closed.", false
	case unranked:
		return place + "this seed. Unranked otherwise: " + Reason(v.Why) + ".", false
	}

	place += v.Leaderboard.Name() + "."
	switch {
	case v.Leaderboard.Kind == scores.Daily:
		return "You are " + place, true
	case v.Improved && rank == 1:
		return "*** New record! *** " + place, true
	case v.First:
		return "Your first time here: " + place, true
	case v.Improved:
		return "* New personal best! * " + place, true
	}
	return "Your best stays " + text.Time(v.Best) + ", " + place, false
}
