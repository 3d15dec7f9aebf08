// Package menu holds the first screen, with the lobby, and the forms behind it.
package menu

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"sync"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/ui"
)

// item is a row of the menu.
type item struct {
	label, pitch string
	verb         command.Verb
	rules        games.Rules // if left and right choose something
	open         func()      // instead of the verb
}

type menu struct {
	*ui.Visit
	items  []item
	rooms  []room.Listing
	at     int       // among the items, and then the rooms
	chosen room.Code // the room at the cursor, which the list may move
}

// New returns the menu.
func New(v *ui.Visit) ui.Screen {
	m := &menu{Visit: v}
	for _, g := range v.Games {
		info := g.Info()
		m.items = append(m.items, item{label: info.Title, pitch: info.Pitch, verb: command.Solo, rules: games.Default(g.Game)})
	}
	first := games.Shared(v.Games[0].Game)
	m.items = append(m.items,
		item{label: "Race friends", pitch: "get a line to send them", verb: command.Race, rules: first},
		item{label: "Quick match", pitch: "whoever is here, or bots", verb: command.Quick, rules: first},
		item{label: "Join a room", pitch: "with a friend's code", open: m.askCode},
		item{label: "Daily", verb: command.Daily, rules: first},
		item{label: "Leaderboard", verb: command.Leaderboard},
		item{label: "Profile", verb: command.Profile},
		item{label: "Settings", open: func() { v.Push(&settings{Visit: v}) }},
	)
	return m
}

func (m *menu) askCode() {
	m.Ask("Room code:", "", func(typed string) error {
		// A whole invite line may have been pasted.
		if _, code, found := strings.Cut(typed, " join "); found {
			typed = code
		}
		code, err := room.ParseCode(typed)
		if err != nil {
			return err
		}
		return m.Open(command.Command{Verb: command.Join, Room: code})
	})
}

func (m *menu) Refresh() {
	if !m.Player.Guest() { // a first result, or another terminal, may have changed it
		m.Name = m.Scores.Name(m.Player)
	}
	m.Follow(&m.Lobby.Changed)
	m.AtMidnight()
	if m.rooms = m.Lobby.Public(); m.at < len(m.items) {
		return
	}
	for i, r := range m.rooms {
		if r.Code == m.chosen {
			m.at = len(m.items) + i
		}
	}
	m.moveTo(min(m.at, len(m.items)+len(m.rooms)-1))
}

func (m *menu) moveTo(at int) {
	if m.at = at; at >= len(m.items) {
		m.chosen = m.rooms[at-len(m.items)].Code
	}
}

func (m *menu) Update(msg tea.Msg) {
	key := ui.KeyName(msg)
	step, _ := ui.Direction(msg)
	if n, err := strconv.Atoi(key); err == nil && (n+9)%10 < len(m.items) {
		m.at = (n + 9) % 10
		key = "enter"
		step = image.Point{} // here a digit is a row, not the keypad's arrow
	}
	m.moveTo(ui.Cycle(m.at, step.Y, len(m.items)+len(m.rooms)))
	switch {
	case key == "q":
		m.Quit()
	case m.at < len(m.items):
		m.use(&m.items[m.at], key, step.X)
	case key == "enter" && m.rooms[m.at-len(m.items)].Racers < room.MaxRacers:
		m.Go(command.Command{Verb: command.Join, Room: m.chosen})
	case key == "enter", key == "space":
		m.Go(command.Command{Verb: command.Watch, Room: m.chosen})
	}
}

func (m *menu) use(it *item, key string, step int) {
	switch {
	case key == "o" && it.verb == command.Solo:
		m.Push(&options{Visit: m.Visit, rules: &it.rules})
	case (key == "enter" || key == "space") && it.open != nil:
		it.open()
	case key == "enter" || key == "space":
		m.Go(command.Command{Verb: it.verb, Rules: it.rules})
	case step == 0 || it.rules == nil:
	case it.verb == command.Solo:
		it.rules = ui.Stepped(it.rules, it.rules.Game().Info().Options[0], step)
	default:
		it.rules = games.Shared(m.NextGame(it.rules, step))
	}
}

// logos are drawn once, because they would be most of a menu's cost.
var logos = sync.OnceValue(func() (logos [ui.Palettes][]string) {
	for p := range ui.Palettes {
		art := ui.Beside(p.Theme().Banner("WARREN", 2), 4, append([]string{"", ""}, ui.Rabbit(ui.Curious)...))
		logos[p] = slices.Clip(slices.Concat([]string{""}, art, []string{""}))
	}
	return logos
})

func (m *menu) View() ui.Page {
	const wide = 60
	width := min(wide, m.TextWidth())
	page := ui.Page{Title: "Warren", Corner: m.Name, Width: width, Keys: m.keys()}
	if m.Player.Guest() {
		page.Status = []string{m.Theme.Dim.Paint(ui.Clip("You are a guest. With an SSH key you also get a rating and a daily rank.", m.TextWidth()))}
		if m.TextWidth() < 72 {
			page.Status = []string{m.Theme.Dim.Paint("Guest: an SSH key earns you a rating.")}
		}
	}
	height := min(m.Height, ui.StandardHeight-ui.Chrome)
	switch {
	case height == ui.StandardHeight-ui.Chrome && m.Width >= 74:
		page.Width = 74
		page.Body = logos()[m.Theme.Palette]
	case height >= 17:
		page.Body = append(ui.Beside(ui.Rabbit(ui.Curious), 1, []string{"", m.Theme.Accent.Paint("W A R R E N"), "race your friends over ssh"}), "")
	}
	page.Width = min(page.Width, m.Width)
	var lines []string
	for i, it := range m.items {
		lines = append(lines, m.itemLine(i, it, width))
	}
	crowd, exact := m.Lobby.Crowd()
	lobby := "  " + strconv.Itoa(crowd)
	if !exact {
		lobby += "+"
	}
	lobby += " online, " + ui.Count(len(m.rooms), "open room")
	if len(m.rooms) == 0 && width == wide {
		lobby += ": start a quick match to open one"
	}
	lines = append(lines, "", m.Theme.Dim.Paint(lobby))
	// Only the rooms near the cursor are laid out, however many there are.
	for i, r := range m.rooms[:min(len(m.rooms), max(0, m.at-len(m.items))+height)] {
		if lines = append(lines, ""); i+len(m.items) > m.at-height {
			lines[len(lines)-1] = m.roomLine(r, m.at == len(m.items)+i, width)
		}
	}
	focus := m.at
	if m.at >= len(m.items) {
		focus += 2
	}
	row := focus - 2 // a little above the middle, to show more of what follows
	page.Cursor = image.Pt((page.Width-width)/2, len(page.Body)+ui.RowAround(len(lines), row, height-len(page.Body))+2)
	for _, line := range ui.Tall(ui.Around(lines, focus-2, height-len(page.Body)), height-len(page.Body)) {
		page.Body = append(page.Body, ui.Space((page.Width-width)/2)+line)
	}
	return page
}

func (m *menu) itemLine(i int, it item, width int) string {
	value := ""
	switch {
	case it.verb == command.Solo:
		_, value, _ = strings.Cut(it.rules.Category().String(), "/")
	case it.rules != nil:
		value = string(it.rules.Game().Info().Name)
	}
	if it.verb == command.Daily {
		it.pitch = "one board, one try"
		if m.Scores.Attempted(m.Player, games.Name(value), scores.DayOf(m.Now)) {
			it.pitch = "played; new at 00:00 UTC"
		}
	}
	number, label := strconv.Itoa((i+1)%10), ui.Fit(it.label, 13)
	const valueWidth = 17
	if width < 60 {
		it.pitch = ""
	}
	if i != m.at {
		return "  " + m.Theme.Accent.Paint(number) + " " + label + ui.Fit("  "+value, valueWidth) + " " + m.Theme.Dim.Paint(it.pitch)
	}
	if value != "" {
		value = "< " + ui.Clip(value, valueWidth-4) + " >"
	}
	return m.Theme.Selected.Paint(ui.Fit("> "+number+" "+label+ui.Fit(value, valueWidth)+" "+it.pitch, width))
}

func (m *menu) roomLine(r room.Listing, selected bool, width int) string {
	state := "waiting"
	if r.Running {
		state = "racing"
	}
	line := ui.Fit(r.Host, min(17, width/4)) + " " + ui.Fit(r.Category.String(), min(22, width-28)) + fmt.Sprintf(" %2d/%d %s", r.Racers, room.MaxRacers, state)
	if selected {
		return m.Theme.Selected.Paint(ui.Fit("> "+line, width))
	}
	return "  " + line
}

func (m *menu) keys() []ui.Key {
	keys := []ui.Key{{Name: "enter", Does: "join"}, {Name: "space", Does: "watch"}, {Name: "arrows", Does: "choose"}}
	if m.at < len(m.items) {
		keys = []ui.Key{{Name: "enter", Does: "go"}, {Name: "arrows", Does: "choose"}, {Name: "1-9", Does: "go at once"}}
		if m.items[m.at].verb == command.Solo {
			keys = append(keys, ui.Key{Name: "o", Does: "options"})
		}
	}
	return append(keys, ui.HelpKey, ui.Key{Name: "q", Does: "quit"})
}

func (m *menu) Help() ui.Help {
	return ui.Help{About: "Press a number to go straight there. Left and right choose a size or a game. " +
		"WASD and hjkl work wherever arrows do. Commands skip the menu; list them with: " + m.Address.Line("help")}
}
