package words

import (
	"fmt"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
)

var causes = map[scores.Cause]string{
	scores.SeedChosen:      "Only random boards count for the main leaderboard.",
	scores.BoardSeen:       "Only your first try at a board counts for the main leaderboard.",
	scores.CustomRules:     "Only named sizes with default rules count for the main leaderboard.",
	scores.BoardsWatched:   "Races with open boards count for no leaderboard or rating.",
	scores.BotsRaced:       "Races with bots do not count for the main leaderboard.",
	scores.GhostRaced:      "Races with a ghost do not count for the main leaderboard.",
	scores.TwoSeats:        "You had two seats, so this is not on the main leaderboard.",
	scores.TooFast:         "This was too fast for a person, so it is not on the main leaderboard.",
	scores.TeamOfOne:       "A team needs two or more people to be ranked.",
	scores.JoinedLate:      "Someone joined in mid-game, so this is not on the main leaderboard.",
	scores.DayOver:         "The day was over before your clock started, so this is practice.",
	scores.GuestDaily:      "Guests have no daily rank. Connect with an SSH key to get one.",
	scores.SecondTry:       "Only your first try of the day counts.",
	scores.TooManyNames:    "Not ranked: " + players.ErrTooManyNames.Error() + ".",
	scores.LeaderboardFull: "Not ranked: " + players.ErrFull.Error() + ".",
}

// explain says why a run is not on the main leaderboard, or on any.
func explain(reason scores.Reason, ranksOnSeed bool) string {
	switch {
	case reason.Cause != scores.GameSaysSo:
		return causes[reason.Cause]
	case ranksOnSeed:
		return "It is not on the main leaderboard, because " + gamesReason(reason) + "."
	}
	return "This run is not ranked, because " + gamesReason(reason) + "."
}

// gamesReason is a clause that says what a game holds against a run.
func gamesReason(reason scores.Reason) string {
	who := "you"
	if reason.OfTeam {
		who = "the team"
	}

	switch {
	case reason.Aid == games.Hint:
		return who + " took a hint"
	case reason.Flaw.HitMine:
		return who + " hit a mine"
	}
	return fmt.Sprintf("the board's 3BV is under %d", reason.Flaw.Under3BV)
}

// Verdict says where a finished run ranks, given its player's rank now, which is 0
// for none. It also reports whether that is good news.
func Verdict(v scores.Verdict, rank, of int) (sentence string, good bool) {
	place := fmt.Sprintf("#%d of %d on ", rank, of)
	unranked := v.Why.Cause != scores.NoCause
	switch {
	case rank == 0 && unranked:
		return explain(v.Why, false), false
	case rank == 0:
		return "This run is not ranked, because its leaderboard has closed.", false
	case unranked:
		return place + "this seed. " + explain(v.Why, true), false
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

// Figure returns the number of a figure in a review, without its name.
func Figure(f games.Figure) string {
	switch {
	case f.Unit == games.Percent:
		return fmt.Sprintf("%.0f%%", f.Value)
	case f.Unit == games.PerSecond:
		return fmt.Sprintf("%.2f", f.Value)
	case f.OutOf > 0:
		return fmt.Sprintf("%.0f/%d", f.Value, f.OutOf)
	}
	return fmt.Sprintf("%.0f", f.Value)
}
