package server_test

import (
	"regexp"
	"strings"
	"testing"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/cmd/internal/server/servertest"
)

// knock connects a browser with its player's answers. It returns what they are asked next, if anything.
func knock(srv *testServer, browser string, answers server.Answers) (*servertest.Client, server.Question) {
	client := srv.Dial(browser)
	if question := client.Knock("", answers); question != nil {
		return client, *question
	}
	return client, server.Question{}
}

// comeIn requires that the answers are enough, and returns the browser's menu.
func comeIn(t *testing.T, srv *testServer, browser string, answers server.Answers) *servertest.Terminal {
	t.Helper()
	client, question := knock(srv, browser, answers)
	if question.Ask != "" {
		t.Fatalf("%s was asked: %+v", browser, question)
	}
	menu := client.Open("")
	menu.WaitFor("Quick match")
	return menu
}

func wantAsked(t *testing.T, srv *testServer, browser string, answers server.Answers, ask server.Ask, why string) {
	t.Helper()
	if _, got := knock(srv, browser, answers); got.Ask != ask || !strings.Contains(got.Why, why) {
		t.Errorf("%s was asked %+v; want %q because of %q", browser, got, ask, why)
	}
}

func named(name string) server.Answers    { return server.Answers{server.AskName: name} }
func withCode(code string) server.Answers { return server.Answers{server.AskCode: code} }

func TestANameCountsOnlyForANewBrowser(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		wantAsked(t, srv, "web:phone", nil, server.AskName, "")
		comeIn(t, srv, "web:phone", named("Ana"))

		srv.NowAndAfterRestart(func() {
			comeIn(t, srv, "web:phone", nil)
			comeIn(t, srv, "web:phone", named("Ben"))
			srv.WantName("web:phone", "Ana")
		})
	})
}

func TestABrowserIsToldWhatIsWrongWithAName(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		wantAsked(t, srv, "web:phone", named("   "), server.AskName, "needs a letter")
		wantAsked(t, srv, "web:phone", named(strings.Repeat("x", 27)), server.AskName, "at most 16")
	})
}

func TestAStrangerIsToldThatTheServerIsPrivateBeforeAnyName(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		for _, answers := range []server.Answers{nil, named("Eve"), named(" ")} {
			wantAsked(t, srv, "web:eve", answers, server.AskCode, "for its host's friends")
		}
		wantFailure(t, srv.Try("web:eve", "whoami"), "friends only")
	}, forFriends("ana"))
}

func TestEveryCodeThatIsOfferedLetsABrowserIn(t *testing.T) {
	sshLine := regexp.MustCompile(`ssh .* link \S+`)
	for source, getCode := range map[string]func(*testServer) string{
		"a key":                func(srv *testServer) string { return srv.LinkCode("ana") },
		"a phone":              func(srv *testServer) string { return srv.LinkCode("web:phone") },
		"a whole line":         func(srv *testServer) string { return sshLine.FindString(srv.Run("ana", "link")) },
		"the line of an admin": func(srv *testServer) string { return sshLine.FindString(srv.Admin("link ana")) },
	} {
		t.Run(source, func(t *testing.T) {
			onServer(t, func(t *testing.T, srv *testServer) {
				letIn(t, srv, "web:phone", "ana")
				comeIn(t, srv, "web:tablet", withCode(getCode(srv)))
				srv.NowAndAfterRestart(func() { srv.WantName("web:tablet", "ana") })

				srv.Allow("ben")
				wantAsked(t, srv, "web:tablet", nil, server.AskCode, "")
			}, forFriends("ana"))
		})
	}
}

func letIn(t *testing.T, srv *testServer, browser, sponsor string) *servertest.Terminal {
	t.Helper()
	return comeIn(t, srv, browser, withCode(srv.LinkCode(sponsor)))
}

func TestABrowserIsPutOutWithTheKeyThatLetItInUntilAnotherDoes(t *testing.T) {
	for loss, lose := range map[string]func(*testServer){
		"unlinked":     func(srv *testServer) { srv.Run("ana", "unlink "+keyOf("laptop")) },
		"off the list": func(srv *testServer) { srv.Allow("ana") },
	} {
		t.Run(loss, func(t *testing.T) {
			onServer(t, func(t *testing.T, srv *testServer) {
				srv.Link("ana", "laptop")
				menu := letIn(t, srv, "web:phone", "laptop")
				lose(srv)
				menu.WaitFor("friends only")
				wantAsked(t, srv, "web:phone", nil, server.AskCode, "")
				letIn(t, srv, "web:phone", "ana")
			}, forFriends("ana", "laptop"))
		})
	}
}

func TestABrowserThatWasItsPlayersFirstKeyCanBeLetIn(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		comeIn(t, srv, "web:phone", named("Ana"))
		srv.Link("web:phone", "ana")
		forFriends("ana")(srv)
		srv.Restart()

		wantAsked(t, srv, "web:phone", nil, server.AskCode, "")
		letIn(t, srv, "web:phone", "ana")
	})
}

func TestACodeLetsInOnlyTheBrowserThatEntersItAndAgrees(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		letIn(t, srv, "web:first", "ana")
		letIn(t, srv, "web:second", "ana")
		srv.Allow("ben")

		answers := withCode(srv.LinkCode("ben"))
		wantAsked(t, srv, "web:first", answers, server.AskAgreement, "That code is ben's")
		answers[server.AskAgreement] = "yes"
		comeIn(t, srv, "web:first", answers)
		wantAsked(t, srv, "web:second", nil, server.AskCode, "")
	}, forFriends("ana"))
}

func TestABrowserStaysInWhenItsPlayerJoinsAnother(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		letIn(t, srv, "web:phone", "laptop")
		srv.Link("ana", "laptop")
		srv.Allow("laptop")
		comeIn(t, srv, "web:phone", nil)
	}, forFriends("ana", "laptop"))
}

func TestACodeOfAPlayerWhoHasLeftTheListLinksNoBrowser(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		code := srv.LinkCode("ana")
		srv.Allow("ben")
		wantAsked(t, srv, "web:phone", withCode(code), server.AskCode, "cannot let you in")

		offer := srv.Admin("link ana")
		wantText(t, offer, "will not let a browser in")
		wantAsked(t, srv, "web:phone", withCode(linkLinePattern.FindString(offer)), server.AskCode, "cannot let you in")
		if keys := srv.Player("ana").Keys(); len(keys) != 1 {
			t.Errorf("ana has the keys %v", keys)
		}
	}, forFriends("ana"))
}

func TestABrowserLinkedToAnAdminIsNoAdmin(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		letIn(t, srv, "web:phone", "root")
		wantFailure(t, srv.Try("web:phone", "admin who"), "--admin-keys")
	}, forFriends("ana"))
}
