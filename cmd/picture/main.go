// Command picture makes the README's picture. It starts a server on loopback, has
// four players race on it over SSH, and writes one player's screen as SVG:
//
//	go run ./cmd/picture > docs/race.svg
package main

import (
	"context"
	"io"
	"net"
	"os"

	"charm.land/log/v2"
	"github.com/charmbracelet/x/vt"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/cmd/internal/sshdoor"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/sshtest"
	"play.example/warren/session"
)

// exitOnFailure is an sshtest.T for a program. It needs no cleanups, since the program soon exits.
type exitOnFailure struct{}

func (exitOnFailure) Helper()                           {}
func (exitOnFailure) Cleanup(func())                    {}
func (exitOnFailure) Fatalf(format string, args ...any) { log.Fatalf(format, args...) }

// racers lists who is in the picture, and how far each has walked. It shows the first one's screen.
var racers = []struct {
	name  string
	steps int
}{
	{name: "ana", steps: 48},
	{name: "ben", steps: 60},
	{name: "cy", steps: 37},
	{name: "~dee", steps: 20},
}

func main() {
	var t exitOnFailure
	address := startServer(t)

	var terminals []*sshtest.Terminal
	for _, racer := range racers {
		terminal := sshtest.Dial(t, address, racer.name).Open("race maze --seed lunch --room friday")
		terminal.WaitFor("Room friday")
		terminals = append(terminals, terminal)
	}

	host := terminals[0]
	host.Press("enter")
	for i, racer := range racers {
		route := terminals[i].Route()
		terminals[i].Walk(route[:racer.steps])
	}
	host.WaitFor("~dee 25%") // the last racer's last step

	var picture string
	host.Look(func(screen *vt.Emulator) { picture = svg(screen) })
	_, err := os.Stdout.WriteString(picture)
	sshtest.Must(t, err)
}

// startServer returns the address of a server that runs until the program exits.
func startServer(t sshtest.T) string {
	quiet := log.New(io.Discard)
	results, err := scores.Open(scores.Config{Games: session.Games(), Bounds: scores.DefaultBounds, Log: quiet})
	sshtest.Must(t, err)
	core, err := server.New(server.Config{Scores: results, Log: quiet})
	sshtest.Must(t, err)

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	sshtest.Must(t, err)
	door, err := sshdoor.New(core, listener, sshdoor.Config{HostKey: sshtest.Key("host"), Log: quiet})
	sshtest.Must(t, err)
	go core.Serve(context.Background(), door)
	return listener.Addr().String()
}
