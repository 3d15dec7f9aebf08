package play

import (
	"fmt"
	"time"

	"play.example/warren/internal/lease"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
)

var keepingTerms = fmt.Sprintf("It stays yours, with its options, and its events add up to a season. "+
	"You can keep %d rooms, and each lapses after %d days unused.", lease.PerPerson, lease.Life/(24*time.Hour))

// askToKeep gives the terms again, since a tap or a digit chooses a row without showing its help.
func (m *menu) askToKeep() {
	if m.Player.Identity.Guest() {
		m.Status.Report(lease.ErrGuest)
		return
	}
	m.Status.Confirm("Keep this room? "+keepingTerms, m.keep)
}

func (m *menu) keep() {
	m.Status.Tell(m.seat.Keeper.Keep(), "You keep this room. Find it under Friends in the menu.")
}

func (m *menu) ownerActions() (rows actions) {
	seat, status, owns := m.seat, m.Status, m.view.Owns
	give := m.shows("give the room to", m.heirs)
	if len(m.heirs()) == 0 {
		give = func() { status.Notice = "Nobody else here can keep a room. They need a seat, and cannot be a guest." }
	}
	renew := asks(status, "Start a new season? Earlier events keep their results.",
		tries(status, seat.Keeper.NewSeason, "A new season has begun."))
	stop := asks(status, "Stop keeping the room? Its season ends, and anyone can take its name.",
		tries(status, seat.Keeper.StopKeeping, "You no longer keep this room."))

	rows.offer(owns, "Start a new season", "points start again; nothing is erased", renew)
	rows.offer(owns, "Give the room to someone", "they get its options and its season", give)
	rows.offer(owns, "Stop keeping the room", "anyone can then take its name", stop)
	return rows
}

func (m *menu) heirs() (rows actions) {
	for _, heir := range otherPeople(&m.view) {
		give := asks(m.Status, "Give the room to "+words.Member(heir)+"? Only they can give it back.",
			triesWith(m.Status, m.seat.Keeper.GiveRoom, heir.ID, "The room is theirs now."))
		if m.view.Owns && !heir.Name.Guest {
			rows = append(rows, action{member: &heir, help: "only they can give it back", do: give})
		}
	}
	return rows
}

// canBeNamed reports whether a host who came by the menu can have a room with a name, as --room gives.
// A room's code never changes, so that moves them to another, and is only for one that nobody else has come to.
func canBeNamed(view *room.View) bool {
	isUnused := view.Phase == room.Waiting && view.Tally != nil && view.Tally.Played == 0
	isAlone := !view.HasOtherPeople() && len(view.Watchers) == 0
	return view.Kind.Hosted && view.IsFullHost() && view.Owner == nil && isUnused && isAlone
}

func (m *menu) moveTo(name string) error {
	code, err := room.ParseCode(name)
	if err != nil || code.Folded() == m.view.Code.Folded() {
		return err
	}
	if !canBeNamed(&m.view) {
		m.Status.Notice = "Someone has come, so the room keeps its code."
		return nil
	}
	return m.Screens.Reopen(code, m.view.Setup)
}
