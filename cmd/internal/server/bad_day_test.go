package server_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"play.example/warren/cmd/internal/server/servertest"
)

func TestATimedBanOutlastsARestartAndThenLeavesTheStore(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.Admin("ban " + keyOf("mal") + " --for 2 hours")
		srv.NowAndAfterRestart(func() {
			wantFailure(t, srv.Try("mal", "whoami"), "for another 2 hours")
			wantText(t, srv.Admin("bans"), "until 2000-01-01 02:00")
		})

		<-time.After(2*time.Hour + time.Second)
		if strings.Contains(srv.Admin("backup"), "ban "+keyOf("mal")) {
			t.Error("the ban is still stored")
		}
		srv.Run("mal", "whoami")
	})
}

func TestAMutedNewcomerChoosesANameOnceTheMuteLapses(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.Admin("mute " + keyOf("mal") + " --for 10m")
		mal := srv.Connect("mal", "race maze --room den")
		mal.WaitFor("Room den")
		srv.WantName("mal", "player")
		mal.Press("c", "spam", "enter")
		mal.WaitFor("muted you for another 10 minutes")

		<-time.After(10 * time.Minute)
		settings := srv.Connect("mal", "settings")
		settings.WaitFor("Name")
		settings.Press("enter")
		settings.WaitFor("New name:")
		settings.Press(slices.Repeat([]string{"backspace"}, len("player"))...)
		settings.Press("Bunny", "enter")
		eventually(t, "they are renamed", func() bool { return srv.Player("mal").Name().Text == "Bunny" })
	})
}

func TestGuestsStayOffOverARestart(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.Admin("guests off")
		srv.NowAndAfterRestart(func() {
			wantFailure(t, srv.Try("~mal", "whoami"), "closed this server to new guests")
			srv.Run("ana", "whoami")
			listed := srv.Try("root", "admin bans")
			wantText(t, listed.Stderr, "guests are off")
			wantText(t, listed.Stdout, "nobody is banned")
		})
		srv.Admin("guests on")
		srv.Run("~mal", "whoami")
	})
}

func TestASweptRaiderStaysOutAndADroppedPupilGetsBack(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.Connect("ana", "race maze --room den").WaitFor("Room den")
		pupil := srv.Dial("~pupil")
		pupil.Open("join den").WaitFor("Room den")
		<-time.After(2 * time.Minute)
		srv.Connect("~mal", "join den").WaitFor("Room den")

		srv.Admin("guests off")
		wantText(t, srv.Admin("sweep 1m"), "kicked 1.")
		pupil.Close()
		eventually(t, "only ana is left", func() bool { return srv.VisitCount() == 1 })
		wantFailure(t, srv.Try("~mal", "join den"), "new guests")
		srv.Connect("~pupil", "join den").WaitFor("seat")
		srv.Connect("~projector", "stage den").WaitFor("ana")
	})
}

func TestAReloadSaysWhatItReadOrWhatWasWrong(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		wantText(t, srv.Admin("reload"), "allowed keys: 1")
		must(t, os.WriteFile(srv.Config.Admission.AdminKeys, nil, 0o600))
		must(t, os.WriteFile(srv.Config.Admission.AllowKeys, []byte("nonsense"), 0o600))
		wantFailure(t, srv.Try("root", "admin reload"), "line 1")
		srv.Admin("who")
	}, forFriends("ana"))
}

// speakerIn has someone chat in the only room, and returns the WHO that "admin chat" gives for them.
func speakerIn(t *testing.T, srv *testServer, speaker *servertest.Terminal) (who func() string) {
	t.Helper()
	speaker.WaitFor("c chat")
	speaker.Press("c", "you stink", "enter")
	code := strings.Fields(strings.Split(srv.Admin("rooms"), "\n")[1])[0]
	eventually(t, "it is said", func() bool { return strings.Contains(srv.Admin("chat "+code), "you stink") })
	return func() string { return strings.Fields(strings.Split(srv.Admin("chat "+code), "\n")[1])[0] }
}

func TestABanTakesTheSpeakerThatAdminChatPrints(t *testing.T) {
	for _, line := range []string{"race maze --room den", "quick maze"} {
		onServer(t, func(t *testing.T, srv *testServer) {
			mal := srv.Connect("mal", line)
			if line == "quick maze" { // It starts at once, and racers cannot chat.
				mal.WaitFor("give up")
				mal.Press("g", "y")
			}
			who := speakerIn(t, srv, mal)
			srv.Admin("ban " + who() + " --for 2h")
			wantFailure(t, srv.Try("mal", "whoami"), "for another 2 hours")
			wantFailure(t, srv.Try("root", "admin chat nowhere"), "admin rooms")
		})
	}
}

func TestAdminChatGivesTheAddressOfAGuestWhoHasLeft(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.Connect("ana", "race maze --room den").WaitFor("Room den")
		mal := srv.Dial("~mal")
		who := speakerIn(t, srv, mal.Open("join den"))
		tag := who()
		mal.Close()
		eventually(t, "only ana is left", func() bool { return srv.VisitCount() == 1 })

		wantFailure(t, srv.Try("root", "admin ban "+tag), "name their address instead")
		wantText(t, srv.Admin("ban "+who()+" --for 2h"), "everybody who comes from there")
	})
}
