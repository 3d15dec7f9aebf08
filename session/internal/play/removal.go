package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

var removeKey = ui.Key{Name: "x", Does: "remove"}

// removal lets a host send someone away.
type removal struct {
	view     *room.View
	display  *ui.Display
	status   *visit.Status
	player   *visit.Player
	sendAway func(room.MemberID) error
}

func (r removal) ask() { r.status.Ask("Remove whom (letter or name):", "", r.removeTyped) }

func (r removal) isPossible() bool {
	return r.view.Kind.Shared && r.view.IsFullHost() && len(r.view.Members)+len(r.view.Watchers) > 1
}

// removeMember also tells the host who has gone, and how to keep them from returning under a new key or with none.
func (r removal) removeMember(m room.Member) error {
	if err := r.sendAway(m.ID); err != nil {
		return err
	}
	if !m.Role.Connects() {
		return nil
	}

	tip := "Removed." // The name may be why, so it is not shown again.
	if !r.view.Locked {
		tip += " Lock the room, or they can join as someone new."
	}
	r.status.ShowTip(tip)
	return nil
}

// removeTyped sends away the member with the typed letter or, failing that, name.
func (r removal) removeTyped(typed string) error {
	typed = text.Fold(strings.TrimPrefix(strings.TrimSpace(typed), "~"))
	everyone := slices.Concat(r.view.Members, r.view.Watchers)
	found := lists.Where(everyone, func(m room.Member) bool { return text.Fold(string(m.Letter)) == typed })
	if len(found) == 0 {
		isNamed := func(m room.Member) bool { return text.Fold(m.Name.Text) == typed && m.ID != r.view.Me }
		found = lists.Where(everyone, isNamed)
	}

	switch {
	case len(found) == 0:
		return fmt.Errorf("nobody else here is %q: type the letter beside their name", typed)
	case len(found) > 1:
		openMenu := r.display.Wording("press Esc and then m", "tap cancel and then menu")
		return fmt.Errorf("%d here are %q: type a whole name, or %s for a list", len(found), typed, openMenu)
	case found[0].ID == r.view.Me:
		goBack := r.display.Wording("press "+r.player.SwapName(ui.BackKey.Name), "tap back")
		return errors.New("that is you: " + goBack + " to leave")
	}
	return r.removeMember(found[0])
}
