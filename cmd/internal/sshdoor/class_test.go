package sshdoor

import (
	"fmt"
	"net"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/sshtest"
	"play.example/warren/internal/testmain"
)

// tableSize is a full room.
const tableSize = 16

// pupilCount is smaller under the race detector, which would take minutes over 128.
func pupilCount() int {
	if testmain.RaceDetectorIsOn() {
		return tableSize
	}
	return limits.Class
}

// The server has its default limits, and the budget charges for real CPU time.
func TestAClassOnOneAddressIsNeverRefused(t *testing.T) {
	t.Parallel()
	synctest.Test(t, holdLesson)
}

func holdLesson(t *testing.T) {
	class := newClass(t, startServer(t, inMemory).memory)

	class.together("connect", (*pupil).connect)
	class.together("open the rooms", (*pupil).openRoom)
	class.together("mistype the code", (*pupil).mistypeCode)
	class.together("join", (*pupil).join)
	class.together("race", (*pupil).race)
	class.together("read the results", (*pupil).readResultsAndLeave)

	class.together("glance at a second maze", (*pupil).glanceAtMaze)
	class.together("start a third maze", (*pupil).startSoloMaze)

	class.together("lose the network", (*pupil).walkAndLoseNetwork)
	class.together("connect again", (*pupil).connect)
	class.together("take the seats back", (*pupil).takeSeatBack)
	class.together("solve the third maze", (*pupil).finish)
}

// class is a T for all its pupils. It reports only the first failure, since each
// prints a screen.
type class struct {
	*testing.T
	pupils []*pupil
	failed atomic.Bool
}

func newClass(t *testing.T, network *memoryNetwork) *class {
	c := &class{T: t}
	for n := range pupilCount() {
		c.pupils = append(c.pupils, &pupil{
			class:   c,
			network: network,
			name:    fmt.Sprint("pupil", n),
			room:    fmt.Sprint("table-", n/tableSize),
			hosts:   n%tableSize == 0,
		})
	}
	return c
}

func (c *class) Fatalf(format string, args ...any) {
	if !c.failed.Swap(true) {
		c.Errorf(format, args...)
	}
	runtime.Goexit()
}

// together has every pupil take a step at the same moment, and waits for all.
func (c *class) together(what string, step func(*pupil)) {
	var busy sync.WaitGroup
	for _, p := range c.pupils {
		busy.Go(func() { step(p) })
	}
	busy.Wait()

	if c.failed.Load() {
		c.T.Fatalf("the class could not %s", what)
	}
}

type pupil struct {
	class   *class
	network *memoryNetwork
	name    string
	room    string
	hosts   bool

	wifi   *wifi
	client *sshtest.Client
	screen *sshtest.Terminal
	route  string // the keys that are left to press in the current maze
}

func (p *pupil) connect() {
	var err error
	p.wifi = &wifi{Conn: p.network.dial(), testEnded: p.class.Context().Done()}
	p.client, err = sshtest.Over(p.class, p.wifi, sshtest.Config(p.name))
	must(p.class, err)
}

// open uses a window that shows a large maze whole, so that its route can be read.
func (p *pupil) open(command string) {
	p.screen = p.client.OpenOn(command, "xterm-256color", 152, 44)
}

func (p *pupil) openRoom() {
	if p.hosts {
		p.open("race maze --size large --room " + p.room)
		p.screen.WaitFor("Room " + p.room)
	}
}

// mistypeCode makes a mistake that is the pupil's own, so each is a new guess.
func (p *pupil) mistypeCode() {
	p.client.Open("join tabel-" + p.name).WaitFor(`no room "`)
}

func (p *pupil) join() {
	if !p.hosts {
		p.open("join " + p.room)
		p.screen.WaitFor("Room " + p.room)
	}
}

func (p *pupil) race() {
	if p.hosts {
		p.screen.WaitFor(fmt.Sprint(tableSize, " racers"))
		p.screen.Press("enter")
	}
	p.route = p.screen.Route()
	p.walkOut()
}

// walkOut does not look for its last step, which the results may soon cover.
func (p *pupil) walkOut() {
	last := len(p.route) - 1
	p.screen.Walk(p.route[:last])
	p.screen.Press(p.route[last:])
}

func (p *pupil) readResultsAndLeave() {
	p.screen.WaitFor("rematch")
	p.screen.Press("ctrl+c")
	p.screen.Exit()
}

func (p *pupil) startSoloMaze() {
	p.open("maze --size large")
	p.route = p.screen.Route()
}

// glanceAtMaze has a board dealt and leaves it. It does without an emulator, which costs more than the server does.
func (p *pupil) glanceAtMaze() {
	session, err := p.client.NewSession()
	must(p.class, err)
	must(p.class, session.RequestPty("xterm-256color", 44, 152, nil))
	keyboard, err := session.StdinPipe()
	must(p.class, err)
	must(p.class, session.Start("maze --size large"))
	_, err = keyboard.Write([]byte{ansi.ETX})
	must(p.class, err)
	must(p.class, session.Wait())
}

func (p *pupil) finish() {
	p.walkOut()
	p.screen.WaitFor("Solved in")
}

func (p *pupil) walkAndLoseNetwork() {
	const steps = 20
	p.screen.Walk(p.route[:steps])
	p.route = p.route[steps:]
	p.wifi.lost.Store(true)
}

func (p *pupil) takeSeatBack() {
	p.open("maze --size large")

	// The server asks first if it has not yet found the old connection dead.
	var asked bool
	p.screen.Until("the maze, or an offer of its seat", func(e *vt.Emulator) bool {
		text := e.String()
		asked = strings.Contains(text, "Take that seat over?")
		return asked || strings.Contains(text, "[]")
	})
	if asked {
		p.screen.Press("enter")
	}

	if p.screen.Route() != p.route {
		p.class.Fatalf("%s came back to another place:\n%s", p.name, p.screen.Screen())
	}
}

// wifi is a connection that, once lost, stays open and passes nothing.
type wifi struct {
	net.Conn
	lost      atomic.Bool
	testEnded <-chan struct{}
}

func (w *wifi) Read(p []byte) (int, error) {
	n, err := w.Conn.Read(p)
	if w.lost.Load() {
		<-w.testEnded
		return 0, net.ErrClosed
	}
	return n, err
}

func (w *wifi) Write(p []byte) (int, error) {
	if w.lost.Load() {
		return len(p), nil
	}
	return w.Conn.Write(p)
}
