package webdoor

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"play.example/warren/cmd/internal/server/servertest"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/report"
	"play.example/warren/internal/saved"
)

// keepEvents gives the kept room "friday" two cups that ana has won, against a bot with that name.
func (s *site) keepEvents(rival string) {
	kept := s.Config.Archive
	ana := s.Player("ana")
	must(s.t, kept.Leases.Take("friday", ana, "here", saved.Options{}, 1))
	for event := 1; event <= 2; event++ {
		must(s.t, kept.SaveRoom(nil, report.Entry{At: time.Now(), Report: report.Report{
			Room: "friday", Event: event, Format: report.Cup, Target: 1, Over: true,
			Rounds: []report.Round{{Number: 1, Board: "maze/small", Seed: "<b>"}},
			Standings: []report.Row{
				{Rank: 1, Player: ana, Points: 2, MS: []*int64{new(int64(4100))}},
				{Rank: 2, Bot: rival, MS: []*int64{nil}},
			},
			TeamGames: []report.TeamGame{{Board: "mines/expert", Cleared: true, Team: []report.Row{{Player: ana}}}},
		}}))
	}
}

func (b *browser) wantPage(path string, status int, words ...string) answer {
	t := b.site.t
	t.Helper()
	got := b.get(path)
	if got.status != status {
		t.Errorf("%s: got %d, want %d: %s", path, got.status, status, got.body)
	}
	for _, want := range words {
		servertest.WantText(t, got.body, want)
	}
	return got
}

func TestDocumentsLinkToEachOtherAndLeaveNoTrace(t *testing.T) {
	s := startSite(t)
	s.keepEvents("Hazel")
	players := len(s.Config.Archive.Players.All())

	for path, words := range map[string][]string{
		"/results/FRIDAY":   {"Event 2 of 2", "4.10s", `"/results/friday/2.csv"`, `"/results/friday/1"`},
		"/results/friday/1": {"Event 1 of 2", "Team games", "mines/expert", `"/season/friday"`},
		"/season/friday":    {"A season of 2 events", `"/season/friday.csv"`, `"/results/friday/2"`},
	} {
		got := s.newBrowser().wantPage(path, http.StatusOK, words...)
		servertest.WantText(t, got.header.Get("Cache-Control"), "no-store")
		servertest.WantText(t, got.header.Get("X-Robots-Tag"), "noindex")
		if len(got.cookies) > 0 || strings.Contains(got.body, "<script") {
			t.Errorf("%s: got %+v", path, got)
		}
	}
	if now := len(s.Config.Archive.Players.All()); now != players {
		t.Errorf("there are %d players, and were %d", now, players)
	}
}

func TestACSVIsTheCommandsWithAFileName(t *testing.T) {
	s := startSite(t)
	s.keepEvents("=1+1")
	for _, c := range []struct{ path, line, file string }{
		{"/results/friday.csv", "results friday --csv", "friday-results-2.csv"},
		{"/results/friday/1.csv", "results friday --event 1 --csv", "friday-results-1.csv"},
		{"/season/friday.csv", "season friday --csv", "friday-season.csv"},
	} {
		got := s.newBrowser().wantPage(c.path, http.StatusOK)
		servertest.WantText(t, got.header.Get("Content-Disposition"), "attachment; filename="+c.file)
		if want := s.Run("reader", c.line); got.body != want {
			t.Errorf("%s: got %q, want %q", c.path, got.body, want)
		}
	}
}

func TestNamesAndSeedsStayIsolatedTextInADocument(t *testing.T) {
	s := startSite(t)
	s.keepEvents(`"><i>שלום`)
	got := s.newBrowser().wantPage("/results/friday", http.StatusOK,
		"<bdi>&#34;&gt;&lt;i&gt;שלום</bdi> [bot]", "seed <bdi>&lt;b&gt;</bdi>")
	if strings.Contains(got.body, "<i>") {
		t.Error(got.body)
	}
}

func TestAMissingDocumentIsAPageThatSaysWhy(t *testing.T) {
	s := startSite(t)
	s.keepEvents("Hazel")
	for path, words := range map[string]string{
		"/results/monday":     "No results for room",
		"/results/monday.csv": "No results for room",
		"/results/friday/3":   "it has events 1 to 2",
		"/season/monday":      "Only a room that its host keeps",
		"/results/":           "not whole",
		"/results/friday/0":   "not whole",
		"/results/friday/1/2": "not whole",
		"/season/friday/1":    "not whole",
	} {
		s.newBrowser().wantPage(path, http.StatusNotFound, words, "Go to the games")
	}
}

func TestOnlyABrowserThatIsLetInReadsAFriendsServersDocuments(t *testing.T) {
	s := startSite(t, func(s *site) { servertest.ForFriends("ana")(s.Server) })
	s.keepEvents("Hazel")
	b := s.newBrowser()
	refusal := b.wantPage("/results/monday", http.StatusForbidden, "For friends only")
	b.token()
	for _, path := range []string{"/results/friday", "/results/friday/1.csv", "/season/friday"} {
		if got := b.wantPage(path, http.StatusForbidden); got.body != refusal.body {
			t.Errorf("%s is refused in other words: %s", path, got.body)
		}
	}

	b.open("code=" + s.LinkCode("ana")).expect(firstFrame)
	b.wantPage("/results/friday", http.StatusOK, "ana")
}

func TestABanCoversDocuments(t *testing.T) {
	s := startSite(t)
	s.keepEvents("Hazel")
	eve := s.newBrowser()
	eve.open("name=eve").expect(firstFrame)
	s.Admin("ban eve")
	eve.wantPage("/results/friday", http.StatusForbidden, "You are banned")
	s.newBrowser().wantPage("/results/friday", http.StatusOK)

	s.Admin("ban 127.0.0.1")
	s.newBrowser().wantPage("/season/friday.csv", http.StatusForbidden, "You are banned")
}

func TestGuessingAtDocumentsIsLimitedAndAPreviewIsNoWayRound(t *testing.T) {
	s := startSite(t)
	s.keepEvents("Hazel")
	b := s.newBrowser()
	for guess := 0; b.get(fmt.Sprint("/results/room-", guess)).status == http.StatusNotFound; guess++ {
		if guess > 2*limits.Guesses.Burst {
			t.Fatal("the guesses are not limited")
		}
	}
	b.wantPage("/results/friday", http.StatusTooManyRequests, "Too many tries")

	right := b.wantPage("/join/friday", http.StatusOK, `og:title" content="Join room friday"`)
	if wrong := b.get("/join/monday"); strings.ReplaceAll(wrong.body, "monday", "friday") != right.body {
		t.Errorf("a room that does not exist looks different: %s", wrong.body)
	}
}

func TestADocumentsPreviewHasItsLeaders(t *testing.T) {
	s := startSite(t)
	s.keepEvents("Hazel")
	s.newBrowser().wantPage("/results/friday", http.StatusOK,
		`og:title" content="Room friday, event 2 of 2`, "Final standings after 1 round: 1. \u2068ana\u2069 (2), 2. ")
}

func TestAClassOpensADocumentAtOnce(t *testing.T) {
	s := startSite(t)
	s.keepEvents("Hazel")
	var class sync.WaitGroup
	for range limits.Class {
		class.Go(func() {
			b := s.newBrowser()
			b.wantPage("/results/friday", http.StatusOK, "Hazel")
			b.wantPage("/page/document.css", http.StatusOK)
		})
	}
	class.Wait()
}
