//go:build unix

package main

import (
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"syscall"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"play.example/warren/games"
	"play.example/warren/internal/sshtest"
)

// These are the claims of TestInABrowser about what any web page does.

func (tb *tab) waitAt(path string) {
	tb.t.Helper()
	tb.until("the address "+path, func() bool {
		return tb.page.MustEval(`() => location.pathname + location.search`).Str() == path
	})
}

func (tb *tab) goBack() { tb.page.MustEval(`() => history.back()`) }

// recordRun has cy finish a maze, and returns the ID of its replay.
func (s *site) recordRun() string {
	cy := s.dial("cy").Open("maze --size small")
	cy.Solve()
	cy.WaitFor("#1")
	rows := s.dial("cy").Run("leaderboard maze/small --json").Stdout
	return regexp.MustCompile(`"replay": ?"(\w+)"`).FindStringSubmatch(rows)[1]
}

func everyLinkOutlastsReloadAndLoss(s *site) {
	network := s.addNetwork()
	s.dial("ana").Open("race maze --room friday").WaitFor("ana host")
	ben := s.open("/?name=ben")
	ben.waitFor("Quick match")

	for _, link := range []struct{ path, shows string }{
		{path: "/", shows: "Quick match"},
		{path: "/settings", shows: "Colours"},
		{path: "/profile", shows: "Profile of ben"},
		{path: "/replay/" + s.recordRun(), shows: "Replay of cy"},
		{path: "/profile/cy", shows: "Profile of cy"},
		{path: "/leaderboard/mines/expert?seed=lunch", shows: "seed lunch"},
		{path: "/daily/maze", shows: "Ready for your one try?"},
		{path: "/stage/friday", shows: "friday: "},
		{path: "/watch/friday", shows: "watching"},
		{path: "/join/friday", shows: "ana host"},
	} {
		// Each link is a visit's worth of work, so it gets a visit's time.
		ben.page = ben.page.Context(s.t.Context()).Timeout(3 * sshtest.Patience)
		ben.page.MustNavigate("http://" + s.host + link.path).MustWaitLoad()
		ben.waitFor(link.shows)
		ben.reload()
		ben.waitFor(link.shows)

		network.cut()
		ben.waitFor("Reconnecting")
		network.mend()
		ben.waitGone("Reconnecting")
		ben.waitFor(link.shows)
		ben.waitAt(link.path)
	}
}

func backGoesOneScreenBack(s *site) {
	ana, ben := s.meet("race maze")
	ana.Press("enter")
	ben.until("the round in the title", func() bool { return strings.HasPrefix(ben.page.MustInfo().Title, "Round on") })
	ben.reload()
	ben.tapButton("help")
	ben.waitFor("Help")

	ben.goBack()
	ben.waitGone("Help")
	ben.waitAt("/join/friday")
	ben.goBack()
	ben.waitFor("Leave the race?")
	ben.tapButton("yes")
	ben.waitFor("Quick match")
	ben.waitAt("/")

	history, err := proto.PageGetNavigationHistory{}.Call(ben.page)
	must(s.t, err)
	if before := history.Entries[history.CurrentIndex-1].URL; before != "about:blank" {
		s.t.Errorf("Back leads from the menu to %s", before)
	}
}

func linkIsCopiedOverPlainHTTP(s *site) {
	s.host = strings.Replace(s.host, "127.0.0.1", ordinaryHost, 1)
	ana, ben := s.meet("race maze")
	if ben.page.MustEval(`() => "clipboard" in navigator`).Bool() {
		s.t.Fatal("the page has the clipboard API")
	}

	ben.page.Keyboard.MustType('y')
	ben.waitFor("Copied.")
	ben.openChat()
	paste := proto.InputDispatchKeyEvent{Type: proto.InputDispatchKeyEventTypeKeyDown, Commands: []string{"paste"}}
	must(s.t, paste.Call(ben.page))
	ben.page.Keyboard.MustType(input.Enter)
	ana.WaitFor("ben: http://" + ordinaryHost)

	ben.page.Keyboard.MustType('t')
	ben.waitFor("Leaderboard")
	if strings.Contains(ben.text(), "Copied.") {
		s.t.Error("the notice has followed to the next screen")
	}
}

func raceIsPlayedThroughTLS(s *site) {
	relay := new(network)
	relay.mend()
	proxy := httptest.NewTLSServer(relay)
	s.t.Cleanup(proxy.Close)
	srv, host := startWithPage(s.t, s.t.TempDir(), "--public-url", proxy.URL, "--web-proxies", "127.0.0.1")
	relay.leadTo(host)
	ana := srv.dial("ana").Open("race maze --size small --room friday --seed " + browserSeed)
	ana.WaitFor("ana host")

	link, err := url.Parse(proxy.URL + "/join/friday?name=ben")
	must(s.t, err)
	ben := openTab(s.t, s.browser, s.device, link)
	ben.waitFor(proxy.URL + "/join/friday")
	ana.Press("enter")
	ben.awaitMaze(games.Choices{"size": "small"}).solve()

	ben.waitFor("#1 in ")
	if cookies := ben.page.MustCookies(); len(cookies) != 1 || !cookies[0].Secure {
		s.t.Errorf("the cookies are %+v", cookies)
	}
}

func doubleTapAnswersNothing(s *site) {
	ben := s.open("/daily/maze?name=ben")
	ben.tapButton("start")
	ben.waitFor("Daily maze, ")
	ben.page.MustElementR("button:enabled", "/give up/i")

	// The page makes the taps, since a slow test could not make them in time.
	ben.page.MustEval(`() => new Promise((resolve) => {
		const buttons = document.getElementById("buttons");
		const tap = (label) => [...buttons.children].find((button) => button.textContent === label).click();
		const observer = new MutationObserver(() => {
			observer.disconnect();
			tap("yes");
			resolve();
		});
		observer.observe(buttons, { childList: true });
		tap("give up");
	})`)

	ben.page.MustElementR("button:enabled", "/yes/i")
	ben.waitFor("Give up?")
}

func zoomEnlargesABoard(s *site) {
	ana, ben := s.meet("race mines --level beginner")
	ana.Press("enter")
	ben.awaitField(games.Choices{"level": "beginner"})
	boardPixels := func() float64 {
		density := ben.page.MustEval(`() => devicePixelRatio`).Num()
		return float64(ben.boardBounds().Dx()) * ben.screen().cellWidth() * density
	}
	plain := boardPixels()

	for _, zoom := range []float64{1.25, 2} {
		ben.page.MustSetViewport(int(float64(s.device.width)/zoom), int(float64(s.device.height)/zoom), zoom, false)
		ben.until("a larger board", func() bool { return boardPixels() > 0.95*zoom*plain })
	}
}

func hebrewRunsFromTheRight(s *site) {
	ben := s.open("/?name=" + url.QueryEscape("דן לוי"))
	ben.waitFor("דן לוי")

	startsAtRight := ben.page.MustElementR("#rows span", "דן לוי").MustEval(`() => {
		const leftOf = (index) => {
			const letter = new Range();
			letter.setStart(this.firstChild, index);
			letter.setEnd(this.firstChild, index + 1);
			return letter.getBoundingClientRect().left;
		};
		return leftOf(0) > leftOf(1) && leftOf(1) > leftOf(3);
	}`).Bool()
	if !startsAtRight {
		s.t.Error("the name runs from the left")
	}
}

func silenceIsNoticed(s *site) {
	ben := s.open("/?name=ben")
	ben.waitFor("Quick match")

	s.signal(syscall.SIGSTOP)
	ben.waitFor("Reconnecting")
	s.signal(syscall.SIGCONT)
	ben.waitGone("Reconnecting")
}

func endedQuickMatchLeadsToMenu(s *site) {
	network := s.addNetwork()
	ben := s.open("/daily/maze?name=ben")
	ben.tapButton("start") // This stores ben, who is then known after the restart.
	ben.tapButton("back")
	ben.tapButton("yes")
	ben.waitFor("Quick match")
	ben.page.Keyboard.MustType('4')
	ben.waitFor("quick match")

	s.signal(syscall.SIGTERM)
	must(s.t, s.Wait())
	network.leadTo(s.startAgain())

	ben.waitFor("Your room has closed.")
	ben.waitFor("Quick match")
	ben.waitAt("/")
}
