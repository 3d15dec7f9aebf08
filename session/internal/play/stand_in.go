package play

import (
	"fmt"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
)

// hostNoun returns what whoever runs the room is called.
func hostNoun(view *room.View) string {
	if view.StandingIn {
		return "stand-in"
	}
	return "host"
}

// standInNote says who is missing and who stands in. It is empty in a room that has its host.
func standInNote(view *room.View) string {
	missing := "The host is away."
	if view.AwaitsOwner() {
		missing = view.Owner.Name().String() + " is not here."
	}
	switch {
	case view.IsStandIn():
		return missing + " You stand in."
	case view.StandingIn && view.InUse():
		return missing + " " + view.HostName() + " stands in."
	case view.AwaitsOwner():
		return missing
	}
	return ""
}

// standInHelp is for the start of a screen's help.
func standInHelp(view *room.View) string {
	if !view.IsStandIn() {
		return ""
	}
	return "Until the host is here, you can start and end rounds, and nothing else. "
}

// startsCupForHost reports whether the viewer stands in, and the next round would count in a cup. Such a start
// asks first, or whoever is first back after a restart could play that round alone by a stray Enter.
func startsCupForHost(view *room.View) bool {
	return view.IsStandIn() && view.Setup.Plan.IsCup() && view.Setup.Way.Traits().Scored
}

// standInQuestion says who would miss a cup's next round.
func standInQuestion(view *room.View) string {
	away := lists.Where(view.Members, func(m room.Member) bool { return m.Away })
	missing := "the host"
	switch {
	case len(away) > 1:
		missing = fmt.Sprintf("the %d who are away", len(away))
	case view.Owner != nil:
		missing = view.Owner.Name().String()
	case len(away) == 1:
		missing = words.Member(away[0])
	}
	return fmt.Sprintf("Start round %d without %s?", nextCupRound(view), missing)
}

// nextCupRound counts from 1.
func nextCupRound(view *room.View) int {
	if view.CupUnderWay() {
		return view.Tally.Played + 1
	}
	return 1
}
