package webdoor

import (
	"testing"
	"time"

	"play.example/warren/cmd/internal/server/servertest"
)

func (p *tab) PressDown() { p.send(`{"kind":"key","text":"down"}`) }
func (p *tab) HangUp()    { _ = p.conn.CloseNow() }

// GoSilent has nothing to do, since a tab answers pings only while a test waits on it.
func (*tab) GoSilent() {}

func (p *tab) WaitFor(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.expect(text)
	}
}

func TestTheDoorDoesItsDuties(t *testing.T) {
	t.Parallel()
	servertest.CheckDoor(t, func(t *testing.T, srv *servertest.Server) func(string) servertest.Visitor {
		s := newSite(t)
		s.door.timeouts.answer = 200 * time.Millisecond
		s.door.timeouts.goodbye = 200 * time.Millisecond
		s.serve(srv)

		browsers := map[string]*browser{}
		return func(name string) servertest.Visitor {
			if browsers[name] == nil {
				browsers[name] = s.newBrowser()
			}
			return browsers[name].open("name=" + name)
		}
	})
}
