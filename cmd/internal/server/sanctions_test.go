package server

import (
	"fmt"
	"io"
	"net/netip"
	"regexp"
	"strings"
	"testing"

	"play.example/warren/internal/players"
	"play.example/warren/internal/sshtest"
)

func TestAnAddressIsReadInEverySpelling(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"192.0.2.7":            "192.0.2.7/32",
		"192.0.2.7:2222":       "192.0.2.7/32",
		"192.0.2.7/24":         "192.0.2.0/24",
		"::ffff:192.0.2.7":     "192.0.2.7/32",
		"[::ffff:c000:207]:22": "192.0.2.7/32",
		"::ffff:127.1.0.0/112": "127.1.0.0/16",
		"[2001:db8::1]":        "2001:db8::/64",
		"[2001:db8::]/32":      "2001:db8::/32",
		"fe80::1%eth0":         "fe80::/64",
		"[fe80::1%eth0]/10":    "fe80::/10",
		"::ffff:192.0.2.0/24":  "write it as 192.0.2.0/LENGTH",
		"192.0.2.0/33":         "give 0 to 32",
	} {
		got, err := parseNetwork(typed)
		if err != nil {
			contains(t, err.Error(), want)
		} else if got.String() != want {
			t.Errorf("%s became %s; want %s", typed, got, want)
		}
	}
}

func behindProxy(s *Server) {
	s.Proxies = []netip.Prefix{netip.MustParsePrefix("::ffff:127.0.0.0/104")}
}

// dialFrom connects through a server's PROXY protocol.
func (s *testServer) dialFrom(address, name string) (*sshtest.Client, error) {
	socket := s.socket()
	_, err := io.WriteString(socket, "PROXY TCP4 "+address+" 192.0.2.1 5555 22\r\n")
	must(s.t, err)
	return sshtest.Over(s.t, socket, sshtest.Config(name))
}

func TestABanInIPv6SpellingKeepsIPv4Out(t *testing.T) {
	t.Parallel()
	srv := startServer(t, behindProxy)
	root, err := srv.dialFrom("192.0.2.9", "root")
	must(t, err)
	root.Run("admin ban ::ffff:127.1.0.0/112")
	_, err = srv.dialFrom("127.1.0.5", "eve")
	contains(t, fmt.Sprint(err), "banned")
}

func TestAStoredBanInIPv6SpellingHoldsAndCanBeLifted(t *testing.T) {
	t.Parallel()
	for _, spelling := range []string{"::ffff:127.1.0.0/112", "127.1.0.0/16"} {
		srv := startServer(t, behindProxy)
		must(t, srv.Scores.Players.SetSanction(players.Sanction{Penalty: players.Ban, Target: "::ffff:127.1.0.0/112"}, true))
		srv.applySanctions()
		_, err := srv.dialFrom("127.1.0.5", "eve")
		contains(t, fmt.Sprint(err), "banned")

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
	c.rudeNumber = regexp.MustCompile(`(\d+) +~student`).FindStringSubmatch(c.root.Run("admin who").Stdout)[1]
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
	contains(t, c.root.Run("admin bans").Stdout, "(number "+c.rudeNumber+")")
	c.root.Run("admin unmute " + c.rudeNumber)
	c.rude.Press("c", "sorry", "enter")
	c.ana.WaitFor("sorry")
}

func TestBanningAGuestSendsNobodyElseAway(t *testing.T) {
	t.Parallel()
	c := openClassroom(t)
	contains(t, c.root.Run("admin ban "+c.rudeNumber).Stdout, "admin ban 127.0.0.1/32")
	c.rude.Exit()
	c.othersCanChat()
}

func TestASanctionOnAnAddressSaysWhomItCovers(t *testing.T) {
	t.Parallel()
	answer := openClassroom(t).root.Run("admin mute 127.0.0.1").Stdout
	contains(t, answer, "ana (number")
	if strings.Count(answer, "~student") != 2 {
		t.Errorf("not both guests are in:\n%s", answer)
	}
}

func TestAGuestsNameNeverMeansAPlayerWithAKey(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	srv.Connect("ana", "").WaitFor("Quick match")
	fails(t, srv.Dial("root").Run("admin ban '~ana'"), "nobody is")
}
