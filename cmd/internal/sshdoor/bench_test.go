package sshdoor

import (
	"bytes"
	"io"
	"net"
	"slices"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/internal/sshtest"
	"play.example/warren/internal/term"
)

// timedTerminal times how long a key takes to come back on the screen.
type timedTerminal struct {
	keyboard io.Writer
	screen   io.Reader
	buf      []byte
	times    []time.Duration
	received int // bytes, since the first screen
}

func openTimedTerminal(b *testing.B, address, command, firstText, glyphs string) *timedTerminal {
	session, err := sshtest.Dial(b, address, "ana").NewSession()
	must(b, err)
	keyboard, err := session.StdinPipe()
	must(b, err)
	screen, err := session.StdoutPipe()
	must(b, err)
	must(b, session.Setenv(term.GlyphsVariable, glyphs))
	must(b, session.RequestPty("xterm-256color", 24, 80, nil))
	must(b, session.Start(command))

	terminal := &timedTerminal{keyboard: keyboard, screen: screen, buf: make([]byte, 64<<10)}
	terminal.readUntil(b, firstText)
	terminal.received = 0
	return terminal
}

func (t *timedTerminal) readUntil(b *testing.B, text string) {
	for {
		n, err := t.screen.Read(t.buf)
		must(b, err)
		t.received += n
		if bytes.Contains(t.buf[:n], []byte(text)) {
			return
		}
	}
}

func (t *timedTerminal) press(b *testing.B, key, answer string) {
	began := time.Now()
	_, err := io.WriteString(t.keyboard, key)
	must(b, err)
	t.readUntil(b, answer)
	t.times = append(t.times, time.Since(began))
}

func (t *timedTerminal) medianMicroseconds() float64 {
	slices.Sort(t.times)
	return float64(t.times[len(t.times)/2].Nanoseconds()) / 1000
}

// thereAndBack returns the keys that walk most of the way through a maze, and back to its start.
func thereAndBack(b *testing.B, seed games.Seed) []string {
	const forward, backward = "wsad", "swda" // by direction

	board, err := games.Default(maze.Game{}).Deal(seed)
	must(b, err)
	route := board.(*maze.Maze).Solution()[:79]

	var keys []string
	for _, direction := range route {
		keys = append(keys, string(forward[direction]))
	}
	for _, direction := range slices.Backward(route) {
		keys = append(keys, string(backward[direction]))
	}
	return keys
}

// Steps along a maze's route alternate with keys to a bare SSH echo, each after
// the same rest. Bytes include the clock's. Use -benchtime=79x for a whole route.
func BenchmarkKeyToScreen(b *testing.B) {
	for _, glyphs := range []string{"ascii", "unicode"} {
		b.Run(glyphs, func(b *testing.B) { benchmarkKeyToScreen(b, glyphs) })
	}
}

func benchmarkKeyToScreen(b *testing.B, glyphs string) {
	echoListener, err := net.Listen("tcp", "127.0.0.1:0")
	must(b, err)
	defer echoListener.Close()
	go sshtest.ServeRelay(echoListener)

	keys := thereAndBack(b, "lunch")
	echo := openTimedTerminal(b, echoListener.Addr().String(), "", sshtest.Greeting, glyphs)
	warren := openTimedTerminal(b, startServer(b).address, "maze --seed lunch", "back", glyphs)
	rest := time.NewTicker(maze.Pace * 3 / 5)
	defer rest.Stop()

	for i := 0; b.Loop(); i++ {
		key := keys[i%len(keys)]
		<-rest.C
		echo.press(b, key, key)
		<-rest.C
		warren.press(b, key, "@")
	}

	b.ReportMetric(0, "ns/op")
	b.ReportMetric(echo.medianMicroseconds(), "echo-us")
	b.ReportMetric(warren.medianMicroseconds(), "warren-us")
	b.ReportMetric(warren.medianMicroseconds()/echo.medianMicroseconds(), "x-echo")
	b.ReportMetric(float64(warren.received)/float64(b.N), "B/step")
}
