package server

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
)

type wire struct {
	keyboard io.Writer
	screen   io.Reader
	buf      []byte
	times    []time.Duration
	received int
}

func openWire(b *testing.B, address, command, sign string) *wire {
	s, err := sshtest.Dial(b, address, "ana").NewSession()
	must(b, err)
	w := &wire{buf: make([]byte, 64<<10)}
	w.keyboard, _ = s.StdinPipe()
	w.screen, _ = s.StdoutPipe()
	must(b, s.RequestPty("xterm-256color", 24, 80, nil))
	must(b, s.Start(command))
	w.until(b, sign)
	w.received = 0
	return w
}

func (w *wire) until(b *testing.B, sign string) {
	var err error
	for n := 0; !bytes.Contains(w.buf[:n], []byte(sign)); w.received += n {
		n, err = w.screen.Read(w.buf)
		must(b, err)
	}
}

func (w *wire) press(b *testing.B, key, sign string) {
	began := time.Now()
	_, err := io.WriteString(w.keyboard, key)
	must(b, err)
	w.until(b, sign)
	w.times = append(w.times, time.Since(began))
}

func (w *wire) median() float64 {
	slices.Sort(w.times)
	return float64(w.times[len(w.times)/2].Nanoseconds()) / 1000
}

// Steps along a maze's route alternate with keys to a bare SSH echo, each after
// the same rest. Bytes include the clock's. Use -benchtime=79x for a whole route.
func BenchmarkKeyToScreen(b *testing.B) {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	must(b, err)
	defer l.Close()
	go sshtest.ServeEcho(l)
	board, err := games.Default(maze.Game{}).Deal("lunch")
	must(b, err)
	route := board.(*maze.Maze).Solution()[:79]
	for _, d := range slices.Backward(route) {
		route = append(route, d^1)
	}
	echo, warren := openWire(b, l.Addr().String(), "", sshtest.Greeting), openWire(b, startServer(b).address, "maze --seed lunch", "[]")
	rest := time.NewTicker(maze.Pace * 3 / 5)
	defer rest.Stop()
	for i := 0; b.Loop(); i++ {
		key := string("wsad"[route[i%len(route)]])
		<-rest.C
		echo.press(b, key, key)
		<-rest.C
		warren.press(b, key, "@")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(echo.median(), "echo-us")
	b.ReportMetric(warren.median(), "warren-us")
	b.ReportMetric(warren.median()/echo.median(), "x-echo")
	b.ReportMetric(float64(warren.received)/float64(b.N), "B/step")
}
