package menu

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// friends has the ways into a room, and under them the public rooms.
type friends struct {
	submenu

	rooms  []room.Listing
	chosen room.Code // the room at the cursor, which the list may move
}

// NewFriends returns the screen behind the menu's row Friends.
func NewFriends(v visit.Visit) ui.Screen {
	f := &friends{}
	f.Visit = v
	f.verb = command.Friends
	f.title = "Friends"
	f.help = "Race and Together open a room, with an invitation to send. A public room is open to anyone."

	first := games.Shared(v.Server.Games[0].Rules)
	f.items = []item{
		{label: "Race", pitch: "open a room for them", verb: command.Race, rules: first},
		{label: "Join a room", pitch: "with a friend's code", open: f.askCode},
	}
	f.addTogether()
	return f
}

// addTogether adds a row for the first game whose board a team can share, if there is one.
func (f *friends) addTogether() {
	for _, game := range f.Server.Games {
		if rules := games.Shared(game.Rules); games.CanShare(rules) {
			info := game.Rules.Info()
			f.items = append(f.items, item{
				label: "Together",
				pitch: strings.ToLower(info.Title) + " as a team",
				brief: string(info.Name),
				verb:  command.Coop,
				rules: rules,
			})
			return
		}
	}
}

// pastedInvite finds the room's code in an ssh line, a link, or both.
var pastedInvite = regexp.MustCompile(`(?i)(?:\bjoin[\s\pZ]+|/join/)([^\s\pZ/?#]+)`)

func (f *friends) askCode() {
	f.Status.Ask("Room code:", "", func(typed string) error {
		if pasted := pastedInvite.FindStringSubmatch(typed); pasted != nil {
			typed = pasted[1]
		}
		code, err := room.ParseCode(command.Undecorated(typed))
		if err != nil {
			return err
		}
		return f.lead(f, command.Command{Verb: command.Join, Room: code})
	})
}

func (f *friends) rows() int { return len(f.items) + len(f.rooms) }

func (f *friends) Refresh() {
	f.Clock.WakeOnChange(&f.Server.Lobby.Changed)
	f.rooms = f.Server.Lobby.Public()
	if f.onItem() {
		return
	}
	if i := slices.IndexFunc(f.rooms, func(l room.Listing) bool { return l.Code == f.chosen }); i >= 0 {
		f.at = len(f.items) + i
	}
	f.at = min(f.at, f.rows()-1)
	if !f.onItem() {
		f.chosen = f.roomAt(f.at).Code
	}
}

func (f *friends) roomAt(row int) room.Listing { return f.rooms[row-len(f.items)] }

func (f *friends) Update(in ui.Input) {
	if in.IsBack() {
		f.Screens.Back()
		return
	}
	run := func(c command.Command) { f.Status.Report(f.lead(f, c)) }
	f.update(in, f.rows(), run)
	if f.onItem() {
		return
	}

	listing := f.roomAt(f.at)
	f.chosen = listing.Code
	switch {
	case in.Key == "enter" && listing.Racers < listing.Seats:
		run(command.Command{Verb: command.Join, Room: listing.Code})
	case in.Key == "enter" || in.Key == "space":
		run(command.Command{Verb: command.Watch, Room: listing.Code})
	}
}

func (f *friends) Keys() []ui.Key {
	if f.onItem() {
		return f.submenu.Keys()
	}
	return []ui.Key{{Name: "enter", Does: "join"}, {Name: "space", Does: "watch"}, chooseKey, ui.HelpKey, ui.BackKey}
}

func (f *friends) Draw(window frame.Area) ui.Page {
	page := f.page(window)
	page.Status = ui.Text{Words: ui.Count(len(f.rooms), "open room") + ".", Style: f.Display.Theme.Dim}
	f.drawRows(page.Body, f.rows(), f.drawRoom)
	return page
}

func (f *friends) drawRoom(row frame.Area, i int) {
	listing := f.roomAt(i)
	row.OnClick(ui.Chooses(i, "enter"))
	style := f.rowStyle(row, i)
	state := "waiting"
	switch {
	case listing.Together:
		state = "together" // It can be joined at any time.
	case listing.Running:
		state = "racing"
	}

	width := row.Size().X
	line := row.Line(0)
	line.X = 2
	line.Fit(listing.Host.String(), min(17, width/4), style)
	line.X++
	line.Fit(listing.Category.String(), min(22, width-30), style)
	line.Put(fmt.Sprintf(" %2d/%d %s", listing.Racers, listing.Seats, state), style)
}
