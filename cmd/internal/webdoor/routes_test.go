package webdoor

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"play.example/warren/cmd/internal/server/servertest"
	"play.example/warren/internal/command"
	"play.example/warren/session"
)

func TestEveryRouteServesThePageUnderItsPolicy(t *testing.T) {
	b := startSite(t).newBrowser()
	host := b.site.door.listener.Addr().String()
	want := contentPolicy + " ws://" + host + " wss://" + host
	for _, path := range []string{"/", "/join/a", "/stage/a", "/replay/1", "/ghost/1", "/daily/maze", "/leaderboard"} {
		got := b.get(path)
		if !strings.Contains(got.body, "<script") || got.header.Get("Content-Security-Policy") != want {
			t.Errorf("%s: got %+v", path, got)
		}
	}
}

func TestAHostCannotAddToThePolicy(t *testing.T) {
	if got := policyFor(&url.URL{Host: "play.example;sandbox"}); got != contentPolicy {
		t.Errorf("got %q", got)
	}
}

func TestAnyOtherPathIsNotFoundAndLeadsToTheGames(t *testing.T) {
	b := startSite(t).newBrowser()
	for _, path := range []string{"/metrics", "/debug/pprof/", "/admin/who", "/page/", "/maze"} {
		if got := b.get(path); got.status != http.StatusNotFound || !strings.Contains(got.body, `href="/"`) {
			t.Errorf("%s: got %+v", path, got)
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
	for _, path := range []string{"/watch/nowhere", "/stage/nowhere", "/replay/nowhere", "/ghost/nowhere"} {
		if got := s.newBrowser().open("name=ana&path=" + path).expect(`"end"`); !strings.Contains(got, "nowhere") {
			t.Errorf("%s: got %s", path, got)
		}
	}
}

func TestALinkThatMakesNoSenseIsNotAnsweredWithCommands(t *testing.T) {
	s := startSite(t)
	for _, path := range []string{"/daily/nowhere", "/join", "/replay/!", "/leaderboard/chess"} {
		s.newBrowser().open("name=ana&path=" + path).expect("that link leads to nothing here")
	}
}

func TestAPathCarriesNoFlagAndNoOtherCommand(t *testing.T) {
	for _, path := range []string{
		"/admin/who", "/link", "/leaderboard/--json", "/leaderboard --json",
		"/leaderboard/maze' --json '", `/leaderboard/maze\' --json`, "/leaderboard/maze\n--json",
	} {
		got, err := command.Parse(session.Games(), commandAt(session.Games(), url.PathEscape(path)))
		if err == nil && (got.JSON || got.Verb == command.Admin || got.Verb == command.Link) {
			t.Errorf("%q: got %+v", path, got)
		}
	}
}

func TestALeaderboardKeepsItsPeriodSeedAndOptionsOverAReload(t *testing.T) {
	s := startSite(t)
	for link, want := range map[string]string{
		"/leaderboard/maze/small?period=week":               "/leaderboard/maze/small?period=week",
		"/leaderboard/daily/mines?period=yesterday":         "/leaderboard/daily/mines?period=yesterday",
		"/leaderboard/maze/small?fog=on&seed=ana%27s+1%2F2": "/leaderboard/maze/small?fog=on&seed=ana%27s+1%2F2",
		"/leaderboard/mines/expert-classic?seed=a":          "/leaderboard/mines/expert-classic?classic=on&seed=a",
		"/leaderboard/maze/small?seed=a%27+--json+%27b":     "/leaderboard/maze/small?seed=a%27+--json+%27b",
		"/leaderboard/maze/small?json=true&fbclid=1":        "/leaderboard/maze/small",
	} {
		inJSON, _ := json.Marshal(want)
		s.newBrowser().open("name=ana&path=" + url.QueryEscape(link)).expect(`"path":` + string(inJSON))
	}
}

func TestAStageKeepsItsAddress(t *testing.T) {
	s := startSite(t)
	s.openRoom("friday")
	s.newBrowser().open("name=ana&path=/join/friday").expect(`"path":"/join/friday"`)
	s.newBrowser().open("name=wall&path=/stage/friday").expect(`"path":"/stage/friday"`)
}

// openRoom has a host from another door wait in a new room.
func (s *site) openRoom(name string) *servertest.Terminal {
	host := s.Connect("host", "race maze --room "+name)
	host.WaitFor("Room ")
	return host
}

func TestAStageAsksForNoNameAndMakesNoPlayer(t *testing.T) {
	s := startSite(t)
	s.openRoom("friday")
	projector := s.newBrowser()
	stage := projector.open("path=/stage/friday")
	stage.expect(`"path":"/stage/friday"`)
	if all := s.Config.Archive.Players.All(); len(all) != 1 {
		t.Errorf("there are %d players besides the host", len(all)-1)
	}

	stage.send(`{"kind":"text","text":"q"}`)
	stage.expect("Close the stage?")
	stage.send(`{"kind":"text","text":"y"}`)
	stage.expect(`"end"`)
	projector.open("path=/").expect(`"ask":"name"`)
}

func TestAFriendsServersStageAsksForACode(t *testing.T) {
	s := startSite(t, func(s *site) { servertest.ForFriends("host")(s.Server) })
	s.openRoom("friday")
	s.newBrowser().open("path=/stage/friday").expect(`"ask":"code"`)
}
