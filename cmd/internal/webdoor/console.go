package webdoor

import (
	"context"
	"io"
	"net/url"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/term"
	"play.example/warren/session"
)

// console is the visit.Console of a page. A browser can only open screens, so the only
// text is an error or a screen's exit lines, which are kept in lastWords until the visit ends.
type console struct {
	core      *server.Server
	socket    *socket
	window    term.Window
	abilities term.Abilities
	lastWords strings.Builder
}

// newConsole takes the page's size and background from its query, so that the first frame is right.
func newConsole(core *server.Server, s *socket, query url.Values) *console {
	c := &console{core: core, socket: s, abilities: abilitiesOfPage(query.Has("light"), query.Has("touch"))}
	// A size that cannot be read is 0, which the window takes for 80x24.
	columns, _ := strconv.ParseUint(query.Get("columns"), 10, 16)
	rows, _ := strconv.ParseUint(query.Get("rows"), 10, 16)
	c.window.Resize(uint32(columns), uint32(rows))
	return c
}

func abilitiesOfPage(light, touch bool) term.Abilities {
	return term.Abilities{Unicode: true, Light: light, Touch: touch}
}

func (c *console) Show(ctx context.Context, screen term.Model, account *limits.Account) error {
	reader := newReader(c.socket, &c.window)
	reading, stopReading := context.WithCancel(ctx)
	defer stopReading()

	return term.RunOn(ctx, term.Device{
		Read:      func(deliver func([]tea.Msg)) error { return reader.read(reading, deliver) },
		Display:   new(display),
		Out:       c.socket,
		Window:    &c.window,
		Profile:   colorprofile.TrueColor,
		Abilities: c.abilities,
		Budget:    account,
		Answered:  func() { c.core.Metrics.NoteKeyToFrame(time.Since(*reader.lastHeard.Load())) },
	}, screen)
}

func (*console) Terminal() (colorprofile.Profile, bool) { return colorprofile.TrueColor, true }

func (c *console) Delay() *session.DelayGauge { return &c.socket.delay }

func (*console) Read([]byte) (int, error) { return 0, io.EOF }

func (*console) DiscardInput() {}

func (c *console) Write(text []byte) (int, error) { return c.lastWords.Write(text) }

func (c *console) SayLast(words string) error {
	_, err := c.lastWords.WriteString(words)
	return err
}
