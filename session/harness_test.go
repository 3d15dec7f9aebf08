package session

import (
	"io"
	"strings"
	"sync"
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
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/sshtest"
	"play.example/warren/internal/term"
	"play.example/warren/keys"
)

// world is a server without SSH. In a synctest bubble its clock is exact.
type world struct {
	t       rapid.TB
	config  Config
	players []*player
}

type failOnLog struct{ t rapid.TB }

func (f failOnLog) Write(p []byte) (int, error) {
	f.t.Errorf("%s", p)
	return len(p), nil
}

func newWorld(t rapid.TB, dir string) *world {
	results, err := scores.Open(scores.Config{
		Games:   Games(),
		Bounds:  scores.DefaultBounds,
		Log:     log.New(io.Discard),
		Dir:     dir,
		Persist: dir != "",
	})
	if err != nil {
		t.Fatal(err)
	}
	return &world{t: t, config: Config{
		Lobby:   room.NewLobby(results, log.New(failOnLog{t: t})),
		Scores:  results,
		Address: command.Address{Host: "play.example", Port: 2222},
		Profile: colorprofile.ASCII,
		Muted:   func() bool { return false },
	}}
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
	w.config.Lobby.Close()
}

func (w *world) model(name, line string) *Model {
	c, err := command.Parse(Games(), line)
	if err != nil {
		w.t.Fatal(err)
	}
	config := w.config
	if login, guest := strings.CutPrefix(name, "~"); guest {
		config.Player = keys.Identify(nil, login)
	} else {
		config.Player = keys.Identify(sshtest.Key(name).PublicKey(), name)
	}
	m, err := New(config, c)
	if err != nil {
		w.t.Fatal(err)
	}
	return m
}

// player stands in for a Bubble Tea program.
type player struct {
	mu      sync.Mutex
	model   *Model
	frames  int
	quit    bool
	signals []term.Signal
}

func (w *world) connect(name, line string) *player {
	p := &player{model: w.model(name, line)}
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
		p.model.frame().Release()
		p.frames++
		p.quit = p.model.stack.quit
	}
}

// keepSignals runs a command. With WakeBy set, none of them waits.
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

// tapKey presses a key and lets it go. Tests type faster than people, so by its timing it could seem held.
func (p *player) tapKey(key tea.KeyPressMsg) {
	p.update(key)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.model.last = lastKey{}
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

func (p *player) sees(t *testing.T, want string) {
	t.Helper()
	if !strings.Contains(p.screen(), want) {
		t.Errorf("no %q on:\n%s", want, p.screen())
	}
}

func (p *player) lacks(t *testing.T, unwanted string) {
	t.Helper()
	if strings.Contains(p.screen(), unwanted) {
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
