package menu

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// friends has the ways into a room, the rooms that the player keeps, and under them the public rooms.
type friends struct {
	visit visit.Visit
	list  list

	rooms []room.Listing
}

// NewFriends returns the screen behind the menu's row Friends.
func NewFriends(v visit.Visit) ui.Screen {
	f := &friends{visit: v}
	first := games.Shared(v.Server.Games[0].Rules)
	items := []item{
		{label: "Race", pitch: "open a room for them", verb: command.Race, rules: first},
		{label: "Join a room", pitch: "with a friend's code", open: f.askCode},
	}
	canShare := func(game visit.Game) bool { return games.CanShare(games.Shared(game.Rules)) }
	if game := lists.First(v.Server.Games, canShare).Rules; game != nil {
		items = append(items, item{
			label: "Together",
			pitch: strings.ToLower(game.Info().Title) + " as a team",
			brief: string(game.Info().Name),
			verb:  command.Coop,
			rules: games.Shared(game),
		})
	}
	for _, kept := range v.Server.Archive.Leases.Of(v.Player.Identity) {
		join := func() { v.Status.Report(f.list.lead(command.Command{Verb: command.Join, Room: room.Code(kept.Room)})) }
		items = append(items, item{label: kept.Room, pitch: "a room that you keep", brief: "yours", open: join})
	}

	f.list = list{visit: v, screen: v.NewScreen(f.outline), items: items, drawOther: f.drawRoom}
	return f.list.screen
}

// pastedInvite finds the room's code in an ssh line, a link, or both.
var pastedInvite = regexp.MustCompile(`(?i)(?:\bjoin[\s\pZ]+|/join/)([^\s\pZ/?#]+)`)

func (f *friends) askCode() {
	f.visit.Status.Ask("Room code:", "", func(typed string) error {
		if pasted := pastedInvite.FindStringSubmatch(typed); pasted != nil {
			typed = pasted[1]
		}
		code, err := room.ParseCode(command.Undecorated(typed))
		if err != nil {
			return err
		}
		return f.list.lead(command.Command{Verb: command.Join, Room: code})
	})
}

// readRooms keeps the cursor on its room while others come and go.
func (f *friends) readRooms() {
	lobby := f.visit.Server.Lobby
	f.visit.Clock.WakeOnChange(&lobby.Changed)
	rooms := lobby.Public.List()
	if at := f.list.other(); at >= 0 {
		isChosen := func(l room.Listing) bool { return l.Code == f.rooms[at].Code }
		if now := slices.IndexFunc(rooms, isChosen); now >= 0 {
			f.list.at += now - at
		}
	}
	f.rooms = rooms
	f.list.others = len(rooms)
	f.list.at = min(f.list.at, f.list.rows()-1)
}

func (f *friends) outline() visit.Outline {
	f.readRooms()
	outline := f.list.outline("Friends", command.Friends,
		"Race and Together open a room, with an invitation to send. A public room is open to anyone.")
	outline.Status = ui.Text{Words: ui.Count(len(f.rooms), "public room") + ".", Style: f.visit.Display.Theme.Dim}
	if f.list.other() < 0 {
		return outline
	}

	listing := f.rooms[f.list.other()]
	enter := func(verb command.Verb) func() {
		return func() { f.visit.Status.Report(f.list.lead(command.Command{Verb: verb, Room: listing.Code})) }
	}
	join := enter(command.Join)
	if listing.Racers >= listing.Seats {
		join = enter(command.Watch)
	}
	outline.Keys = ui.Bindings{
		ui.Key{Name: "enter", Does: "join"}.Runs(join),
		ui.Key{Name: "space", Does: "watch"}.Runs(enter(command.Watch)),
		{Key: ui.ChooseKey},
	}
	return outline
}

func (f *friends) drawRoom(line frame.Line, i int, style frame.Style) {
	listing := f.rooms[i]
	state := "waiting"
	switch {
	case listing.Together:
		state = "together" // It can be joined at any time.
	case listing.Running:
		state = "racing"
	}

	width := line.X + line.Left()
	line.Fit(listing.Host.String(), min(17, width/4), style)
	line.X++
	line.Fit(listing.Category.String(), min(22, width-30), style)
	line.Put(fmt.Sprintf(" %2d/%d %s", listing.Racers, listing.Seats, state), style)
}
