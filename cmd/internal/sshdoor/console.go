package sshdoor

import (
	"context"
	"io"
	"regexp"

	"charm.land/ssh"
	"github.com/charmbracelet/colorprofile"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/term"
	"play.example/warren/keys"
	"play.example/warren/session"
)

// runCommands is the middleware that hands each command to the server. It stands where Wish's bubbletea
// middleware would. That one ends its program only with the connection, and spins once the channel has closed.
func (d *Door) runCommands(next ssh.Handler) ssh.Handler {
	return func(session ssh.Session) {
		ch := session.Context().(*channel)
		ch.unusedTimer.Stop()

		client := ch.conn.client
		ch.conn.identify.Do(func() { client.Identify(credentialOf(session)) })

		con := &console{core: d.core, session: session, channel: ch}
		ending := client.Run(ch.ctx, visit.Request{
			Line:    session.RawCommand(),
			Invite:  d.AddressFor(session.LocalAddr()),
			Console: con,
		})
		con.exit(ending.Succeeded)
		next(session)
	}
}

// programName matches the first word of a client's version, such as OpenSSH in SSH-2.0-OpenSSH_9.2p1.
var programName = regexp.MustCompile(`^SSH-[0-9.]+-([A-Za-z]{2,20})`)

func credentialOf(session ssh.Session) keys.Credential {
	credential := keys.Identify(session.PublicKey(), session.User())
	if match := programName.FindStringSubmatch(session.Context().ClientVersion()); match != nil {
		credential.Device = match[1]
	}
	return credential
}

// console is the visit.Console of a channel.
type console struct {
	core         *server.Server
	session      ssh.Session
	channel      *channel
	showedScreen bool
	delay        session.DelayGauge
}

func (c *console) Read(p []byte) (int, error) {
	return c.channel.input.Read(p)
}

func (c *console) Write(p []byte) (int, error) {
	return packetWriter{out: c.session}.Write(p)
}

func (c *console) DiscardInput() {
	c.channel.input.discard()
}

func (c *console) Terminal() (colorprofile.Profile, bool) {
	pty, _, ok := c.session.Pty()
	return term.Profile(pty.Term, c.session.Environ()), ok
}

func (c *console) Delay() *session.DelayGauge {
	return &c.delay
}

func (c *console) Show(ctx context.Context, screen term.Model, account *limits.Account) error {
	c.showedScreen = true
	profile, _ := c.Terminal()
	pty, _, _ := c.session.Pty()
	conn := c.channel.conn
	meter := &delayMeter{in: &c.channel.input, pulse: conn.pulse, gauge: &c.delay}
	meter.measure()
	terminal := term.Terminal{
		In:       meter,
		Out:      conn.screenWriter(c.channel.raw),
		Window:   &c.channel.window,
		Profile:  profile,
		Name:     pty.Term,
		Env:      c.session.Environ(),
		Budget:   account,
		Answered: func() { c.core.Metrics.NoteKeyToFrame(conn.pulse.lastHeard.age()) },
	}

	conn.held.screens.Add(1)
	defer conn.held.flush()
	defer conn.held.screens.Add(-1)
	return term.Run(ctx, terminal, screen)
}

func (c *console) SayLast(words string) error {
	var out io.Writer = packetWriter{out: c.session.Stderr()}
	if c.showedScreen {
		// On another stream, the words could overtake the end of the alternate screen.
		out = c.channel.conn.screenWriter(c.session)
	}
	_, err := io.WriteString(out, words)
	return err
}

// exit sends the command's status, and closes the server's side of the channel.
func (c *console) exit(succeeded bool) {
	status := 1
	if succeeded {
		status = 0
		c.channel.conn.deliveries.start(c.channel)
	}
	_ = c.session.Exit(status) // it fails only if the client has gone

	// A client may read text as slowly as it likes, but a screen leaves nothing to read.
	if c.showedScreen {
		c.channel.unusedTimer.Reset(c.channel.conn.timeouts.stall)
	}
}
