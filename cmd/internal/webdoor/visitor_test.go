package webdoor

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"play.example/warren/cmd/internal/server/servertest"
	"play.example/warren/keys"
)

func behindProxy(s *site) { s.door.config.Proxies = loopback }

func TestTheCookieIsHiddenFromScriptsAndOtherSites(t *testing.T) {
	cookie := startSite(t).newBrowser().get("/").cookies[0]
	if !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode {
		t.Error(cookie)
	}
}

func TestOnlyTheTokensHashIsLoggedOrStored(t *testing.T) {
	s := startSite(t)
	b := s.newBrowser()
	b.open("name=ana").expect(firstFrame)

	hash := string(keys.IdentifyBrowser(b.token()).Key)
	for where, kept := range map[string]string{"log": s.Log.String(), "store": s.Admin("backup")} {
		if strings.Contains(kept, b.token()) || !strings.Contains(kept, hash) {
			t.Errorf("the %s has the token, or lacks its hash", where)
		}
	}
}

func TestASecondTabsAnswerOrALinksNameMakesNoNewPlayer(t *testing.T) {
	s := startSite(t)
	b := s.newBrowser()
	b.open("").expect(`{"ask":"name"}`)
	first := b.open("name=Ana")
	first.expect(firstFrame)
	go first.answerPings()
	b.open("name=Zelda").expect(firstFrame)
	s.WantName("web:"+b.token(), "Ana")
}

func TestTheCookiesKeepNoName(t *testing.T) {
	s := startSite(t)
	site, err := url.Parse(s.url)
	must(t, err)
	fresh, old := s.newBrowser(), s.newBrowser()
	old.client.Jar.SetCookies(site, []*http.Cookie{{Name: nameCookie, Value: "Ben+Lee"}})

	fresh.open("name=Ana").expect(firstFrame)
	old.open("").expect(firstFrame)

	for b, name := range map[*browser]string{fresh: "Ana", old: "Ben Lee"} {
		if kept := b.client.Jar.Cookies(site); len(kept) != 1 || kept[0].Name != tokenCookie {
			t.Errorf("%s keeps %v", name, kept)
		}
		s.WantName("web:"+b.token(), name)
	}
}

func TestEachAnswerInTheQueryReachesTheServer(t *testing.T) {
	s := startSite(t, func(s *site) { servertest.ForFriends("ana")(s.Server) })
	b := s.newBrowser()
	b.header.Set("User-Agent", "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0")
	b.open("name=ana&path=/join/friday").expect(`"ask":"code"`)
	b.open("code=" + s.LinkCode("ana")).expect(firstFrame)
	servertest.WantText(t, s.Run("ana", "keys"), "Firefox on Android")

	s.Allow("ben")
	code := s.LinkCode("ben")
	b.open("code=" + code).expect(`"ask":"agreed"`)
	b.open("agreed=yes&code=" + code).expect(firstFrame)
}

func TestThePageIsToldWhenComingBackCannotWork(t *testing.T) {
	s := startSite(t)
	b := s.newBrowser()
	for _, ending := range []struct{ command, want string }{
		{command: "kick ana", want: `"title":"Disconnected"}`},
		{command: "ban ana", want: `"title":"You are banned","final":true}`},
	} {
		page := b.open("name=ana")
		page.expect(firstFrame)
		s.Admin(ending.command)
		page.expect(ending.want)
	}
	b.open("").expect(`"final":true`)
}

func oneSessionEach(s *site) { s.Config.Admission.MaxSessionsPerIP = 1 }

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
	s.Admin("ban 192.0.2.1")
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

func TestWhileGuestsAreOffANewBrowserNeedsALinkCode(t *testing.T) {
	s := startSite(t)
	known := s.newBrowser()
	first := known.open("name=ben")
	first.expect(firstFrame)
	go first.answerPings()
	s.Admin("guests off")

	known.open("").expect(firstFrame)
	s.newBrowser().open("name=mal").expect("closed this server to new players")
	s.newBrowser().open("code=" + s.LinkCode("ana")).expect(firstFrame)
}
