package server_test

import (
	"regexp"
	"strings"
	"testing"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/cmd/internal/server/servertest"
)

func TestWhoeverIsSentAwayIsToldWhatHappenedAndWhatTheyCanDo(t *testing.T) {
	for _, test := range []struct {
		by, line string
		words    []string
		want     server.Ending
	}{
		{
			by: "ana", line: "unlink " + keyOf("laptop"),
			words: []string{"This device has been unlinked", "Connect again"},
			want:  server.Ending{Title: "Unlinked"},
		},
		{
			by: "root", line: "admin ban ana",
			words: []string{"You are banned", "Only its admin"},
			want:  server.Ending{Title: "You are banned", Final: true},
		},
		{
			by: "root", line: "admin delete ana",
			words: []string{"Your player has been deleted", "If you come back"},
			want:  server.Ending{Title: "Player deleted"},
		},
		{
			by: "root", line: "admin kick ana",
			words: []string{"An admin has disconnected you", "connect again"},
			want:  server.Ending{Title: "Disconnected"},
		},
	} {
		onServer(t, func(t *testing.T, srv *testServer) {
			srv.Link("ana", "laptop")
			laptop := srv.Connect("laptop", "race maze --room den")
			laptop.WaitFor("Room den")
			srv.Run(test.by, test.line)
			wantFarewell(t, laptop, test.want, test.words...)
		})
	}
}

func TestAGuestWhoseTicketIsClaimedIsToldSo(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		ben := srv.Connect("~ben", "maze --size small")
		ben.Solve()
		ben.WaitFor("to claim", "enter new game")
		srv.Run("ana", "claim "+regexp.MustCompile(`\w{4}(-\w{4}){3}`).FindString(ben.Screen()))
		wantFarewell(t, ben, server.Ending{Title: "Claimed"}, "Your ticket has been claimed")
	})
}

func TestSomeoneWhoDeletesThemselvesHasSucceededInThat(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		ana := deleteAna(t, srv, "ana")
		wantFarewell(t, ana, server.Ending{Succeeded: true, Title: "Player deleted"}, "Deleted ana")
	})
}

// wantFarewell requires that a screen leaves the first of the words before anything else.
func wantFarewell(t *testing.T, terminal *servertest.Terminal, want server.Ending, words ...string) {
	t.Helper()
	terminal.Exit()
	terminal.WaitFor(words...)

	left := strings.TrimSpace(terminal.Screen())
	if terminal.Ending != want || !strings.HasPrefix(left, words[0]) || strings.Contains(left, "warren:") {
		t.Errorf("got %+v, want %+v, on:\n%s", terminal.Ending, want, left)
	}
}
