package sshdoor

import (
	"testing"
	"time"

	"play.example/warren/cmd/internal/server/servertest"
	"play.example/warren/internal/sshtest"
)

// visitor is a servertest.Visitor. It has either a refusal or a terminal.
type visitor struct {
	t        *testing.T
	link     *breakableLink
	refusal  error
	terminal *sshtest.Terminal
}

func (v *visitor) PressDown() { v.terminal.Press("down") }
func (v *visitor) GoSilent()  { v.link.broken.Store(true) }
func (v *visitor) HangUp()    { v.link.Close() }

func (v *visitor) WaitFor(texts ...string) {
	v.t.Helper()
	if v.refusal == nil {
		v.terminal.WaitFor(texts...)
		return
	}
	for _, text := range texts {
		wantError(v.t, v.refusal, text)
	}
}

func TestTheDoorDoesItsDuties(t *testing.T) {
	t.Parallel()
	servertest.CheckDoor(t, func(t *testing.T, core *servertest.Server) func(string) servertest.Visitor {
		s := newSetup(t)
		s.Server = core
		s.timeouts.answer = 200 * time.Millisecond
		srv := s.serve(t)

		return func(name string) servertest.Visitor {
			v := &visitor{t: t, link: &breakableLink{Conn: srv.openSocket()}}
			client, err := sshtest.Over(t, v.link, sshtest.Config(name))
			v.refusal = err
			if err == nil {
				v.terminal = client.Open("")
			}
			return v
		}
	})
}
