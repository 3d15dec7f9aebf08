package play

import (
	"play.example/warren/internal/room"
)

// naming lets a host who came by the menu have a room with a name, as --room gives.
// A room's code never changes, so it moves them to another, and is only for one that nobody else has come to.
type naming struct{ seating *seating }

func (n naming) isPossible() bool {
	view := &n.seating.view
	isUnused := view.Phase == room.Waiting && view.Tally != nil && view.Tally.Played == 0
	isAlone := !view.HasOtherPeople() && len(view.Watchers) == 0
	return view.Kind.Hosted && view.IsFullHost() && view.Owner == nil && isUnused && isAlone
}

func (n naming) actions() []action {
	if !n.isPossible() {
		return nil
	}
	const help = "a word such as friday, in place of its code; do this before you send the link"
	ask := func() { n.seating.Status.Ask("Room name:", "", n.move) }
	return []action{{label: "Name this room", help: help, do: ask}}
}

func (n naming) move(typed string) error {
	code, err := room.ParseCode(typed)
	if err != nil {
		return err
	}
	if code.Folded() == n.seating.view.Code.Folded() {
		return nil
	}
	if !n.isPossible() {
		n.seating.Status.Notice = "Someone has come, so the room keeps its code."
		return nil
	}
	return n.seating.Screens.Reopen(code, n.seating.view.Setup)
}
