package server

import (
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"play.example/warren/internal/budget"
	"play.example/warren/internal/sshtest"
)

// withBudget gives an address that much CPU time and memory, and next to no income.
func withBudget(cpu time.Duration, memory int) func(*Server) {
	return func(s *Server) {
		s.budget = budget.New(budget.Limits{
			Address:    budget.Rate{PerSecond: time.Microsecond, Saved: cpu},
			Connection: budget.Rate{PerSecond: 40 * time.Nanosecond},
			Memory:     memory,
		})
	}
}

type counter struct{ atomic.Int64 }

func (c *counter) Write(p []byte) (int, error) {
	c.Add(int64(len(p)))
	return len(p), nil
}

// flood sends 19,999 lines, and counts what comes back.
func flood(t *testing.T, c *sshtest.Client, out io.Writer) {
	s, err := c.NewSession()
	must(t, err)
	s.Stdin = strings.NewReader(strings.Repeat("f 0 0\n", 19_999))
	s.Stdout = out
	must(t, s.Start(longGame))
}

func (s *testServer) waitForDebt() {
	account := s.budget.Open("127.0.0.1/32")
	defer account.Close()
	eventually(s.t, "the address in debt", func() bool { return account.Debt() > 0 })
}

func TestPlainPlayIsHeldToTheBudgetOnEveryChannel(t *testing.T) {
	t.Parallel()
	srv := startServer(t, hasty, withBudget(100*time.Millisecond, 8*commandMemory))
	c := srv.Dial("ana")
	var first, next counter
	flood(t, c, &first)
	srv.waitForDebt()
	flood(t, c, &next)
	srv.outwait()

	if first.Load() == 0 || first.Load() > 4<<20 { // the price of its bytes alone is the whole budget
		t.Errorf("the first channel got %d bytes", first.Load())
	}
	if next.Load() != 0 {
		t.Errorf("the next channel got %d bytes", next.Load())
	}
}

func TestAnAdminIsNotHeldUpByTheirAddress(t *testing.T) {
	t.Parallel()
	srv := startServer(t, withBudget(10*time.Millisecond, commandMemory))
	flood(t, srv.Dial("ana"), io.Discard)
	srv.waitForDebt()
	contains(t, srv.Dial("root").Run("admin who").Stdout, "ana")
}

func TestAGreedyNeighbourDoesNotHoldUpAShortAnswer(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	ana := srv.Dial("ana")
	neighbour := srv.budget.Open("127.0.0.1/32")
	defer neighbour.Close()
	neighbour.Spend(time.Minute)

	contains(t, ana.Run("whoami").Stdout, "ana")
	if neighbour.Debt() == 0 {
		t.Error("the answer waited for the neighbour's debt")
	}
}

func TestEachCommandHoldsMemoryUntilItEnds(t *testing.T) {
	t.Parallel()
	srv := startServer(t, withBudget(time.Second, commandMemory))
	ana := srv.Connect("ana", "")
	ana.WaitFor("Quick match")
	ben := srv.Dial("ben")
	fails(t, ben.Run("whoami"), budget.ErrMemory.Error())

	ana.Press("ctrl+c")
	ana.Exit()
	contains(t, ben.Run("whoami").Stdout, "ben")
}
