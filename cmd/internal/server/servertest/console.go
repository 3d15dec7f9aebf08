package servertest

import (
	"bytes"
	"context"
	"io"

	"github.com/charmbracelet/colorprofile"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/term"
	"play.example/warren/session"
)

const columns, rows = 80, 24

// console is a visit.Console.
type console struct {
	io.Reader
	io.Writer
	last   io.Writer
	screen io.Writer // nil without a terminal
}

func (*console) DiscardInput()              {}
func (*console) Delay() *session.DelayGauge { return nil }

func (c *console) Terminal() (colorprofile.Profile, bool) {
	return colorprofile.ANSI256, c.screen != nil
}

func (c *console) SayLast(words string) error {
	_, err := io.WriteString(c.last, words)
	return err
}

func (c *console) Show(ctx context.Context, model term.Model, account *limits.Account) error {
	var window term.Window
	window.Resize(columns, rows)
	return term.Run(ctx, term.Terminal{
		In:      c.Reader,
		Out:     c.screen,
		Window:  &window,
		Profile: colorprofile.ANSI256,
		Name:    "xterm-256color",
		Budget:  account,
	}, model)
}

// cooked ends lines as a terminal needs them.
type cooked struct{ out io.Writer }

func (c cooked) Write(p []byte) (int, error) {
	_, err := c.out.Write(bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n")))
	return len(p), err
}

// keyboard is a pipe whose writer does not wait. Its input ends with ctx.
type keyboard struct {
	ctx     context.Context
	presses chan []byte
	unread  []byte
}

func newKeyboard(ctx context.Context) *keyboard {
	return &keyboard{ctx: ctx, presses: make(chan []byte, 1024)}
}

func (k *keyboard) Write(p []byte) (int, error) {
	k.presses <- bytes.Clone(p)
	return len(p), nil
}

func (k *keyboard) Read(p []byte) (int, error) {
	if len(k.unread) == 0 {
		select {
		case k.unread = <-k.presses:
		case <-k.ctx.Done():
			return 0, io.EOF
		}
	}
	n := copy(p, k.unread)
	k.unread = k.unread[n:]
	return n, nil
}
