package webdoor

import (
	"context"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/budget"
	"play.example/warren/internal/command"
	"play.example/warren/internal/latency"
	"play.example/warren/internal/term"
	"play.example/warren/session"
)

func TestEveryRouteServesThePageUnderItsPolicy(t *testing.T) {
	b := startSite(t).newBrowser()
	for _, path := range []string{"/", "/join/a", "/stage/a", "/replay/1", "/daily/maze", "/leaderboard"} {
		got := b.get(path)
		if !strings.Contains(got.body, "<script") || got.header.Get("Content-Security-Policy") != contentPolicy {
			t.Errorf("%s: got %+v", path, got)
		}
	}
}

func TestNothingElseIsServed(t *testing.T) {
	b := startSite(t).newBrowser()
	for _, path := range []string{"/metrics", "/debug/pprof/", "/admin/who", "/page/"} {
		if got := b.get(path); got.status != http.StatusNotFound {
			t.Errorf("%s: got %d", path, got.status)
		}
	}
}

func TestLinksLeadToScreens(t *testing.T) {
	s := startSite(t)
	for _, path := range []string{"/", "/daily/maze", "/daily/Mines", "/leaderboard", "/leaderboard/maze/small"} {
		s.newBrowser().open("name=ana&path=" + path).expect(firstFrame)
	}
}

func TestALinkToWhatDoesNotExistSaysSo(t *testing.T) {
	s := startSite(t)
	for _, path := range []string{"/watch/nowhere", "/stage/nowhere", "/replay/nowhere", "/daily/nowhere"} {
		if got := s.newBrowser().open("name=ana&path=" + path).expect(`"end"`); !strings.Contains(got, "nowhere") {
			t.Errorf("%s: got %s", path, got)
		}
	}
}

func TestAPathCarriesNoFlagAndNoOtherCommand(t *testing.T) {
	for _, path := range []string{
		"/admin/who", "/link", "/leaderboard/--json", "/leaderboard --json",
		"/leaderboard/maze' --json '", `/leaderboard/maze\' --json`, "/leaderboard/maze\n--json",
	} {
		got, err := command.Parse(session.Games(), commandAt(url.PathEscape(path)))
		if err == nil && (got.JSON || got.Verb == command.Admin || got.Verb == command.Link) {
			t.Errorf("%q: got %+v", path, got)
		}
	}
}

func TestThePageIsUnder50KB(t *testing.T) {
	names, err := fs.Glob(pageFiles, "page/*")
	must(t, err)
	total := 0
	for _, name := range names {
		content, err := pageFiles.ReadFile(name)
		must(t, err)
		total += len(content)
	}
	if total >= 50_000 {
		t.Errorf("the page has %d bytes", total)
	}
}

func TestAStageKeepsItsAddress(t *testing.T) {
	s := startSite(t)
	s.openRoom("friday")
	s.newBrowser().open("name=ana&path=/join/friday").expect(`"path":"/join/friday"`)
	s.newBrowser().open("name=wall&path=/stage/friday").expect(`"path":"/stage/friday"`)
}

func TestADroppedSocketsSeatIsTakenBack(t *testing.T) {
	s := startSite(t)
	s.openRoom("friday")
	b := s.newBrowser()
	page := b.open("name=ana&path=/join/friday")
	page.expect(firstFrame)
	must(t, page.conn.CloseNow())
	s.waitForClients(1)

	got := b.open("path=/join/friday").expect(firstFrame)
	if !strings.Contains(got, "ana") || !strings.Contains(got, `"path":"/join/friday"`) {
		t.Error(got)
	}
}

// waitingConsole shows nothing, and keeps its screen open until the visit ends.
type waitingConsole struct {
	console
	shown chan struct{}
	keys  chan tea.KeyPressMsg
}

func (*waitingConsole) Delay() *latency.Gauge { return nil }

func (c *waitingConsole) Show(ctx context.Context, screen term.Model, _ *budget.Account) error {
	close(c.shown)
	for {
		select {
		case key := <-c.keys:
			screen.Update(key)
		case <-ctx.Done():
			return io.EOF
		}
	}
}

// openRoom has a host from another door wait in a new room until the test ends. It returns their keyboard.
func (s *site) openRoom(name string) chan<- tea.KeyPressMsg {
	client := s.admit(keyOf("host"))
	host := &waitingConsole{shown: make(chan struct{}), keys: make(chan tea.KeyPressMsg)}
	left := make(chan struct{})
	go func() {
		defer close(left)
		defer client.Disconnect()
		client.Run(s.t.Context(), visit.Request{Line: "race maze --room " + name, Console: host})
	}()

	select {
	case <-host.shown:
	case <-left:
		s.t.Fatal(host.lastWords.String())
	}
	return host.keys
}
