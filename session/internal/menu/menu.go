// Package menu holds the first screen, and the lists and forms behind it.
package menu

import (
	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/rivalry"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

type menu struct {
	list

	numbered    bool // another player has the login name
	welcome     []string
	online      int
	onlineExact bool
	openRooms   int
	company     visit.Company
	news        []rivalry.Item
}

// New returns the menu.
func New(v visit.Visit) ui.Screen {
	m := &menu{list: list{Visit: v}}
	for _, game := range v.Server.Games {
		info := game.Rules.Info()
		solo := item{label: info.Title, pitch: info.Pitch, verb: command.Solo, rules: games.Default(game.Rules)}
		m.items = append(m.items, solo)
	}
	first := games.Shared(v.Server.Games[0].Rules)
	m.items = append(m.items,
		item{label: "Friends", pitch: "open a room, or join one", verb: command.Friends},
		item{label: "Quick match", pitch: "whoever is here, or bots", verb: command.Quick, rules: first},
		item{label: "Daily", verb: command.Daily, rules: first},
		item{label: "Leaderboards", verb: command.Leaderboard},
		item{label: "You", pitch: "profile and settings", verb: command.You},
	)
	return m
}

// NewYou returns the screen behind the menu's row You.
func NewYou(v visit.Visit) ui.Screen {
	items := []item{
		{label: "Profile", pitch: "your bests and rivals", verb: command.Profile},
		{label: "Settings", pitch: "name, looks and devices", verb: command.Settings},
	}
	const help = "Anyone can see your profile. Your settings are your own."
	return &submenu{list: list{Visit: v, items: items}, verb: command.You, title: "You", help: help}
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
	m.openRooms = len(m.Server.Lobby.Public())
	m.company = m.Company()
	m.news = m.Server.Archive.News.For(m.Player.Identity)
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

var optionsKey = ui.Key{Name: "o", Does: "options"}

func (m *menu) Update(in ui.Input) {
	switch it := &m.items[m.at]; {
	case in.Key == "q":
		m.Screens.Quit()
	case in.Key == optionsKey.Name && it.verb == command.Solo:
		m.Screens.Push(&options{Visit: m.Visit, rules: &it.rules})
	case in.Key == visit.JoinKey.Name && m.company.Sentence != "":
		m.Screens.Go(m.company.Join)
	case in.Key == raceKey.Name && len(m.news) > 0:
		m.Screens.Go(raceOf(m.news[0]))
	case in.Key == newsKey.Name && len(m.news) > 0:
		m.Screens.Push(NewNews(m.Visit))
	default:
		m.update(in, len(m.items), m.Screens.Go)
	}
}

func (m *menu) Keys() []ui.Key {
	keys := m.keys()
	if m.items[m.at].verb == command.Solo {
		keys = append(keys, optionsKey)
	}
	if m.Display.Abilities.Touch { // A web page is left by closing it.
		return append(keys, ui.HelpKey)
	}
	return append(keys, ui.HelpKey, ui.Key{Name: "q", Does: "quit"})
}

func (m *menu) Help() ui.Help {
	const moving = "Press a number to go straight there. Left and right choose a size or a game. " +
		"WASD and hjkl work wherever arrows do. The lines under the list have their keys in front."
	if m.Player.InBrowser() {
		return ui.Help{About: m.Display.Wording(moving, "Tap a row to go there, or its size or game to change that.")}
	}
	return ui.Help{About: moving +
		" With OpenSSH 9.5 or later, ssh -o ObscureKeystrokeTiming=no makes each key about 10 ms quicker. " +
		"A command after the ssh line skips the menu. To list the commands, run: " + m.Server.Address.Line("help")}
}
