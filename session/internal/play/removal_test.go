package play

import (
	"slices"
	"testing"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

func TestTheHostRemovesByLetterOrNameAndNeverByAGuess(t *testing.T) {
	member := func(id room.MemberID, letter byte, name string) room.Member {
		return room.Member{ID: id, Letter: letter, Name: players.Name{Text: name}}
	}
	view := &room.View{Me: 1, Snapshot: &room.Snapshot{
		Host:     1,
		Members:  []room.Member{member(1, 'A', "ana"), member(2, 'B', "ben"), member(3, 'C', "cy")},
		Watchers: []room.Member{member(4, 0, "cy")},
	}}

	for typed, want := range map[string][]room.MemberID{"c": {3}, "~BEN": {2}, "cy": nil, "a": nil, "dee": nil} {
		var removed []room.MemberID
		r := removal{
			view:    view,
			display: new(ui.Display),
			status:  visit.NewStatus(new(visit.Clock)),
			player:  new(visit.Player),
			sendAway: func(id room.MemberID) error {
				removed = append(removed, id)
				return nil
			},
		}
		if err := r.removeTyped(typed); !slices.Equal(removed, want) || (err == nil) != (want != nil) {
			t.Errorf("%q removed %v with the error %v, want %v", typed, removed, err, want)
		}
	}
}
