// Package menu holds the first screen, with the lobby, and the forms behind it.
package menu

import (
	"regexp"
	"slices"
	"strings"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// item is a row of the menu.
type item struct {
	label, pitch string
	brief        string // stands for the pitch in a narrow window, if the row would mislead without one
	verb         command.Verb
	rules        games.Rules // if left and right choose something
	open         func()      // instead of the verb
}

type menu struct {
	visit.Visit

	items  []item
	at     int       // among the items, and then the rooms
	chosen room.Code // the room at the cursor, which the list may move

	numbered    bool // another player has the login name
	welcome     []string
	rooms       []room.Listing
	online      int
	onlineExact bool
}

// New returns the menu.
func New(v visit.Visit) ui.Screen {
	m := &menu{Visit: v}
	for _, game := range v.Server.Games {
		info := game.Rules.Info()
		solo := item{label: info.Title, pitch: info.Pitch, verb: command.Solo, rules: games.Default(game.Rules)}
		m.items = append(m.items, solo)
	}
	first := games.Shared(v.Server.Games[0].Rules)
	m.items = append(m.items,
		item{label: "Race friends", pitch: "get a line to send them", verb: command.Race, rules: first},
		item{label: "Quick match", pitch: "whoever is here, or bots", verb: command.Quick, rules: first},
		item{label: "Join a room", pitch: "with a friend's code", open: m.askCode},
		item{label: "Daily", verb: command.Daily, rules: first},
		item{label: "Leaderboard", verb: command.Leaderboard},
		item{label: "Profile", verb: command.Profile},
		item{label: "Settings", verb: command.Settings},
	)
	m.addTogether()
	return m
}

// addTogether adds a row for the first game whose board a team can share, if there is one.
func (m *menu) addTogether() {
	for _, game := range m.Server.Games {
		if rules := games.Shared(game.Rules); games.CanShare(rules) {
			info := game.Rules.Info()
			m.items = append(m.items, item{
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

// choosesSize reports whether left and right choose a size rather than a game.
func (it item) choosesSize() bool { return it.verb == command.Solo || it.verb == command.Coop }

// pastedInvite finds the room's code in an ssh line, a link, or both.
var pastedInvite = regexp.MustCompile(`(?i)(?:\bjoin[\s\pZ]+|/join/)([^\s\pZ/?#]+)`)

func (m *menu) askCode() {
	m.Status.Ask("Room code:", "", func(typed string) error {
		if pasted := pastedInvite.FindStringSubmatch(typed); pasted != nil {
			typed = pasted[1]
		}
		code, err := room.ParseCode(command.Undecorated(typed))
		if err != nil {
			return err
		}
		return m.Screens.Open(command.Command{Verb: command.Join, Room: code})
	})
}

func (m *menu) Refresh() {
	m.Clock.WakeOnChange(&m.Server.Lobby.Changed)
	m.Clock.WakeAtMidnight()

	m.numbered = m.Player.Identity.Account().Wanted != ""
	if m.numbered {
		m.Player.ToldWhyNumbered = true
	}
	for i := range m.items {
		if m.items[i].verb == command.Daily {
			m.items[i].pitch, m.items[i].brief = m.dailyPitch(m.items[i].rules)
		}
	}
	m.welcome = m.Server.Venue.Welcome()
	m.online, m.onlineExact = m.Server.Lobby.Crowd.Rounded()
	m.rooms = m.Server.Lobby.Public()
	if m.onRoom() {
		m.followChosenRoom()
	}
}

func (m *menu) dailyPitch(rules games.Rules) (pitch, brief string) {
	game := rules.Game().Info().Name
	if m.Server.Scores.Dailies.InTry(m.Player.Identity, game) {
		return "your try is under way", "go on"
	}
	if m.Server.Scores.Dailies.Tried(m.Player.Identity, game, m.Clock.Today()) {
		return "played; new at 00:00 UTC", "played"
	}
	return "one board, one try", "one try"
}

// onRoom reports whether the cursor is on a public room rather than an item.
func (m *menu) onRoom() bool { return m.at >= len(m.items) }

func (m *menu) followChosenRoom() {
	for i, listing := range m.rooms {
		if listing.Code == m.chosen {
			m.at = len(m.items) + i
		}
	}
	m.moveTo(min(m.at, len(m.items)+len(m.rooms)-1))
}

func (m *menu) moveTo(at int) {
	m.at = at
	if m.onRoom() {
		m.chosen = m.rooms[at-len(m.items)].Code
	}
}

// shortcuts has the digit that goes straight to each of the first items.
var shortcuts = strings.Split("1234567890", "")

func (m *menu) Update(in ui.Input) {
	if i := slices.Index(shortcuts, m.Player.Digit(in)); 0 <= i && i < len(m.items) {
		m.at = i
		m.open(&m.items[i])
		return
	}

	m.moveTo(in.MoveCursor(m.at, len(m.items)+len(m.rooms)))
	switch {
	case in.Key == "q":
		m.Screens.Quit()
	case m.onRoom():
		m.useRoom(m.rooms[m.at-len(m.items)], in)
	default:
		m.useItem(&m.items[m.at], in)
	}
}

func (m *menu) useRoom(listing room.Listing, in ui.Input) {
	switch {
	case in.Key == "enter" && listing.Racers < listing.Seats:
		m.Screens.Go(command.Command{Verb: command.Join, Room: listing.Code})
	case in.Key == "enter" || in.Key == "space":
		m.Screens.Go(command.Command{Verb: command.Watch, Room: listing.Code})
	}
}

func (m *menu) useItem(it *item, in ui.Input) {
	solo := it.verb == command.Solo
	switch {
	case in.Key == "enter" || in.Key == "space":
		m.open(it)
	case in.Key == "o" && solo:
		m.Screens.Push(&options{Visit: m.Visit, rules: &it.rules})
	case in.Step.X != 0 && it.choosesSize():
		size := it.rules.Game().Info().Options[0]
		it.rules = visit.Stepped(it.rules, size, in.Step.X)
	case in.Step.X != 0 && it.rules != nil:
		it.rules = games.Shared(m.Server.NextGame(it.rules, in.Step.X))
	}
}

func (m *menu) open(it *item) {
	if it.open != nil {
		it.open()
		return
	}
	m.Screens.Go(command.Command{Verb: it.verb, Rules: it.rules})
}

func (m *menu) Keys() []ui.Key {
	choose := ui.Key{Name: "arrows", Does: "choose"}
	keys := []ui.Key{{Name: "enter", Does: "go"}, choose, {Name: "0-9", Does: "go at once"}}
	switch {
	case m.onRoom():
		keys = []ui.Key{{Name: "enter", Does: "join"}, {Name: "space", Does: "watch"}, choose}
	case m.items[m.at].verb == command.Solo:
		keys = append(keys, ui.Key{Name: "o", Does: "options"})
	}
	if m.Display.Abilities.Touch { // A web page is left by closing it.
		return append(keys, ui.HelpKey)
	}
	return append(keys, ui.HelpKey, ui.Key{Name: "q", Does: "quit"})
}

func (m *menu) Help() ui.Help {
	const moving = "Press a number to go straight there. Left and right choose a size or a game. " +
		"WASD and hjkl work wherever arrows do."
	if m.Player.InBrowser() {
		return ui.Help{About: m.Display.Wording(moving, "Tap a row to go there, or its size or game to change that.")}
	}
	return ui.Help{About: moving +
		" With OpenSSH 9.5 or later, ssh -o ObscureKeystrokeTiming=no makes each key about 10 ms quicker. " +
		"A command after the ssh line skips the menu. To list the commands, run: " + m.Server.Address.Line("help")}
}
