package server

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

var kindNames = map[room.Kind]string{
	room.Friends: "private",
	room.Quick:   "quick",
	room.Solo:    "solo",
	room.Daily:   "daily",
	room.Ghost:   "ghost",
}

var phaseNames = map[room.Phase]string{
	room.Waiting:  "waiting",
	room.Counting: "starting",
	room.Racing:   "racing",
	room.Results:  "results",
}

func kindName(r room.Overview) string {
	if r.Kind == room.Friends && r.Public {
		return "public"
	}
	return kindNames[r.Kind]
}

func (s *Server) listRooms(*visit, string) (string, error) {
	const row = "%-16s  %-7s  %-8s  %6v  %8v  %s  %s\n"

	rooms := s.lobby.Rooms()
	if len(rooms) == 0 {
		return "no rooms are open\n", nil
	}

	var out strings.Builder
	fmt.Fprintf(&out, row, "room", "kind", "state", "racers", "watchers", padName("host"), "game")
	for _, r := range rooms {
		host := padName(cmp.Or(r.Host.String(), "-"))
		fmt.Fprintf(&out, row,
			cmp.Or(r.Code, "-"), kindName(r), phaseNames[r.Phase], r.Racers, r.Watchers, host, r.Category.Name)
	}
	return out.String(), nil
}

func (s *Server) listOnline(*visit, string) (string, error) {
	const row = "%6v  %s%8s  %-15s  %-51s  %s\n"

	roomsOf := s.roomsByPlayer()
	var out strings.Builder
	fmt.Fprintf(&out, row, "number", padName("name"), "time", "address", "key", "room")
	for _, v := range s.listVisits() {
		key := cmp.Or(v.client.proven.Key, "guest")
		rooms := cmp.Or(strings.Join(roomsOf[v.player().ID], ","), "-")
		fmt.Fprintf(&out, row, v.id, padName(s.nameOf(v)), text.Clock(time.Since(v.began)), v.client.addr, key, rooms)
	}
	return out.String(), nil
}

// roomsByPlayer names the rooms that each player is in. A room that has no code is named by its kind.
func (s *Server) roomsByPlayer() map[keys.PlayerID][]string {
	roomsOf := map[keys.PlayerID][]string{}
	for _, r := range s.lobby.Rooms() {
		name := cmp.Or(string(r.Code), "("+kindName(r)+")")
		for _, player := range r.People {
			if !slices.Contains(roomsOf[player], name) {
				roomsOf[player] = append(roomsOf[player], name)
			}
		}
	}
	return roomsOf
}
