package servertest

import (
	"strings"
	"testing"
	"time"

	"play.example/warren/internal/limits"
)

// Visitor is somebody who has asked a real door for the menu, from Loopback.
type Visitor interface {
	// WaitFor waits until they have been shown each text in turn, on a screen or as a refusal.
	WaitFor(texts ...string)
	PressDown()
	// GoSilent has them stop answering, with their connection left open.
	GoSilent()
	HangUp()
}

// OpenDoor has a new server Serve behind a real door. It returns how to visit. One name is always one device.
type OpenDoor func(t *testing.T, s *Server) (visit func(name string) Visitor)

const menu = "Quick match"

// duty is something that the server decides, and that holds only if the door does its part.
type duty struct {
	given Change
	check func(t *testing.T, s *Server, visit func(name string) Visitor)
}

// CheckDoor tests what every door must do.
func CheckDoor(t *testing.T, open OpenDoor) {
	for claim, d := range duties {
		t.Run(claim, func(t *testing.T) {
			t.Parallel()
			s := New(t, d.given)
			d.check(t, s, open(t, s))
		})
	}
}

func byDefault(*Server)  {}
func onePlace(s *Server) { s.Config.Admission.MaxSessions = 1 }

var duties = map[string]duty{
	"a device is the same player each time": {given: byDefault, check: keepsPlayer},
	"a hang-up frees everything":            {given: byDefault, check: freesOnHangUp},
	"a ban on a player is told and holds":   {given: byDefault, check: banning("ana")},
	"a ban on an address is told and holds": {given: byDefault, check: banning(Loopback)},
	"a deleted player is told":              {given: byDefault, check: tellsOfDeletion},
	"a shutdown is told and ends":           {given: byDefault, check: tellsOfShutdown},
	"a key is timed to its frame":           {given: byDefault, check: timesKeys},
	"a full server says so":                 {given: onePlace, check: tellsOfNoPlace},
	"a dead connection gives up its place":  {given: onePlace, check: findsTheDead},
	"an idle player is told":                {given: impatient, check: tellsTheIdle},
	"keys and frames are charged":           {given: scarceCPU, check: chargesScreens},
}

func atMenu(v Visitor) Visitor {
	v.WaitFor(menu)
	return v
}

func keepsPlayer(t *testing.T, s *Server, visit func(string) Visitor) {
	ana := atMenu(visit("ana"))
	s.Admin("rename ana to Zelda")
	ana.HangUp()

	visit("ana").WaitFor("Zelda")
	atMenu(visit("ben"))
	WantText(t, s.Admin("who"), "ben")
}

func freesOnHangUp(t *testing.T, s *Server, visit func(string) Visitor) {
	atMenu(visit("ana")).HangUp()
	Eventually(t, "nothing is left", func() bool { return s.ClientCount() == 0 && s.VisitCount() == 0 })
}

func banning(who string) func(*testing.T, *Server, func(string) Visitor) {
	return func(t *testing.T, s *Server, visit func(string) Visitor) {
		ana := atMenu(visit("ana"))
		s.Admin("ban " + who)
		ana.WaitFor("You are banned")
		visit("ana").WaitFor("you are banned")
		Eventually(t, "both connections are closed", func() bool { return s.ClientCount() == 0 })
	}
}

func tellsOfDeletion(_ *testing.T, s *Server, visit func(string) Visitor) {
	ana := atMenu(visit("ana"))
	s.Admin("delete ana")
	ana.WaitFor("Your player has been deleted")
}

func tellsOfShutdown(_ *testing.T, s *Server, visit func(string) Visitor) {
	ana := atMenu(visit("ana"))
	s.Stop()
	ana.WaitFor("come back in a moment")
	<-s.Stopped
}

func timesKeys(t *testing.T, s *Server, visit func(string) Visitor) {
	atMenu(visit("ana")).PressDown()
	Eventually(t, "the key is timed", func() bool {
		return !strings.Contains(s.Get("/metrics"), "warren_key_to_frame_seconds_count 0\n")
	})
}

func tellsOfNoPlace(_ *testing.T, s *Server, visit func(string) Visitor) {
	s.Dial("ben")
	visit("ana").WaitFor("the server is full")
}

// A busy server may read a client's last words so late that one roll call takes it for alive.
func findsTheDead(t *testing.T, s *Server, visit func(string) Visitor) {
	atMenu(visit("ana")).GoSilent()
	Eventually(t, "a newcomer has the place", func() bool {
		_, err := s.DialFrom(Loopback, CredentialOf("ben"))
		return err == nil
	})
}

func impatient(s *Server) { s.Config.IdleTimeout = 200 * time.Millisecond }

func tellsTheIdle(_ *testing.T, _ *Server, visit func(string) Visitor) {
	visit("ana").WaitFor("without a key")
}

func scarceCPU(s *Server) {
	s.Config.Budget = limits.NewBudget(limits.Shares{
		Address:    limits.Income{PerSecond: time.Microsecond, Saved: 5 * time.Millisecond}, // enough to start
		Connection: limits.Income{PerSecond: time.Microsecond},
		Memory:     8 << 20,
	})
}

func chargesScreens(_ *testing.T, s *Server, visit func(string) Visitor) {
	ana := atMenu(visit("ana"))
	for range 1000 {
		ana.PressDown()
	}
	s.WaitForDebt()
}

// WaitForDebt waits until Loopback has spent more than its budget.
func (s *Server) WaitForDebt() {
	s.t.Helper()
	neighbour := s.Config.Budget.Open(Loopback + "/32")
	defer neighbour.Close()
	Eventually(s.t, "the address is in debt", func() bool { return neighbour.Debt() > 0 })
}
