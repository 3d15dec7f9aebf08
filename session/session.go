// Package session is one player's Bubble Tea program. Its screens are the
// packages under session/internal.
//
// Invariants:
//   - A move is applied in Update, in the order of the keys, and never in a command.
//   - After every message the screens read the newest state, so a wake-up carries
//     no data and cannot be stale.
//   - Drawing changes nothing but caches, so a frame may be skipped or drawn twice.
//   - A Model runs unchanged under Bubble Tea's own renderer.
//   - A key that was down before a screen appeared does nothing on it.
//   - Ctrl-C leaves from anywhere. Esc and pasted text never do.
package session

import (
	"cmp"
	"image"
	"strings"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"play.example/warren/internal/archive"
	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/term"
	"play.example/warren/internal/venue"
	"play.example/warren/internal/wake"
	"play.example/warren/keys"
	"play.example/warren/session/internal/menu"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// Config is who has come, and to which server.
type Config struct {
	Lobby   *room.Lobby
	Archive *archive.Archive
	Address command.Address
	// Venue is the server's name and welcome. It may be nil.
	Venue *venue.Venue
	// FriendsOnly is set if the server has an allow list.
	FriendsOnly bool

	Player *players.Player
	// Credential is what the door proved, and Sponsor the key that the player's link codes pass on.
	Credential keys.Credential
	Sponsor    keys.Fingerprint
	Likeness   roster.Likeness

	Origin  limits.Origin
	Profile colorprofile.Profile
	Muted   func() error
	// IdleTimeout ends the visit after that long without a key; 0 for never.
	IdleTimeout time.Duration
	// Admin reports whether the player is an admin, who is never idle. It may be nil.
	Admin func() bool
	// Budget pays for the boards, bots and replays of the visit; nil for no limit.
	Budget *limits.Account
	// Box wakes the visit, and is how rooms know its window. It may be nil.
	Box *wake.Box
	// Delay is the network delay to the player, which their room shows. It may be nil.
	Delay *DelayGauge
}

// Model is a visit, as a tea.Model. Its owner must call Close or CloseForShutdown when the program has ended.
type Model struct {
	visit    visit.Visit
	stack    *stack
	controls controls
	painter  painter
	farewell farewell
	idle     idleWatch
	delay    delayReport
	depart   func() // stops counting the player as online

	// Other goroutines use these.
	announcement atomic.Pointer[announcement]
	expelled     atomic.Bool
}

// New starts a visit at the screen that the command asks for, or back in a seat
// that the player still holds. Its error is worded for the player.
func New(c Config, first command.Command) (*Model, error) {
	ways := new(navigator) // The visit and its navigator hold each other.
	v := newVisit(c, ways)
	screens := &stack{status: v.Status, player: v.Player}
	*ways = navigator{stack: screens, visit: v, usher: &usher{visit: v, stack: screens}}
	screens.Push(menu.New(v))
	if err := ways.usher.arrive(first); err != nil {
		return nil, err
	}

	isNeverIdle := func() bool { return c.Admin != nil && c.Admin() || screens.watchesRoomInUse() }
	m := &Model{
		visit:    v,
		stack:    screens,
		painter:  painter{visit: v, stack: screens},
		farewell: farewell{visit: v, stack: screens},
		idle:     idleWatch{timeout: c.IdleTimeout, isExempt: isNeverIdle, lastActive: v.Clock.Now},
		delay:    delayReport{gauge: c.Delay},
		depart:   c.Lobby.Crowd.Arrive(),
	}
	m.controls = controls{visit: v, stack: screens, idle: &m.idle, settle: m.refresh}
	m.controls.mouse = mouse{player: v.Player, draw: m.painter.frame}
	if c.Delay != nil {
		c.Delay.OnChange(m.Wake)
	}
	return m, nil
}

func newVisit(c Config, screens visit.Navigator) visit.Visit {
	player := &visit.Player{
		Identity:   c.Player,
		Credential: c.Credential,
		Sponsor:    c.Sponsor,
		Likeness:   c.Likeness,
		Origin:     c.Origin,
		Budget:     c.Budget,
		Muted:      c.Muted,
		Settings:   c.Player.Account().Settings,
		Directory:  c.Archive.Players,
	}
	display := &ui.Display{Profile: c.Profile}
	display.ChooseTheme(player.Settings)
	clock := &visit.Clock{Now: time.Now(), Box: cmp.Or(c.Box, c.Lobby.Wakes.NewBox()), Lobby: c.Lobby}
	return visit.Visit{
		Server: &visit.Server{
			Lobby:       c.Lobby,
			Archive:     c.Archive,
			Scores:      c.Archive.Scores,
			Games:       registered,
			Address:     c.Address,
			Venue:       c.Venue,
			FriendsOnly: c.FriendsOnly,
		},
		Player:  player,
		Display: display,
		Clock:   clock,
		Status:  visit.NewStatus(clock),
		Screens: screens,
	}
}

// Close ends the visit, and returns what should stay on the terminal. A seat that
// the player did not leave on purpose is held for them.
func (m *Model) Close() string {
	var goodbye []string
	if m.idle.expired {
		goodbye = m.farewell.afterIdling(m.idle.timeout)
	}

	if r := m.stack.room(); r != nil && !m.expelled.Load() {
		r.Seat().Drop()
	}
	m.stack.releaseAll()
	return m.finish(goodbye)
}

// CloseForShutdown is Close for a server that is stopping. The seat stays as it is
// until the lobby closes, since players who left one by one would decide their round.
func (m *Model) CloseForShutdown() string {
	if _, inRoom := m.stack.roomView(); inRoom {
		m.visit.Player.KeepStandings(m.stack.room().Seat())
	}
	return m.finish(m.farewell.atShutdown())
}

// finish returns the lines that stay on the terminal, which end with a goodbye.
func (m *Model) finish(goodbye []string) string {
	m.visit.Clock.Box.Close()
	m.depart()

	lines := append(m.farewell.keepsakes(), goodbye...)
	return strings.Join(append(lines, ""), "\n")
}

// Expel makes Close free the seat rather than hold it. It may be called from any goroutine.
func (m *Model) Expel() { m.expelled.Store(true) }

// Wake has the visit read the newest state. It may be called from any goroutine.
func (m *Model) Wake() { m.visit.Clock.Box.Post(wake.AtOnce) }

// DeletedSelf reports whether the visit ended because its player deleted themselves in it.
func (m *Model) DeletedSelf() bool { return m.visit.Player.Deletion != nil }

// WakeBy gives the Model a way to send itself a message from any goroutine. It must come before Init.
func (m *Model) WakeBy(send func(tea.Msg)) {
	m.visit.Clock.Box.CallWhenDue(func() { send(term.WakeMsg{}) })
}

// Init implements tea.Model.
func (m *Model) Init() tea.Cmd { return nil }

// Update implements tea.Model.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.visit.Clock.Now = time.Now()
	if abilities, ok := msg.(term.Abilities); ok {
		m.visit.Display.Abilities = abilities
		m.visit.Display.ChooseTheme(m.visit.Player.Settings)
	}
	if size, resized := msg.(tea.WindowSizeMsg); resized {
		m.visit.Display.Window = image.Pt(size.Width, size.Height)
	} else if m.visit.Display.Window == (image.Point{}) { // under the stock renderer, a key can come before the size
		m.visit.Display.Window = image.Pt(ui.StandardWidth, ui.StandardHeight)
		m.refresh()
	}

	m.controls.take(msg)
	if !m.stack.quit && m.idle.check(m.visit.Clock.Now) {
		m.stack.quit = true // with the screens still open, so that a seat is held
	}
	if m.stack.quit { // with no refresh, since the menu would take its notes to have been read
		return m, tea.Quit
	}
	m.refresh()
	var cmd tea.Cmd
	for _, signal := range m.visit.Status.TakeSignals() {
		cmd = tea.Batch(cmd, term.Send(signal))
	}
	return m, cmd
}

// refresh has everything read the newest state, and ask again for its wake-ups.
func (m *Model) refresh() {
	clock := m.visit.Clock
	clock.Now = time.Now() // dealing a board may have taken a while
	clock.Box.Open(clock.Now)

	m.delay.send(m.stack.room())
	prompt := m.visit.Status.Prompt
	m.stack.refresh()
	isCutShort := m.controls.refresh(prompt)
	m.visit.Status.Refresh()
	m.painter.refresh(m.idle.refresh(clock, m.visit.Display), m.announcement.Load().refresh(clock), isCutShort)
}

// Draw draws the visit into a blank frame of the window's size.
func (m *Model) Draw(f *frame.Frame) { m.painter.draw(f) }

// View implements tea.Model.
func (m *Model) View() tea.View {
	f := m.painter.frame()
	defer f.Release()

	view := tea.View{AltScreen: true, Content: strings.Join(term.Lines(f), "\n")}
	if _, tracks := f.TrackedZone(); tracks {
		view.MouseMode = tea.MouseModeAllMotion
	} else if f.TakesClicks() {
		view.MouseMode = tea.MouseModeCellMotion
	}
	return view
}
