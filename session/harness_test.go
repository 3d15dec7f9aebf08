package session

import (
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/log/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/internal/archive"
	"play.example/warren/internal/command"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/sshtest"
	"play.example/warren/internal/store"
	"play.example/warren/internal/term"
	"play.example/warren/internal/wake"
	"play.example/warren/keys"
)

// world is a server without SSH. In a synctest bubble its clock is exact.
type world struct {
	t      rapid.TB
	config Config
	scores *scores.Scores
	// diskFull fails every write while it is set.
	diskFull atomic.Bool
	players  []*player
}

type failOnLog struct{ t rapid.TB }

func (f failOnLog) Write(p []byte) (int, error) {
	f.t.Errorf("%s", p)
	return len(p), nil
}

func newWorld(t rapid.TB, dir string) *world {
	w := &world{t: t}
	kept, err := archive.Open(archive.Config{
		Scores:  scores.Config{Games: Games(), Bounds: scores.DefaultBounds},
		Store:   store.Config{Dir: dir, Log: log.New(io.Discard), Disk: w.checkDisk},
		Persist: dir != "",
	})
	if err != nil {
		t.Fatal(err)
	}
	kept.Players.Changed = w.follow
	w.scores = kept.Scores
	w.config = Config{
		Lobby:   room.NewLobby(kept, log.New(failOnLog{t: t})),
		Archive: kept,
		Address: command.Address{Host: "play.example", Port: 2222},
		Profile: colorprofile.ASCII,
		Muted:   func() error { return nil },
	}
	return w
}

func (w *world) checkDisk() error {
	if w.diskFull.Load() {
		return syscall.ENOSPC
	}
	return nil
}

// follow does what a server does when a player has changed.
func (w *world) follow(changed *players.Player) {
	for _, p := range w.players {
		if p.identity().Is(changed) {
			p.model.Wake()
		}
	}
	w.config.Lobby.Finder.Follow(changed)
	w.scores.Changed.Publish()
}

func inWorld(t *testing.T, f func(*testing.T, *world)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, "")
		defer w.close()
		f(t, w)
	})
}

func (w *world) close() {
	for _, p := range w.players {
		p.mu.Lock()
		p.model.Close()
		p.quit = true
		p.mu.Unlock()
	}
	w.config.Lobby.Control.Close()
	w.diskFull.Store(false)
	if err := w.config.Archive.Close(); err != nil {
		w.t.Error(err)
	}
}

// credentialOf returns that of a guest if the name has their mark, and otherwise one with a key of its own.
func credentialOf(name string) keys.Credential {
	if login, guest := strings.CutPrefix(name, players.GuestMark); guest {
		return keys.Identify(nil, login)
	}
	return keys.Identify(sshtest.Key(name).PublicKey(), name)
}

// meet returns the player who connects under a name. A guest is new each time.
func (w *world) meet(name string) *players.Player {
	credential := credentialOf(name)
	return w.config.Archive.Players.Meet(credential, keys.NameIn(credential.Login))
}

func (w *world) model(name, line string) *Model {
	credential := credentialOf(name)
	return w.modelWith(credential, keys.NameIn(credential.Login), line)
}

func (w *world) modelWith(credential keys.Credential, name, line string) *Model {
	c, err := command.Parse(Games(), line)
	if err != nil {
		w.t.Fatal(err)
	}
	config := w.config
	config.Credential = credential
	config.Likeness = roster.Likeness{Login: credential.Login}
	config.Player = config.Archive.Players.Meet(credential, name)
	config.Archive.Players.Attend(config.Player) // for as long as the world lasts
	m, err := New(config, c)
	if err != nil {
		w.t.Fatal(err)
	}
	return m
}

// player stands in for a Bubble Tea program.
type player struct {
	terminal terminal
	t        rapid.TB
	mu       sync.Mutex
	model    *Model
	// inCrowd is set for all but the first few players. A wake-up refreshes them, but draws no frame.
	inCrowd bool
	frames  int
	quit    bool
	signals []term.Signal
}

func (p *player) identity() *players.Player { return p.model.visit.Player.Identity }

func (w *world) connect(name, line string) *player { return w.run(w.model(name, line)) }

// connectBrowser has a token for each name, so it is never the player with that name's key.
func (w *world) connectBrowser(name, line string) *player {
	return w.run(w.modelWith(keys.IdentifyBrowser("token of "+name), name, line))
}

func (w *world) run(m *Model) *player {
	const few = 4
	p := &player{t: w.t, model: m, inCrowd: len(w.players) >= few}
	w.players = append(w.players, p)
	p.model.WakeBy(p.update)
	p.update(tea.WindowSizeMsg{Width: 80, Height: 24})
	synctest.Wait() // for those already in the room to see the arrival
	return p
}

func (p *player) update(msg tea.Msg) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.quit {
		_, cmd := p.model.Update(msg)
		p.keepSignals(cmd)
		if _, woken := msg.(term.WakeMsg); !woken || !p.inCrowd {
			p.terminal.draw(p.t, p.model)
		}
		p.frames++
		p.quit = p.model.stack.quit
	}
}

// keepSignals runs a command. None of them waits.
func (p *player) keepSignals(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	switch msg := cmd().(type) {
	case tea.BatchMsg:
		for _, each := range msg {
			p.keepSignals(each)
		}
	case tea.RawMsg:
		p.signals = append(p.signals, msg.Msg.(term.Signal))
	}
}

var namedKeys = map[string]rune{
	"enter": tea.KeyEnter, "space": tea.KeySpace, "tab": tea.KeyTab,
	"esc": tea.KeyEscape, "backspace": tea.KeyBackspace, "pgdown": tea.KeyPgDown,
	"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight,
}

// press takes named keys, and types anything else. Each key takes one pace.
func (p *player) press(keys ...string) {
	for _, key := range keys {
		if code, named := namedKeys[key]; named {
			p.tapKey(tea.KeyPressMsg{Code: code})
			pass(maze.Pace)
			continue
		}
		for _, r := range key {
			p.tapKey(tea.KeyPressMsg{Code: r, Text: string(r)})
			pass(maze.Pace)
		}
	}
}

// choose opens each row of a menu in turn: by its digit, or by a tap where rows have none.
func (p *player) choose(rows ...string) {
	p.t.Helper()
	for _, row := range rows {
		if digit := sshtest.DigitOf(p.screen(), row); digit != "" {
			p.press(digit)
		} else {
			p.tapOn(p.t, row)
		}
	}
}

// turnTo unfolds a waiting room's options, and puts the cursor on one.
func (p *player) turnTo(option string) {
	p.t.Helper()
	p.press("o")
	p.tapOn(p.t, "  "+option+"  ")
}

// tapKey presses a key and lets it go. Tests type faster than people, so by its timing it could seem held.
func (p *player) tapKey(key tea.KeyPressMsg) {
	p.update(key)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.model.controls.held = heldKeys{}
}

func pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

func (p *player) screen() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return ansi.Strip(p.model.View().Content)
}

// soon reports whether something holds now, or after the next redraw. The store answers
// in its own time, so what it says may just miss a frame, and wait for the next.
func soon(holds func() bool) bool {
	if !holds() {
		pass(2 * wake.MinGap)
	}
	return holds()
}

func (p *player) sees(t *testing.T, want string) {
	t.Helper()
	if !soon(func() bool { return strings.Contains(p.screen(), want) }) {
		t.Errorf("no %q on:\n%s", want, p.screen())
	}
}

func (p *player) lacks(t *testing.T, unwanted string) {
	t.Helper()
	if !soon(func() bool { return !strings.Contains(p.screen(), unwanted) }) {
		t.Errorf("%q is on:\n%s", unwanted, p.screen())
	}
}

func route(size string, seed games.Seed) string {
	rules, _ := maze.Game{}.Rules(games.Choices{"size": size})
	board, _ := rules.Deal(seed)
	return routeThrough(board.(*maze.Maze))
}

func routeThrough(m *maze.Maze) string {
	var keys []byte
	for _, d := range m.Solution() {
		keys = append(keys, "wsad"[d])
	}
	return string(keys)
}
