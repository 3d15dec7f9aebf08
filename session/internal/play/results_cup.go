package play

import (
	"fmt"
	"strings"

	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/cupview"
)

// cupSwapKey swaps between a cup's standings and the results of its latest round.
const cupSwapKey = "tab"

// inCup reports whether the round was one of a cup or a knockout.
func (r *results) inCup() bool {
	tally := r.seating.view.Tally
	return tally != nil && tally.Plan.IsCup() && tally.Played > 0 && !r.seating.together()
}

func (r *results) cupIsOver() bool { return r.inCup() && r.seating.view.Tally.Over }

// showsCup reports whether the screen has the cup's standings, and not the round's own.
func (r *results) showsCup() bool { return r.showsTable && r.inCup() && !r.showsRound }

func (r *results) cup() cupview.Cup {
	s := r.seating
	return cupview.Cup{Tally: s.view.Tally, Theme: s.display.Theme, Viewer: s.view.Me, Focus: r.cupFocus}
}

// resultsLine is the command that prints the room's standings or, in a browser, the link that shows them.
func (r *results) resultsLine() string {
	s := r.seating
	if s.player.InBrowser() {
		return s.server.Address.Link(command.Watch, string(s.view.Code))
	}
	return s.server.Address.TextLine("results " + string(s.view.Code))
}

func (r *results) ownStanding() (room.Standing, bool) {
	row := r.cup().OwnRow()
	if row < 0 {
		return room.Standing{}, false
	}
	return r.seating.view.Tally.Standings[row], true
}

func (r *results) cupKind() string { return words.CupKind(r.seating.view.Tally.Plan) }

// roundName says which round of the cup has just ended.
func (r *results) roundName() string {
	tally := r.seating.view.Tally
	return strings.ToLower(words.Round(tally.Played, tally.Plan.Rounds))
}

func (r *results) cupTitle() string {
	tally := r.seating.view.Tally
	standings := tally.Standings
	switch {
	case !tally.Over && tally.Plan.Knockout:
		return fmt.Sprintf("Knockout after %s: %d left", r.roundName(), tally.Alive)
	case !tally.Over:
		return "Standings after " + r.roundName()
	case standings[0].Points == 0:
		return "Final standings: nobody scored"
	case len(standings) > 1 && standings[1].Rank == 1:
		return "The " + r.cupKind() + " ends in a tie"
	}
	return words.Member(standings[0].Racer) + " wins the " + r.cupKind()
}

func (r *results) howCupRanks() string {
	if r.seating.view.Tally.Plan.Knockout {
		return "The slowest go out in each round, and whoever lasts longer ranks higher, whatever their points. "
	}
	return "Finishing a round earns a point, and one more for each racer that you beat. " +
		"On equal points, more finished rounds and then a lower total time put you ahead. "
}
