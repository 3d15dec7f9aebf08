package admin

import (
	"cmp"
	"fmt"
	"time"
	"unicode/utf8"

	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/internal/wake"
)

const maxAnnouncement = 150 // characters

var errKicked = &visit.Farewell{Title: "Disconnected", Words: "an admin has disconnected you. You can connect again"}

// online has the commands about what is going on now.
type online struct{ finder }

var phaseNames = map[room.Phase]string{
	room.Waiting:  "waiting",
	room.Counting: "starting",
	room.Racing:   "racing",
	room.Results:  "results",
}

func kindName(r room.Overview) string {
	if r.Kind.Hosted && r.Public {
		return "public"
	}
	return r.Kind.Name
}

func (on online) listRooms(o *order) error {
	const row = "%-16s  %-7s  %-8s  %6v  %8v  %s  %s\n"

	rooms := on.Lobby.Control.Rooms()
	if len(rooms) == 0 {
		o.say("no rooms are open\n")
		return nil
	}

	o.say(row, "room", "kind", "state", "racers", "watchers", text.PadName("host"), "game")
	for _, r := range rooms {
		host := text.PadName(cmp.Or(r.Host.String(), "-"))
		o.say(row,
			cmp.Or(r.Code, "-"), kindName(r), phaseNames[r.Phase], r.Racers, r.Watchers, host, r.Category.Name)
	}
	return nil
}

func (on online) listVisits(o *order) error {
	const row = "%6v  %s%8s  %-15s  %-51s  %s\n"

	roomOf := on.roomsByWindow()
	o.say(row, "number", text.PadName("name"), "time", "address", "key", "room")
	for _, v := range on.Visits.All() {
		key := cmp.Or(v.Credential.Key, "guest")
		name := text.PadName(v.Player.Name().String())
		o.say(row, v.Number(), name, text.Clock(time.Since(v.Began)), v.Addr, key, cmp.Or(roomOf[v.Box], "-"))
	}
	return nil
}

// roomsByWindow names the room that each window is in. A room that has no code is named by its kind.
func (on online) roomsByWindow() map[*wake.Box]string {
	roomOf := map[*wake.Box]string{}
	for _, r := range on.Lobby.Control.Rooms() {
		for _, window := range r.Windows {
			roomOf[window] = cmp.Or(string(r.Code), "("+kindName(r)+")")
		}
	}
	return roomOf
}

// showChat starts each line with a WHO. A guest who has left can be reached only by their address.
func (on online) showChat(o *order) error {
	const row = "%-23s  %-18s  %s  %s\n"

	remarks, isOpen := on.Lobby.Control.Chat(room.Code(o.argument))
	switch {
	case !isOpen:
		return errNoRoom(o.argument)
	case len(remarks) == 0:
		o.say("nobody has said anything\n")
		return nil
	}

	o.say(row, "who", "address", text.PadName("name"), "message")
	for _, remark := range remarks {
		who := tagOf(remark.Speaker)
		if remark.Speaker.Guest() && len(on.Visits.Of(remark.Speaker)) == 0 {
			who = remark.Network.String()
		}
		o.say(row, who, remark.Network, text.PadName(remark.Name.String()), remark.Text)
	}
	return nil
}

func (on online) closeRoom(o *order) error {
	found, err := on.Lobby.Control.CloseRoom(room.Code(o.argument))
	if !found {
		return errNoRoom(o.argument)
	}
	o.say("closed\n")
	return err
}

func errNoRoom(code string) error {
	return fmt.Errorf("no room %.40q is open: list them with: admin rooms", code)
}

func (on online) announce(o *order) error {
	if utf8.RuneCountInString(o.argument) > maxAnnouncement {
		return fmt.Errorf("an announcement has at most %d characters", maxAnnouncement)
	}

	screens := on.Visits.Screens()
	for _, screen := range screens {
		screen.Announce(o.argument)
	}
	o.say("shown to %d\n", len(screens))
	return nil
}

func (on online) kick(o *order) error {
	t, err := on.findTarget(o.argument)
	if err != nil {
		return err
	}

	kicked := on.Visits.Where(func(v *visit.Visit) bool {
		// A number means that one visit, even if its player has others.
		return v != o.admin && (v == t.numbered || t.numbered == nil && t.covers(v))
	})
	for _, v := range kicked {
		v.SendAway(errKicked)
	}
	o.say("kicked %d\n", len(kicked))
	return nil
}

// sweep goes by when people came, since that is all that raiders with many names, keys and addresses share.
func (on online) sweep(o *order) error {
	length, err := parseTime(o.argument)
	if err != nil {
		return err
	}
	late := on.Visits.Where(func(v *visit.Visit) bool {
		return time.Since(v.Began) <= length && !on.Gate.IsAdmin(v.Credential.Key) && !v.Player.IsOnlooker()
	})

	for _, v := range late {
		o.say("%s from %s\n", describe(v), v.Addr)
		v.SendAway(errKicked)
	}
	o.say("kicked %d. To keep an address out: admin ban ADDRESS --for 2h\n", len(late))
	return nil
}
