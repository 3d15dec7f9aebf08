package webdoor

import (
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"play.example/warren/internal/budget"
	"play.example/warren/keys"
)

const asksForCode = `"ask":"code"`

func behindProxy(s *site) { s.door.config.Proxies = loopback }

func forFriendsOfAna(s *site) {
	s.config.AllowKeys = filepath.Join(s.t.TempDir(), "friends")
	writeKeyFile(s.t, s.config.AllowKeys, "ana")
}

func TestTheCookieIsHiddenFromScriptsAndOtherSites(t *testing.T) {
	cookie := startSite(t).newBrowser().get("/").cookies[0]
	if !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode {
		t.Error(cookie)
	}
}

func TestOnlyTheTokensHashIsLogged(t *testing.T) {
	s := startSite(t)
	b := s.newBrowser()
	b.open("name=ana").expect(firstFrame)
	logged, err := os.ReadFile(s.logPath)
	must(t, err)

	hash := string(keys.IdentifyBrowser(b.token(), "ana").Key)
	if strings.Contains(string(logged), b.token()) || !strings.Contains(string(logged), hash) {
		t.Errorf("%s", logged)
	}
}

func TestOnlyTheTokensHashIsStored(t *testing.T) {
	s := startSite(t, forFriendsOfAna)
	b := s.letIn("ana")
	var backup strings.Builder
	must(t, s.config.Scores.Backup(&backup))
	stored := backup.String()

	hash := string(keys.IdentifyBrowser(b.token(), "phone").Key)
	if strings.Contains(stored, b.token()) || !strings.Contains(stored, hash) {
		t.Errorf("the store has the token: %v; its hash: %v",
			strings.Contains(stored, b.token()), strings.Contains(stored, hash))
	}
}

func TestTheSameTokenIsTheSamePlayerAndAnotherIsNot(t *testing.T) {
	s := startSite(t)
	b := s.newBrowser()
	page := b.open("name=ana")
	page.expect(firstFrame)
	s.run(keyOf("root"), "admin rename ana to Zelda")
	s.leave(page)

	if got := b.open("").expect(firstFrame); !strings.Contains(got, "Zelda") {
		t.Errorf("the same browser got %s", got)
	}
	if got := s.newBrowser().open("name=ana").expect(firstFrame); strings.Contains(got, "Zelda") {
		t.Errorf("another browser got %s", got)
	}
}

func TestABrowsersScreenIsChargedToItsAddress(t *testing.T) {
	limits := budget.DefaultLimits
	limits.Memory = 1 << 20 // which is what one screen holds
	s := startSite(t, func(s *site) {
		s.config.MaxSessionsPerIP = 2
		s.config.Budget = budget.New(limits)
	})
	s.newBrowser().open("name=ana").expect(firstFrame)
	s.newBrowser().open("name=ben").expect(budget.ErrMemory.Error())
}

func TestABrowsersKeysAndFramesAreChargedToItsAddress(t *testing.T) {
	nextToNothing := budget.Rate{PerSecond: time.Microsecond}
	enoughToStart := budget.Rate{PerSecond: time.Microsecond, Saved: 5 * time.Millisecond}
	scarce := budget.New(budget.Limits{Address: enoughToStart, Connection: nextToNothing, Memory: 8 << 20})
	s := startSite(t, func(s *site) {
		s.config.Budget = scarce
		s.config.MaxSessionsPerIP = 8
	})
	neighbour := scarce.Open("127.0.0.1/32")
	defer neighbour.Close()

	page := s.newBrowser().open("name=ana")
	page.expect(firstFrame)
	for range 1000 {
		page.send(`{"kind":"key","text":"down"}`)
	}

	deadline := time.After(longestWait)
	for poll := time.Tick(time.Millisecond); neighbour.Debt() == 0; {
		select {
		case <-poll:
		case <-deadline:
			t.Fatal("the page's keys and frames cost its address nothing")
		}
	}
}

func TestTheConnectRateCoversBrowsers(t *testing.T) {
	s := startSite(t, oneSessionEach, func(s *site) { s.config.ConnectRate = 0.001 })
	for range 512 { // the burst
		client, err := s.door.core.Connect(new(liveConn))
		must(t, err)
		must(t, client.Admit(netip.MustParseAddr("127.0.0.1")))
		client.Disconnect()
	}
	s.newBrowser().open("name=ana").expect("connecting too fast")
}

func TestABrowserLinkedToAnAdminIsNoAdmin(t *testing.T) {
	s := startSite(t, forFriendsOfAna)
	b := s.newBrowser()
	b.open("name=root&code=" + s.codeFrom(keyOf("root"))).expect(firstFrame)
	if got := s.run(keys.IdentifyBrowser(b.token(), "root"), "admin who"); !strings.HasPrefix(got, "warren: ") {
		t.Error(got)
	}
}

func TestBansCoverABrowser(t *testing.T) {
	for _, by := range []string{"name", "fingerprint", "address"} {
		t.Run(by, func(t *testing.T) {
			s := startSite(t)
			b := s.newBrowser()
			page := b.open("name=ana")
			page.expect(firstFrame)

			fingerprint := string(keys.IdentifyBrowser(b.token(), "ana").Key)
			targets := map[string]string{"name": "ana", "fingerprint": fingerprint, "address": "127.0.0.1"}
			s.run(keyOf("root"), "admin ban "+targets[by])
			page.expect("banned")
			b.open("name=other").expect("banned")
		})
	}
}

func TestAnInviteDoesNotOpenAFriendsOnlyServer(t *testing.T) {
	startSite(t, forFriendsOfAna).newBrowser().open("name=ana&path=/join/friday").expect(asksForCode)
}

func TestANameSurvivesBeingAskedForACode(t *testing.T) {
	s := startSite(t, forFriendsOfAna)
	b := s.newBrowser()
	b.open("name=phone").expect(asksForCode)
	b.open("code=" + s.codeFrom(keyOf("ana"))).expect(firstFrame)
}

func TestABrowserIsPutOutWhenItsKeyLeavesTheList(t *testing.T) {
	s := startSite(t, forFriendsOfAna)
	b := s.newBrowser()
	page := b.open("name=phone&code=" + s.codeFrom(keyOf("ana")))
	page.expect(firstFrame)

	writeKeyFile(t, s.config.AllowKeys, "ben")
	must(t, s.door.core.Reload())
	page.expect(`"end"`)
	b.open("").expect(asksForCode)
}

func TestACodeFromAKeyThatHasLeftTheListIsRefused(t *testing.T) {
	s := startSite(t, forFriendsOfAna)
	code := s.codeFrom(keyOf("ana"))
	writeKeyFile(t, s.config.AllowKeys, "ben")
	must(t, s.door.core.Reload())
	s.newBrowser().open("name=phone&code=" + code).expect(asksForCode)
}

func TestABrowserCannotLetAnotherIn(t *testing.T) {
	s := startSite(t, forFriendsOfAna)
	b := s.newBrowser()
	b.open("name=phone&code=" + s.codeFrom(keyOf("ana"))).expect(firstFrame)
	code := s.codeFrom(keys.IdentifyBrowser(b.token(), "phone"))
	s.newBrowser().open("name=eve&code=" + code).expect(asksForCode)
}

func oneSessionEach(s *site) { s.config.MaxSessionsPerIP = 1 }

func (s *site) openForwarded(hops string) *tab {
	b := s.newBrowser()
	b.header.Set("X-Forwarded-For", hops)
	return b.open("name=ana")
}

func TestAForwardedAddressIsNotBelievedFromAnybody(t *testing.T) {
	s := startSite(t, oneSessionEach)
	first := s.openForwarded("192.0.2.1")
	first.expect(firstFrame)
	go first.answerPings()
	s.openForwarded("192.0.2.2").expect(`"end"`)
}

func TestAProxyIsBelievedOnlyAboutTheAddressThatItSaw(t *testing.T) {
	s := startSite(t, behindProxy)
	s.run(keyOf("root"), "admin ban 192.0.2.1")
	s.openForwarded("192.0.2.1, 192.0.2.2").expect(firstFrame)
	s.openForwarded("192.0.2.2, 192.0.2.1").expect("banned")
}

// answerPings reads until the socket fails, and then closes it.
func (p *tab) answerPings() {
	defer func() { _ = p.conn.CloseNow() }()
	for {
		if _, _, err := p.conn.Read(p.t.Context()); err != nil {
			return
		}
	}
}
