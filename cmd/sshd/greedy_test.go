//go:build unix

package main

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/sshtest"
	"play.example/warren/internal/testmain"
)

// The test is not parallel, because other tests would starve the flood even if no budget did.
func TestAGreedyAddressIsHeldToItsBudgetWhileABystanderRaces(t *testing.T) {
	if testmain.RaceDetectorIsOn() {
		t.Skip("the detector makes keys and output cost many times their fixed prices")
	}
	cmd := warren(t, "--metrics-listen", "127.0.0.1:0")
	// The flood must spend its savings before it is held back. These are about ten times what preparing it takes.
	cmd.Env = append(cmd.Env, "SAVED_CPU=1.5s")
	srv := launchCommand(t, t.TempDir(), cmd)
	metrics := srv.awaitLog("serving metrics")["url"]
	srv.awaitListening()

	greedy := newFlood(t, srv.address, "127.0.0.2")
	// The screens come first, since an address in debt is dealt no boards.
	greedy.prepareBots()
	greedy.prepareScrolling()
	greedy.preparePlainPlay()
	greedy.prepareBoards()
	greedy.start()
	select {
	case <-greedy.refused:
	case <-time.After(4 * sshtest.Patience): // on a loaded machine its savings last long
		t.Fatal("the greedy address was never refused")
	}

	began := time.Now()
	cpuBefore := cpuUsed(t, metrics)
	raceToAResult(srv)
	used := cpuUsed(t, metrics) - cpuBefore
	elapsed := time.Since(began)

	// The counter also has what nobody is charged for: the bystander, SSH's own
	// work and the garbage collector. Without a budget the flood takes every core.
	const overhead, debt = 2, time.Second
	shares := limits.DefaultShares
	perSecond := shares.Address.PerSecond + time.Duration(greedy.connections)*shares.Connection.PerSecond
	allowed := debt + time.Duration(overhead*elapsed.Seconds()*float64(perSecond))
	t.Logf("the server used %v of CPU in %v, and may use %v", used, elapsed, allowed)
	if used > allowed {
		t.Error("the greedy address took more than its budget")
	}
}

// raceToAResult takes about four seconds, which is long enough to measure a rate.
func raceToAResult(srv *process) {
	ana := srv.dial("ana").Open("race maze --size 8x5 --seed lunch --room friday")
	ana.WaitFor("Room friday")
	ben := srv.dial("ben").Open("join friday")
	ana.WaitFor("2 racers")
	ana.Press("enter")
	ana.Solve()
	ben.Press("g", "y") // gives up
	ana.WaitFor("ana wins")
}

var cpuCounter = regexp.MustCompile(`(?m)^process_cpu_seconds_total (\S+)$`)

func cpuUsed(t *testing.T, metrics string) time.Duration {
	response, err := http.Get(metrics)
	must(t, err)
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	must(t, err)

	match := cpuCounter.FindSubmatch(page)
	if match == nil {
		t.Fatalf("no CPU counter in:\n%s", page)
	}
	used, err := time.ParseDuration(string(match[1]) + "s")
	must(t, err)
	return used
}

// flood is an address that asks for all it can get, until the test ends. It takes
// errors and refusals as a reason to try again.
type flood struct {
	t           *testing.T
	server      string
	dialer      net.Dialer
	connections int
	loops       []func(context.Context)
	refused     chan struct{} // closed when the budget first refuses it a board
}

func newFlood(t *testing.T, server, from string) *flood {
	probe, err := net.Listen("tcp", from+":0")
	if err != nil {
		t.Skipf("this system has no second loopback address: %v", err)
	}
	probe.Close()

	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(from)}}
	return &flood{t: t, server: server, dialer: dialer, refused: make(chan struct{})}
}

// connect comes as a new player each time, so that none is offered another's seat.
func (f *flood) connect() *sshtest.Client {
	socket, err := f.dialer.Dial("tcp", f.server)
	must(f.t, err)
	context.AfterFunc(f.t.Context(), func() { socket.Close() })
	client, err := sshtest.Over(f.t, socket, sshtest.Config(fmt.Sprint("greedy", f.connections)))
	must(f.t, err)
	f.connections++
	return client
}

// every has start repeat an action, at most once in each period.
func (f *flood) every(period time.Duration, action func()) {
	f.loops = append(f.loops, func(ctx context.Context) {
		for beat := time.Tick(period); ctx.Err() == nil; <-beat {
			action()
		}
	})
}

func (f *flood) start() {
	var running sync.WaitGroup
	for _, loop := range f.loops {
		running.Go(func() { loop(f.t.Context()) })
	}
	f.t.Cleanup(running.Wait)
}

// runUnread runs a command and discards its output.
func runUnread(client *sshtest.Client, command, input string) {
	session, err := client.NewSession()
	if err != nil {
		return
	}
	defer session.Close()
	session.Stdin = strings.NewReader(input)
	_ = session.Run(command)
}

// glanceAt opens a screen, leaves it at once, and returns all that was sent.
func glanceAt(client *sshtest.Client, command string) string {
	session, err := client.NewSession()
	if err != nil {
		return ""
	}
	defer session.Close()
	if err := session.RequestPty("xterm-256color", 24, 80, nil); err != nil {
		return ""
	}
	session.Stdin = strings.NewReader("\x03")
	sent, _ := session.CombinedOutput(command) // a refusal is among what was sent
	return string(sent)
}

func (f *flood) preparePlainPlay() {
	client := f.connect()
	lines := strings.Repeat("f 0 0\n", 19_999)
	f.every(100*time.Millisecond, func() {
		runUnread(client, "mines plain --classic --level 100x100/10", lines)
	})
}

// prepareBoards asks for boards as text, which the budget slows, and on a screen,
// which it refuses.
func (f *flood) prepareBoards() {
	printer := f.connect()
	f.every(10*time.Millisecond, func() { runUnread(printer, "mines print --level 100x100/2500", "") })

	player := f.connect()
	noteRefusal := sync.OnceFunc(func() { close(f.refused) })
	f.every(250*time.Millisecond, func() {
		if strings.Contains(glanceAt(player, "mines --level 100x100/2500"), limits.ErrCPU.Error()) {
			noteRefusal()
		}
	})
}

// prepareBots fills rooms with bots, which the server plays out when their host gives up.
func (f *flood) prepareBots() {
	for range 4 {
		screen := f.open("race mines --level 100x100/2500", 80, 24)
		screen.WaitFor("+ bot")
		screen.Press(strings.Repeat("+", 15))
		screen.WaitFor("16 racers")
		screen.Press("enter")
		screen.WaitGone("+ bot")
		screen.stopLooking()
		f.every(250*time.Millisecond, func() { screen.typeBlind("gyr") }) // give up, yes, retry
	}
}

func (f *flood) prepareScrolling() {
	for range 4 {
		screen := f.open("maze --size 200x100", 320, 120)
		screen.WaitFor("give up")
		screen.Press("g", "y")
		screen.WaitFor("You gave up")
		screen.stopLooking()

		// Ten keys one way and ten back, at 250 a second.
		keys := strings.Repeat("s", 10) + strings.Repeat("w", 10)
		pressed := 0
		f.every(4*time.Millisecond, func() {
			screen.typeBlind(string(keys[pressed%len(keys)]))
			pressed++
		})
	}
}

// floodScreen is a terminal that can stop emulating, which would cost the test
// more than the flood costs the server.
type floodScreen struct {
	*sshtest.Terminal
	keyboard io.Writer
	blind    atomic.Bool
}

func (f *flood) open(command string, width, height int) *floodScreen {
	session, err := f.connect().NewSession()
	must(f.t, err)
	must(f.t, session.RequestPty("xterm-256color", height, width, nil))
	keyboard, err := session.StdinPipe()
	must(f.t, err)

	screen := &floodScreen{Terminal: sshtest.NewTerminal(f.t, keyboard, width, height), keyboard: keyboard}
	session.Stdout = screen
	must(f.t, session.Start(command))
	return screen
}

func (s *floodScreen) Write(p []byte) (int, error) {
	if s.blind.Load() {
		return len(p), nil
	}
	return s.Terminal.Write(p)
}

func (s *floodScreen) stopLooking() { s.blind.Store(true) }

func (s *floodScreen) typeBlind(keys string) {
	_, _ = io.WriteString(s.keyboard, keys) // the server may have ended the session
}
