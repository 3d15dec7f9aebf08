package server_test

import (
	"regexp"
	"strings"
	"testing"
	"testing/synctest"

	"play.example/warren/cmd/internal/server/servertest"
)

// classroom is a room of two guests with one name and a player with a key, all at one address.
type classroom struct {
	root            *servertest.Client
	rude, twin, ana *servertest.Terminal
	rudeNumber      string
}

func openClassroom(t *testing.T) classroom {
	srv := startServer(t)
	c := classroom{root: srv.Dial("root"), rude: srv.Connect("~student", "race maze --room den")}
	c.rude.WaitFor("Room den")
	online := c.root.Run("admin who").Stdout
	c.rudeNumber = regexp.MustCompile(`(\d+) +~student`).FindStringSubmatch(online)[1]

	c.twin = srv.Connect("~student", "join den")
	c.twin.WaitFor("Room den")
	c.ana = srv.Connect("ana", "join den")
	c.ana.WaitFor("Room den")
	return c
}

func (c classroom) othersCanChat() {
	c.twin.Press("c", "from the twin", "enter")
	c.ana.WaitFor("from the twin")
	c.ana.Press("c", "from ana", "enter")
	c.twin.WaitFor("from ana")
}

func TestMutingAGuestMutesNobodyElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := openClassroom(t)
		c.root.Run("admin mute " + c.rudeNumber)
		c.rude.Press("c", "spam", "enter")
		c.rude.WaitFor("An admin has muted you")
		c.othersCanChat()
	})
}

func TestAGuestsMuteIsListedAndCanBeLifted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := openClassroom(t)
		c.root.Run("admin mute " + c.rudeNumber)
		wantText(t, c.root.Run("admin bans").Stdout, "(number "+c.rudeNumber+")")
		c.root.Run("admin unmute " + c.rudeNumber)
		c.rude.Press("c", "sorry", "enter")
		c.ana.WaitFor("sorry")
	})
}

func TestBanningAGuestSendsNobodyElseAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := openClassroom(t)
		wantText(t, c.root.Run("admin ban "+c.rudeNumber).Stdout, "admin ban 127.0.0.1/32")
		c.rude.Exit()
		c.othersCanChat()
	})
}

func TestASanctionOnAnAddressSaysWhomItCovers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		answer := openClassroom(t).root.Run("admin mute 127.0.0.1").Stdout
		wantText(t, answer, "ana (number")
		if strings.Count(answer, "~student") != 2 {
			t.Errorf("not both guests are in:\n%s", answer)
		}
	})
}

func TestAGuestsNameNeverMeansAPlayerWithAKey(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.Connect("ana", "").WaitFor("Quick match")
		wantFailure(t, srv.Dial("root").Run("admin ban '~ana'"), "found no player")
	})
}
