package menu

import (
	"fmt"
	"math"
	"slices"

	"play.example/warren/internal/command"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// NewLeaderboards has a row for each way to play, in which left and right choose a leaderboard.
// The cursor starts on the one that the player last played for, and each other row on its fullest.
func NewLeaderboards(v visit.Visit, open func(scores.Leaderboard)) ui.Screen {
	l := &list{visit: v}
	last := v.Server.Scores.LastLeaderboard(v.Player.Identity)
	rowOf := func(it item) int {
		return slices.IndexFunc(l.items, func(row item) bool { return row.label == it.label })
	}
	appeal := func(board scores.Leaderboard) int {
		if board.Name() == last.Name() {
			return math.MaxInt
		}
		return v.Server.Scores.Read(board, nil, 0, 0).Total
	}
	for _, board := range scores.Leaderboards(v.Server.Scores.Games) {
		it := itemFor(board)
		it.open = func() { open(l.items[l.at].leaderboard()) }
		if row := rowOf(it); row < 0 {
			l.items = append(l.items, it)
		} else if appeal(board) > appeal(l.items[row].leaderboard()) {
			l.items[row] = it
		}
	}
	l.at = max(0, rowOf(itemFor(last)))

	return v.NewScreen(func() visit.Outline {
		v.FollowScores()
		for i := range l.items {
			it := &l.items[i]
			it.pitch, it.brief = standing(v.Server.Scores.Read(it.leaderboard(), v.Player.Identity, 0, 0))
		}
		outline := l.outline("Leaderboards", command.Leaderboard,
			"Each row has a leaderboard for each size or game. Beside it is your rank, or how many are on it.")
		chosen := &l.items[l.at]
		typed := "Command: leaderboard " + chosen.leaderboard().Name()
		note := v.Player.Wording(typed, chosen.label+": "+chosen.pitch+".")
		outline.Status = ui.Text{Words: note, Style: v.Display.Theme.Dim}
		return outline
	})
}

// itemFor returns the item that would play for a leaderboard.
func itemFor(board scores.Leaderboard) item {
	switch {
	case board.Together:
		return item{label: "Together", verb: command.Coop, rules: board.Rules}
	case board.Kind == scores.Daily:
		return item{label: "Daily", verb: command.Daily, rules: board.Rules}
	case board.Kind == scores.Races:
		return item{label: "Races", verb: command.Race, rules: board.Rules}
	}
	return item{label: board.Rules.Game().Info().Title, verb: command.Solo, rules: board.Rules}
}

// leaderboard undoes itemFor.
func (it *item) leaderboard() scores.Leaderboard {
	kinds := map[command.Verb]scores.Kind{command.Daily: scores.Daily, command.Race: scores.Races}
	return scores.Leaderboard{Kind: kinds[it.verb], Rules: it.rules, Together: it.verb == command.Coop}
}

func standing(page scores.Page) (pitch, brief string) {
	switch {
	case page.Own.Rank > 0:
		return fmt.Sprintf("you are #%d of %d", page.Own.Rank, page.Total), fmt.Sprint("#", page.Own.Rank)
	case page.Total > 0:
		return fmt.Sprint(page.Total, " ranked"), ""
	}
	return "nobody yet", ""
}
