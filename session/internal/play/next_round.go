package play

import (
	"fmt"

	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// nextRound names what the host would start after a round, for the footer and for a sentence.
func nextRound(view *room.View) (inFooter, inSentence string) {
	switch {
	case view.Kind.Again == room.NewBoard:
		return "new game", "a new board"
	case view.Round.Together():
		return "play again", "a new game"
	case endedCup(view):
		return "new " + words.CupKind(view.Tally.Plan), "a new " + words.CupKind(view.Tally.Plan)
	case endedCupRound(view):
		return "next round", fmt.Sprint("round ", view.Tally.Played+1)
	case view.Kind.Shared:
		return "rematch", "a rematch"
	}
	return "", "a rematch"
}

// nextBinding is where Enter leads from the results.
func nextBinding(s *seating, reply *reply) ui.Binding {
	enter := func(does string, do func()) ui.Binding { return ui.Key{Name: "enter", Does: does}.Runs(do) }
	does, next := nextRound(&s.view)
	switch {
	case s.onward != "":
		return enter(s.onward, s.Screens.Back)
	case reply.canBegin():
		return enter("send one back", reply.begin)
	case canRaceNow(&s.view):
		return enter("race now", tries(s.Status, s.seat.Rejoin, ""))
	case endedCup(&s.view) && s.view.IsFullHost(): // It would take the podium from everyone's screen.
		return enter(does, asks(s.Status, "Start "+next+"? These results are kept.", s.startRound))
	}
	return enter(does, s.startRound).If(s.view.IsHost())
}

// whatComesNext is the status line of a race's results.
func whatComesNext(s *seating, reply *reply) ui.Text {
	view := &s.view
	_, next := nextRound(view)
	var advice string
	switch {
	case view.Kind.Rolls:
		return quickStatus(s)
	case !view.StartsAt.IsZero():
		sentence := fmt.Sprintf("%s starts in %ds", next, s.Clock.SecondsUntil(view.StartsAt))
		return ui.Text{Words: text.Sentence(sentence), Style: s.Display.Theme.Accent}
	case reply.canBegin():
		advice = "Send one back, for " + view.Round.Ghost.Player.Name().String() + " to beat."
	case view.IsStandIn():
		advice = standInNote(view)
	case endedCup(view): // Nobody is kept waiting.
	case !view.IsHost():
		advice = "Waiting for " + view.HostName() + " to start " + next + "."
	case endedCupRound(view):
		advice = s.Display.Wording("Enter starts "+next+"; o changes the game.", "You start "+next+".")
	}
	return ui.Text{Words: advice, Style: s.Display.Theme.Dim}.Clipped(s.Display.TextWidth())
}
