package play

import (
	"fmt"
	"time"

	"play.example/warren/internal/lease"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/visit"
)

var (
	lapse        = fmt.Sprintf("lapses after %d days unused.", lease.Life/(24*time.Hour))
	keepingTerms = fmt.Sprintf("It stays yours, with its options, and its events add up to a season. "+
		"You can keep %d rooms, and each %s", lease.PerPerson, lapse)
)

// keeping is the part of the menu by which a host keeps a room, and its owner looks after it.
type keeping struct {
	view   *room.View
	seat   *room.Seat
	status *visit.Status
	player *visit.Player
	show   func(title string, list func() []action)
}

// actions returns the one row that the room's menu has for keeping, or none.
func (k keeping) actions() []action {
	switch {
	case !k.view.BetweenRounds() || !k.view.Kind.Hosted:
		return nil
	case k.view.Owns():
		open := func() { k.show("your room", k.ownersActions) }
		return []action{{label: "You keep this room", help: "start a new season, give it away or give it up", do: open}}
	case k.view.Owner == nil && k.view.IsFullHost():
		return []action{{label: "Keep this room", help: keepingTerms, do: k.askToKeep}}
	}
	return nil
}

// askToKeep gives the terms again, since a tap or a digit chooses a row without showing its help.
func (k keeping) askToKeep() {
	if k.player.Identity.Guest() {
		k.status.Report(lease.ErrGuest)
		return
	}
	k.status.Confirm("Keep this room? "+keepingTerms, k.keep)
}

func (k keeping) keep() { k.status.Tell(k.seat.Keep(), "You keep this room. It "+lapse) }

func (k keeping) ownersActions() []action {
	if !k.view.Owns() {
		return nil
	}
	return []action{
		{label: "Start a new season", help: "points start again; nothing is erased", do: k.askForNewSeason},
		{label: "Give the room to someone", help: "they get its options and its season", do: k.chooseHeir},
		{label: "Stop keeping the room", help: "anyone can then take its name", do: k.askToStop},
	}
}

func (k keeping) askForNewSeason() {
	start := func() { k.status.Tell(k.seat.NewSeason(), "A new season has begun.") }
	k.status.Confirm("Start a new season? Earlier events keep their results.", start)
}

func (k keeping) askToStop() {
	stop := func() { k.status.Tell(k.seat.StopKeeping(), "You no longer keep this room.") }
	k.status.Confirm("Stop keeping the room? Its season ends, and anyone can take its name.", stop)
}

func (k keeping) chooseHeir() {
	if len(k.heirs()) == 0 {
		k.status.Notice = "Nobody else here can keep a room. They need a seat, and cannot be a guest."
		return
	}
	k.show("give the room to", k.heirs)
}

func (k keeping) heirs() []action {
	if !k.view.Owns() {
		return nil
	}
	var actions []action
	for _, member := range sortedByName(k.view.Members) {
		if member.ID != k.view.Me && member.Role == room.Person && !member.Name.Guest {
			ask := func() { k.askToGive(member) }
			actions = append(actions, action{member: &member, help: "only they can give it back", do: ask})
		}
	}
	return actions
}

func (k keeping) askToGive(heir room.Member) {
	name := words.Member(heir)
	give := func() { k.status.Tell(k.seat.GiveRoom(heir.ID), "The room is theirs now.") }
	k.status.Confirm("Give the room to "+name+"? Only they can give it back.", give)
}
