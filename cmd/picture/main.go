// Command picture makes the README's picture. It starts a server on loopback, has
// four players race on it over SSH, and writes one player's screen as SVG:
//
//	go run ./cmd/picture > docs/race.svg
package main

import (
	"context"
	"fmt"
	"html"
	"image/color"
	"io"
	"net"
	"os"
	"strings"

	"charm.land/log/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/sshtest"
	"play.example/warren/session"
)

// script is an sshtest.T for a program, whose exit is its cleanup.
type script struct{}

func (script) Helper()                           {}
func (script) Cleanup(func())                    {}
func (script) Fatalf(format string, args ...any) { log.Fatalf(format, args...) }

func main() {
	var t script
	quiet := log.New(io.Discard)
	board, err := scores.Open(scores.Config{Games: session.Games(), Bounds: scores.DefaultBounds, Log: quiet})
	sshtest.Must(t, err)
	srv, err := server.New(server.Config{HostKey: sshtest.Key("host"), Scores: board, Log: quiet})
	sshtest.Must(t, err)
	l, err := net.Listen("tcp", "127.0.0.1:0")
	sshtest.Must(t, err)
	go srv.Serve(context.Background(), l)

	var racers []*sshtest.Terminal
	for _, name := range []string{"ana", "ben", "cy", "~dee"} {
		racer := sshtest.Dial(t, l.Addr().String(), name).Open("race maze --seed lunch --room friday")
		racer.WaitFor("Room friday")
		racers = append(racers, racer)
	}
	racers[0].Press("enter")
	for i, steps := range []int{48, 60, 37, 20} {
		racers[i].Walk(racers[i].Route()[:steps])
	}
	racers[0].WaitFor("~dee 25%")
	racers[0].Look(func(e *vt.Emulator) { _, err = os.Stdout.WriteString(svg(e)) })
	sshtest.Must(t, err)
}

const cellWidth, cellHeight, margin = 10, 20, 12

func hex(c color.Color, otherwise string) string {
	if c == nil {
		return otherwise
	}
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}

// svg places each character by itself, so the grid holds in any font.
func svg(e *vt.Emulator) string {
	const paper, ink = "#121212", "#e4e4e4"
	var backgrounds, letters strings.Builder
	for y := range e.Height() {
		for x := 0; x < e.Width(); {
			style, from := e.CellAt(x, y).Style, x
			fg, bg := hex(style.Fg, ink), hex(style.Bg, paper)
			if style.Attrs&uv.AttrReverse != 0 {
				fg, bg = bg, fg
			}
			for ; x < e.Width() && e.CellAt(x, y).Style.Equal(&style); x++ {
				if text := e.CellAt(x, y).Content; text != " " {
					fmt.Fprintf(&letters, `<text x="%d" y="%d" fill="%s">%s</text>`, x*cellWidth, y*cellHeight+15, fg, html.EscapeString(text))
				}
			}
			if bg != paper {
				fmt.Fprintf(&backgrounds, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`, from*cellWidth, y*cellHeight, (x-from)*cellWidth, cellHeight, bg)
			}
		}
	}
	w, h := e.Width()*cellWidth+2*margin, e.Height()*cellHeight+2*margin
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d"><rect width="%[1]d" height="%[2]d" rx="8" fill="%s"/>
<g transform="translate(%d %[4]d)" stroke="none" shape-rendering="crispEdges" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16">
%s
%s
</g></svg>
`, w, h, paper, margin, &backgrounds, &letters)
}
