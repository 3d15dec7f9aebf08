// Package session is one player's Bubble Tea program. Its screens are the
// packages under session/internal.
//
// Invariants:
//   - A move is applied in Update, in the order of the keys, and never in a command.
//   - After every message the screens read the newest state, so a wake-up carries
//     no data and cannot be stale.
//   - A Model runs unchanged under Bubble Tea's own renderer.
//   - Ctrl-C leaves from anywhere. Esc and pasted text never do.
package session

import (
	"image"
	"strings"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"play.example/warren/internal/budget"
	"play.example/warren/internal/command"
	"play.example/warren/internal/quota"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/wake"
	"play.example/warren/keys"
	"play.example/warren/session/internal/menu"
	"play.example/warren/session/internal/ui"
)

// Config is who has come, and to which server.
type Config struct {
	Lobby   *room.Lobby
	Scores  *scores.Scores
	Address command.Address

	Player  keys.Player
	Origin  quota.Origin
	Profile colorprofile.Profile
	Muted   func() bool
	// IdleTimeout ends the visit after that long without a key; 0 for never.
	IdleTimeout time.Duration
	// Admin reports whether the player is an admin, who is never idle. It may be nil.
	Admin func() bool
	// Budget pays for the boards, bots and replays of the visit; nil for no limit.
	Budget *budget.Account
}

// announcementTime is how long an announcement holds the status line.
const announcementTime = 10 * time.Second

type announcement struct {
	words string
	until time.Time
	// shutdown counts down to until, in place of any words.
	shutdown bool
}

// Model is a visit, as a tea.Model. Its owner must call Close when the program has ended.
type Model struct {
	visit  *ui.Visit
	stack  *stack
	depart func()

	idleTimeout time.Duration
	lastKey     time.Time
	idled       bool
	admin       func() bool

	size   image.Point
	lines  []string
	stale  bool // the lines are older than the last message
	ready  bool // the screens have read their state at least once
	mouse  bool
	cursor image.Point
	origin image.Point // of the page's body, for the mouse

	helpTop       int // the first line shown, on a screen that is too short
	helpOverflows bool

	announcement atomic.Pointer[announcement]
	name         atomic.Pointer[string]
	expelled     atomic.Bool
}

// New starts a visit at the screen that the command asks for, or back in a seat
// that the player still holds. Its error is worded for the player.
func New(c Config, first command.Command) (*Model, error) {
	v := &ui.Visit{
		Lobby: c.Lobby, Scores: c.Scores, Games: registered, Address: c.Address, Box: wake.NewBox(),
		Player: c.Player, Origin: c.Origin, Budget: c.Budget, Muted: c.Muted, Profile: c.Profile, Now: time.Now(),
		Name: c.Scores.Name(c.Player), Settings: c.Scores.Settings(c.Player),
	}
	v.Theme = ui.ThemeFor(c.Profile, v.Settings.Colours)
	s := &stack{visit: v, screens: []ui.Screen{menu.New(v)}}
	v.Navigator = s
	if err := s.arrive(first); err != nil {
		return nil, err
	}
	m := &Model{visit: v, stack: s, depart: c.Lobby.Arrive(), idleTimeout: c.IdleTimeout, lastKey: v.Now, admin: c.Admin}
	m.publishName()
	m.resize(ui.StandardWidth, ui.StandardHeight)
	return m, nil
}

// Close ends the visit, and returns what should stay on the terminal. A seat that
// the player did not leave on purpose is held for them.
func (m *Model) Close() string {
	lines := m.visit.Souvenirs
	if m.idled {
		lines = append(lines, m.idleGoodbye())
	}
	if r := m.stack.room(); r != nil && m.expelled.Load() {
		r.Seat().Leave()
	} else if r != nil {
		r.Seat().Drop()
	}
	m.stack.release()
	m.visit.Box.Close()
	m.depart()
	return strings.Join(append(lines, ""), "\n")
}

// Announce shows cleaned words for a while. It may be called from any goroutine, and never blocks.
func (m *Model) Announce(words string) {
	m.announcement.Store(&announcement{words: words, until: time.Now().Add(announcementTime)})
	m.visit.Box.Post(0)
}

// AnnounceShutdown counts down the time that running rounds have left. It may be
// called from any goroutine, and never blocks.
func (m *Model) AnnounceShutdown(deadline time.Time) {
	m.announcement.Store(&announcement{until: deadline, shutdown: true})
	m.visit.Box.Post(0)
}

// Expel makes Close free the seat rather than hold it. It may be called from any goroutine.
func (m *Model) Expel() { m.expelled.Store(true) }

// Name returns how the player is shown. It may be called from any goroutine.
func (m *Model) Name() string { return *m.name.Load() }

func (m *Model) publishName() {
	if shown := m.name.Load(); shown == nil || *shown != m.visit.Name {
		m.name.Store(new(m.visit.Name))
	}
}

type wakeMsg struct{}

func (m *Model) wait() tea.Msg {
	if m.visit.Box.Wait() {
		return wakeMsg{}
	}
	return nil
}

// Init implements tea.Model.
func (m *Model) Init() tea.Cmd { return m.wait }

// View implements tea.Model.
func (m *Model) View() tea.View {
	m.draw()
	view := tea.View{AltScreen: true, Content: strings.Join(m.lines, "\n")}
	if m.mouse {
		view.MouseMode = tea.MouseModeCellMotion
	}
	return view
}

// Lines returns View's lines, and whether it takes clicks, without allocating.
// The slice is valid until the next Update.
func (m *Model) Lines() (lines []string, mouse bool) {
	m.draw()
	return m.lines, m.mouse
}

// Cursor returns the chosen row or cell of the latest Lines.
func (m *Model) Cursor() image.Point { return m.cursor }

// Update implements tea.Model.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	v := m.visit
	v.Now = time.Now()
	switch msg := msg.(type) {
	case wakeMsg:
		cmd = m.wait
	case tea.WindowSizeMsg:
		m.resize(msg.Width, msg.Height)
	case tea.MouseClickMsg:
		msg.X, msg.Y = msg.X-m.origin.X, msg.Y-m.origin.Y
		m.input(msg)
	case tea.MouseReleaseMsg:
		msg.X, msg.Y = msg.X-m.origin.X, msg.Y-m.origin.Y
		m.input(msg)
	case tea.KeyPressMsg:
		m.input(m.plainKey(msg))
	case tea.PasteMsg:
		m.input(msg)
	default:
		return m, nil
	}
	m.checkIdle()
	if m.stack.quit {
		return m, tea.Quit
	}
	v.Now = time.Now() // dealing a board may have taken a while
	v.Box.Open(v.Now)
	m.stack.refresh()
	m.publishName()
	m.stale = true
	m.ready = true
	return m, cmd
}

func (m *Model) resize(width, height int) {
	m.size = image.Pt(width, height)
	m.visit.Width, m.visit.Height = max(width, ui.LeastWidth), max(height, ui.LeastHeight)-ui.Chrome
}

// plainKey undoes what the keypad and, unless text is being typed, the layout make of a key.
func (m *Model) plainKey(key tea.KeyPressMsg) tea.KeyPressMsg {
	key = ui.WithoutKeypad(key)
	if _, typing := m.visit.Prompt.(*ui.Entry); typing {
		return key
	}
	key, known := ui.ByPlace(key)
	if !known {
		m.visit.ShowTip("That letter is not a key here. Switch to a Latin layout, or use the arrows.")
	}
	return key
}

func (m *Model) input(msg tea.Msg) {
	v, s, key := m.visit, m.stack, ui.KeyName(msg)
	if !m.ready { // under the stock renderer, a key can come before the size
		s.refresh()
	}
	m.lastKey = v.Now
	if _, released := msg.(tea.MouseReleaseMsg); !released {
		v.Notice = ""
	}
	switch prompt := v.Prompt; {
	case s.quit:
	case key == "ctrl+c":
		s.Quit()
	case prompt != nil:
		if prompt.Update(msg) && v.Prompt == prompt {
			v.Prompt = nil
		}
	case s.helping:
		step, _ := ui.Direction(msg)
		s.helping, m.helpTop = key == "" || m.helpOverflows && step.Y != 0, m.helpTop+step.Y
	case key == "?":
		s.helping, m.helpTop = true, 0
	default:
		s.top().Update(msg)
	}
}
