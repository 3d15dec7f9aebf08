//go:build unix

package main

import (
	"flag"
	"strings"
	"syscall"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"play.example/warren/games"
	"play.example/warren/internal/testmain"
)

var allBrowserTests = flag.Bool("browsers", false, "test the page in full: on every device, and in Firefox and WebKit")

// In each claim ben plays in headless Chromium, and ana over SSH. The claims share
// one Chromium, which is slow to start, but each has its own server and cookies.
func TestInABrowser(t *testing.T) {
	if testmain.RaceDetectorIsOn() {
		t.Skip("the detector cannot see into a page, and package webdoor's tests show it the door")
	}
	t.Parallel()
	browser := startChromium(t)
	check := func(claim string, visit func(*site), devices ...device) {
		if !*allBrowserTests {
			devices = devices[:1]
		}
		for _, d := range devices {
			t.Run(claim+"/"+d.name, func(t *testing.T) {
				t.Parallel()
				visit(startSite(t, browser, d))
			})
		}
	}

	check("a newcomer is asked until a name is good, and never again", newcomerIsAskedForAGoodName, desktop, upright)
	check("only a way back that works is offered", onlyAWayBackThatWorksIsOffered, upright)
	check("a race is won despite a reload", raceIsWonDespiteReload, desktop, upright)
	check("the default maze is whole", defaultMazeIsWhole, upright, sideways)
	check("a beginner field is whole and can be cleared", fieldIsWholeAndCleared, upright, desktop, sideways)
	check("a clumsy thumb hits its cells on Expert", clumsyThumbHitsItsCells, tallPhone)
	check("a drag or a pinch opens nothing", dragsAndPinchesOpenNothing, upright, sideways)
	check("a flung field coasts until a touch, which opens nothing", flungFieldCoastsUntilTouched, upright)
	check("a press shows at once, and the switch swaps it with a long one", pressShowsAndSwitchSwaps, upright)
	check("Alt-click flags", altClickFlags, desktop)
	check("chat goes both ways as typed, be it Chinese or HTML", chatGoesBothWaysAsTyped, upright, desktop)
	check("a held key acts once", heldKeyActsOnce, desktop)
	check("a tap on typeset words lands on them", tapsLandOnTypesetWords, upright, sideways)
	check("a lost connection comes back by itself", lostConnectionComesBack, upright)
	check("the page and a daily's try come back after a stop", dailyComesBackAfter(syscall.SIGTERM), desktop)
	check("the page and a daily's try come back after a kill", dailyComesBackAfter(syscall.SIGKILL), upright)
	check("a game from the leaderboard outlasts a reload", leaderboardsGameOutlastsReload, desktop)
	check("Back goes one screen back, and leaves only from the menu", backGoesOneScreenBack, upright)
	check("a link is copied over plain HTTP", linkIsCopiedOverPlainHTTP, desktop)
	check("a race is played through a TLS proxy", raceIsPlayedThroughTLS, desktop)
	if !*allBrowserTests {
		return
	}
	check("every link outlasts a reload and a lost network", everyLinkOutlastsReloadAndLoss, desktop)
	check("a maze that does not fit follows its racer", largeMazeFollowsRacer, sideways)
	check("a double tap does not answer its own question", doubleTapAnswersNothing, upright)
	check("a screen reader hears the row that was tapped", screenReaderHearsTappedRow, upright)
	check("zooming enlarges a board", zoomEnlargesABoard, desktop)
	check("a Hebrew name runs from the right", hebrewRunsFromTheRight, desktop)
	check("a silent network is noticed with no input", silenceIsNoticed, upright)
	check("a quick match that a restart ended leads to the menu", endedQuickMatchLeadsToMenu, upright)
}

func newcomerIsAskedForAGoodName(s *site) {
	ben := s.open("/?name=" + strings.Repeat("x", 27))
	ben.waitFor("at most 16")
	ben.page.MustElement("#answer").MustSelectAllText()
	ben.submit("   ")
	ben.waitFor("needs a letter")
	ben.submit("benedict")
	ben.waitFor("benedict")

	ben.reload()
	ben.waitFor("benedict")
}

func onlyAWayBackThatWorksIsOffered(s *site) {
	ben := s.open("/?name=ben")
	ben.waitFor("Quick match")
	s.dial("root").Run("admin delete ben")
	ben.waitFor("Your player has been deleted")
	ben.page.MustElement("#go").MustTap()
	ben.waitFor("What should we call you?")
	ben.submit("benedict")
	ben.waitFor("benedict")

	s.dial("root").Run("admin ban benedict")
	ben.waitFor("Only its admin can lift that")
	if ben.page.MustElement("#go").MustVisible() {
		s.t.Error("someone who is banned has a button")
	}
}

func raceIsWonDespiteReload(s *site) {
	ana, ben := s.meet("race maze --size small")
	ana.Press("enter")
	maze := ben.awaitMaze(games.Choices{"size": "small"})
	maze.runOnce()
	maze.runOnce()

	ben.reload()
	maze.awaitRacer()

	maze.solve()
	ben.waitFor("#1 in ")
	ana.Solve()
	ana.WaitFor("ben wins", "#2 of 2")
	ben.waitFor("#1 of 2")
}

func defaultMazeIsWhole(s *site) {
	ana, ben := s.meet("race maze")
	ana.Press("enter")
	maze := ben.awaitMaze(games.Choices{})
	maze.wantInView()
}

func fieldIsWholeAndCleared(s *site) {
	ana, ben := s.meet("race mines --level beginner")
	ana.Press("enter")
	field := ben.awaitField(games.Choices{"level": "beginner"})
	field.wantInView()

	field.flagFirstMine()
	field.openSafeCells()
	ben.waitFor("#1 in ")
}

func tapsLandOnTypesetWords(s *site) {
	ben := s.open("/?name=ben")
	tap := func(words string) {
		ben.waitFor(words)
		middle := ben.page.MustEval(`(words) => {
			const spans = [...document.querySelectorAll(".typeset span")];
			const span = spans.find((each) => each.textContent.includes(words));
			const { x, y, width, height } = span.getBoundingClientRect();
			return { x: x + width / 2, y: y + height / 2 };
		}`, words)
		ben.page.Touch.MustTap(middle.Get("x").Num(), middle.Get("y").Num())
	}

	tap("medium")
	ben.waitFor("medium-carrots")
	tap("You")
	tap("Settings")
	ben.waitFor("Colours")
}

func chatGoesBothWaysAsTyped(s *site) {
	ana, ben := s.meet("race maze")
	ben.openChat()
	ben.submit("你好 <b>hi</b> &amp;", "n", "ni", "ni hao")
	ana.WaitFor("ben: 你好 <b>hi</b> &amp;")
	ben.waitFor("<b>hi</b> &amp;")

	ana.Press("c", "欢迎 <img src=x onerror=f()>", "enter")
	ben.waitFor("ana: 欢迎 <img src=x onerror=f()>")
	if ben.page.MustHas("#rows b, #rows img") {
		s.t.Error("a line of chat made an element")
	}
}

func heldKeyActsOnce(s *site) {
	ana, ben := s.meet("race maze")
	ben.keyDown("c", false)
	ben.page.MustElement("#keyboard:focus")
	ben.keyDown("c", true)
	ben.submit("hello")
	ana.WaitFor("ben: hello")

	ben.keyDown("q", false)
	ben.waitFor("Quick match")
	ben.keyDown("q", true)
	ben.keyDown("1", false)
	ben.waitFor("undo")
}

func lostConnectionComesBack(s *site) {
	network := s.addNetwork()
	ana, ben := s.meet("race maze")

	network.cut()
	ben.waitFor("Reconnecting")
	network.mend()
	ben.waitGone("Reconnecting")

	ana.Press("c", "welcome back", "enter")
	ben.waitFor("welcome back")
}

func dailyComesBackAfter(signal syscall.Signal) func(*site) {
	return func(s *site) {
		network := s.addNetwork()
		ben := s.open("/daily/maze?name=ben")
		ben.waitFor("Ready for your one try?")
		ben.page.Keyboard.MustType(input.Enter)
		ben.waitFor("Daily maze, ")

		s.signal(signal)
		ben.waitFor("Reconnecting")
		_ = s.Wait() // It reports a kill.
		network.leadTo(s.startAgain())

		ben.waitGone("Reconnecting")
		ben.waitFor("Ready for your one try?")
	}
}

func leaderboardsGameOutlastsReload(s *site) {
	ben := s.open("/leaderboard/maze/medium?name=ben")
	ben.waitFor("No times yet")
	ben.page.Keyboard.MustType(input.Enter)
	ben.until("a board", func() bool { return !ben.boardBounds().Empty() })

	ben.reload()
	ben.waitFor("@")
}
