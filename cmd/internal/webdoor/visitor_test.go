package webdoor

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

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

func (p *tab) answerPings() {
	for {
		if _, _, err := p.conn.Read(p.t.Context()); err != nil {
			return
		}
	}
}
