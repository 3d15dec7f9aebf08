// Package menu holds the first screen, and the lists and forms behind it.
package menu

import (
	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/rivalry"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

type menu struct {
	visit.Visit

	list        list
	note        ui.Text // for the status line
	welcome     []string
	online      int
	onlineExact bool
	openRooms   int
	company     visit.Company
	news        []rivalry.Item
}

// New returns the menu.
func New(v visit.Visit) ui.Screen {
	var items []item
	for _, game := range v.Server.Games {
		info := game.Rules.Info()
		solo := item{label: info.Title, pitch: info.Pitch, verb: command.Solo, rules: games.Default(game.Rules)}
		items = append(items, solo)
	}
	first := games.Shared(v.Server.Games[0].Rules)
	items = append(items,
		item{label: "Friends", pitch: "open a room, or join one", verb: command.Friends},
		item{label: "Quick match", pitch: "whoever is here, or bots", verb: command.Quick, rules: first},
		item{label: "Daily", verb: command.Daily, rules: first},
		item{label: "Leaderboards", verb: command.Leaderboard},
		item{label: "You", pitch: "profile and settings", verb: command.You},
	)
	m := &menu{Visit: v, list: list{visit: v, items: items}}
	return v.NewScreen(m.outline)
}

// NewYou returns the screen behind the menu's row You.
func NewYou(v visit.Visit) ui.Screen {
	items := []item{
		{label: "Profile", pitch: "your bests and rivals", verb: command.Profile},
		{label: "Settings", pitch: "name, looks and devices", verb: command.Settings},
	}
	l := &list{visit: v, items: items}
	l.screen = v.NewScreen(func() visit.Outline {
		return l.outline("You", command.You, "Anyone can see your profile. Your settings are your own.")
	})
	return l.screen
}

func (m *menu) outline() visit.Outline {
	m.Clock.WakeOnChange(&m.Server.Lobby.Changed)
	m.Clock.WakeAtMidnight()
	for i := range m.list.items {
		if it := &m.list.items[i]; it.verb == command.Daily {
			it.pitch, it.brief = m.dailyPitch(it.rules)
		}
	}
	m.note = m.identityNote()
	m.welcome = m.Server.Venue.Welcome()
	m.online, m.onlineExact = m.Server.Lobby.Crowd.Rounded()
	m.openRooms = len(m.Server.Lobby.Public.List())
	m.company = m.Company()
	m.news = m.Server.Archive.News.For(m.Player.Identity)

	lastKeys := []ui.Key{ui.HelpKey, quitKey}
	if m.Display.Abilities.Touch { // A web page is left by closing it.
		lastKeys = lastKeys[:1]
	}
	return visit.Outline{
		Title:    m.Server.Venue.Name(),
		Status:   m.note,
		About:    m.about(),
		Move:     m.list.move,
		Keys:     m.keys(),
		LastKeys: lastKeys,
		Draw:     m.draw,
	}
}

// identityNote explains a name that is marked as a guest's, or has a number after it.
func (m *menu) identityNote() ui.Text {
	if wanted := m.Player.Identity.Account().Wanted; wanted != "" {
		m.Player.ToldWhyNumbered = true
		why := words.WhyNumbered(m.Player.Name(), wanted)
		return ui.Text{Words: why + " If that is you, link this device in You, Settings, Devices."}
	}
	if !m.Player.Identity.Guest() {
		return ui.Text{}
	}
	note := "You are a guest. With an SSH key you also get a rating and a daily rank."
	if len(note) > m.Display.TextWidth() {
		note = "Guest: an SSH key earns you a rating."
	}
	return ui.Text{Words: note, Style: m.Display.Theme.Dim}
}

func (m *menu) dailyPitch(rules games.Rules) (pitch, brief string) {
	dailies := m.Server.Scores.Dailies
	hasTried := func(game games.Name) bool { return dailies.Tried(m.Player.Identity, game, m.Clock.Today()) }
	game := rules.Game().Info().Name
	next := m.Server.NextGame(rules, 1).Info().Name

	switch {
	case dailies.InTry(m.Player.Identity, game):
		return "your try is under way", "go on"
	case !hasTried(game):
		return "one board, one try", "one try"
	case !hasTried(next):
		return "played; now try " + string(next), "played"
	}
	return "played; new at 00:00 UTC", "played"
}

var quitKey = ui.Key{Name: "q", Does: "quit"}

// keys leaves out of the footer those that stand in front of a line under the list.
func (m *menu) keys() ui.Bindings {
	it := &m.list.items[m.list.at]
	showOptions := func() { m.Screens.Push(newOptions(m.Visit, &it.rules)) }
	return append(m.list.itemKeys(),
		ui.Key{Name: "o", Does: "options"}.Runs(showOptions).If(it.verb == command.Solo),
		ui.Key{Name: visit.JoinKey.Name}.Runs(func() { m.Screens.Go(m.company.Join) }).If(m.company.Sentence != ""),
		ui.Key{Name: raceKey.Name}.Runs(func() { m.Screens.Go(raceOf(m.news[0])) }).If(len(m.news) > 0),
		ui.Key{Name: newsKey.Name}.Runs(func() { m.Screens.Push(NewNews(m.Visit)) }).If(len(m.news) > 0),
		ui.Key{Name: quitKey.Name}.Runs(m.Screens.Quit),
	)
}

func (m *menu) about() string {
	const moving = "Press a number to go straight there. Left and right choose a size or a game. " +
		"WASD and hjkl work wherever arrows do. The lines under the list have their keys in front."
	if m.Player.InBrowser() {
		return m.Display.Wording(moving, "Tap a row to go there, or its size or game to change that.")
	}
	return moving +
		" With OpenSSH 9.5 or later, ssh -o ObscureKeystrokeTiming=no makes each key about 10 ms quicker. " +
		"A command after the ssh line skips the menu. To list the commands, run: " + m.Server.Address.Line("help")
}
