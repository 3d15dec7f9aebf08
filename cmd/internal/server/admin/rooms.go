package admin

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
)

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

func (a *Admin) listRooms(*visit.Visit, string) (string, error) {
	const row = "%-16s  %-7s  %-8s  %6v  %8v  %s  %s\n"

	rooms := a.Lobby.Rooms()
	if len(rooms) == 0 {
		return "no rooms are open\n", nil
	}

	var out strings.Builder
	fmt.Fprintf(&out, row, "room", "kind", "state", "racers", "watchers", text.PadName("host"), "game")
	for _, r := range rooms {
		host := text.PadName(cmp.Or(r.Host.String(), "-"))
		fmt.Fprintf(&out, row,
			cmp.Or(r.Code, "-"), kindName(r), phaseNames[r.Phase], r.Racers, r.Watchers, host, r.Category.Name)
	}
	return out.String(), nil
}

func (a *Admin) listOnline(*visit.Visit, string) (string, error) {
	const row = "%6v  %s%8s  %-15s  %-51s  %s\n"

	roomsOf := a.roomsByPlayer()
	var out strings.Builder
	fmt.Fprintf(&out, row, "number", text.PadName("name"), "time", "address", "key", "room")
	for _, v := range a.Visits.All() {
		key := cmp.Or(v.Credential.Key, "guest")
		rooms := cmp.Or(strings.Join(roomsOf[v.Player.Now()], ","), "-")
		name := text.PadName(v.Player.Name().String())
		fmt.Fprintf(&out, row, v.Number(), name, text.Clock(time.Since(v.Began)), v.Addr, key, rooms)
	}
	return out.String(), nil
}

// roomsByPlayer names the rooms that each player is in. A room that has no code is named by its kind.
func (a *Admin) roomsByPlayer() map[*players.Player][]string {
	roomsOf := map[*players.Player][]string{}
	for _, r := range a.Lobby.Rooms() {
		name := cmp.Or(string(r.Code), "("+kindName(r)+")")
		for _, player := range r.People {
			if !slices.Contains(roomsOf[player], name) {
				roomsOf[player] = append(roomsOf[player], name)
			}
		}
	}
	return roomsOf
}

// showChat starts each line with a WHO. A guest who has left can be reached only by their address.
func (a *Admin) showChat(_ *visit.Visit, code string) (string, error) {
	const row = "%-23s  %-18s  %s  %s\n"

	remarks, isOpen := a.Lobby.Chat(room.Code(code))
	switch {
	case !isOpen:
		return "", errNoRoom(code)
	case len(remarks) == 0:
		return "nobody has said anything\n", nil
	}

	var out strings.Builder
	fmt.Fprintf(&out, row, "who", "address", text.PadName("name"), "message")
	for _, remark := range remarks {
		who := tagOf(remark.Speaker)
		if remark.Speaker.Guest() && len(a.Visits.Of(remark.Speaker)) == 0 {
			who = remark.Network.String()
		}
		fmt.Fprintf(&out, row, who, remark.Network, text.PadName(remark.Name.String()), remark.Text)
	}
	return out.String(), nil
}

func (a *Admin) closeRoom(_ *visit.Visit, code string) (string, error) {
	found, err := a.Lobby.CloseRoom(room.Code(code))
	if !found {
		return "", errNoRoom(code)
	}
	return "closed\n", err
}

func errNoRoom(code string) error {
	return fmt.Errorf("no room %.40q is open: list them with: admin rooms", code)
}
