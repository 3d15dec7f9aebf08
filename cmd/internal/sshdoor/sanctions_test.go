package sshdoor

import (
	"regexp"
	"strings"
	"testing"

	"play.example/warren/internal/players"
	"play.example/warren/internal/sshtest"
)

func TestABanInIPv6SpellingKeepsIPv4Out(t *testing.T) {
	t.Parallel()
	srv := startServer(t, behindProxy)
	root, err := srv.dialFrom("192.0.2.9", "root")
	must(t, err)

	root.Run("admin ban ::ffff:127.1.0.0/112")
	_, err = srv.dialFrom("127.1.0.5", "eve")
	wantError(t, err, "banned")
}

func TestAStoredBanInIPv6SpellingHoldsAndCanBeLifted(t *testing.T) {
	t.Parallel()
	storeBan := func(s *setup) {
		ban := players.Sanction{Penalty: players.Ban, Target: "::ffff:127.1.0.0/112"}
		must(t, s.core.Scores.Players.SetSanction(ban, true))
	}

	for _, spelling := range []string{"::ffff:127.1.0.0/112", "127.1.0.0/16"} {
		srv := startServer(t, behindProxy, storeBan)
		_, err := srv.dialFrom("127.1.0.5", "eve")
		wantError(t, err, "banned")

		root, err := srv.dialFrom("192.0.2.9", "root")
		must(t, err)
		root.Run("admin unban " + spelling)
		_, err = srv.dialFrom("127.1.0.5", "eve")
		must(t, err)
	}
}

// classroom is a room of two guests with one name and a player with a key, all at one address.
type classroom struct {
	root            *sshtest.Client
	rude, twin, ana *sshtest.Terminal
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
	t.Parallel()
	c := openClassroom(t)
	c.root.Run("admin mute " + c.rudeNumber)
	c.rude.Press("c", "spam", "enter")
	c.rude.WaitFor("An admin has muted you")
	c.othersCanChat()
}

func TestAGuestsMuteIsListedAndCanBeLifted(t *testing.T) {
	t.Parallel()
	c := openClassroom(t)
	c.root.Run("admin mute " + c.rudeNumber)
	wantText(t, c.root.Run("admin bans").Stdout, "(number "+c.rudeNumber+")")
	c.root.Run("admin unmute " + c.rudeNumber)
	c.rude.Press("c", "sorry", "enter")
	c.ana.WaitFor("sorry")
}

func TestBanningAGuestSendsNobodyElseAway(t *testing.T) {
	t.Parallel()
	c := openClassroom(t)
	wantText(t, c.root.Run("admin ban "+c.rudeNumber).Stdout, "admin ban 127.0.0.1/32")
	c.rude.Exit()
	c.othersCanChat()
}

func TestASanctionOnAnAddressSaysWhomItCovers(t *testing.T) {
	t.Parallel()
	answer := openClassroom(t).root.Run("admin mute 127.0.0.1").Stdout
	wantText(t, answer, "ana (number")
	if strings.Count(answer, "~student") != 2 {
		t.Errorf("not both guests are in:\n%s", answer)
	}
}

func TestAGuestsNameNeverMeansAPlayerWithAKey(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	srv.Connect("ana", "").WaitFor("Quick match")
	wantFailure(t, srv.Dial("root").Run("admin ban '~ana'"), "found no player")
}
