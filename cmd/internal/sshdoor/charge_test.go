package sshdoor

import (
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"play.example/warren/internal/budget"
	"play.example/warren/internal/sshtest"
)

// commandMemory is what the server takes a running command to hold.
const commandMemory = 1 << 20

// withBudget gives an address that much CPU time and memory, and next to no income.
func withBudget(cpu time.Duration, memory int) func(*setup) {
	return func(s *setup) {
		s.core.Budget = budget.New(budget.Limits{
			Address:    budget.Rate{PerSecond: time.Microsecond, Saved: cpu},
			Connection: budget.Rate{PerSecond: 40 * time.Nanosecond},
			Memory:     memory,
		})
	}
}

// byteCounter counts what is written to it.
type byteCounter struct{ atomic.Int64 }

func (c *byteCounter) Write(p []byte) (int, error) {
	c.Add(int64(len(p)))
	return len(p), nil
}

// flood sends 19,999 lines, and copies what comes back to out.
func flood(t *testing.T, client *sshtest.Client, out io.Writer) {
	session, err := client.NewSession()
	must(t, err)
	session.Stdin = strings.NewReader(strings.Repeat("f 0 0\n", 19_999))
	session.Stdout = out
	must(t, session.Start(longGame))
}

func (s *testServer) waitForDebt() {
	account := s.budget.Open("127.0.0.1/32")
	defer account.Close()
	eventually(s.t, "the address is in debt", func() bool { return account.Debt() > 0 })
}

func TestPlainPlayIsHeldToTheBudgetOnEveryChannel(t *testing.T) {
	t.Parallel()
	srv := startServer(t, shortTimeouts, withBudget(100*time.Millisecond, 8*commandMemory))
	ana := srv.Dial("ana")

	var first, next byteCounter
	flood(t, ana, &first)
	srv.waitForDebt()
	flood(t, ana, &next)
	srv.waitOutTimeouts()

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
	wantText(t, srv.Dial("root").Run("admin who").Stdout, "ana")
}

func TestAGreedyNeighbourDoesNotHoldUpAShortAnswer(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	ana := srv.Dial("ana")
	neighbour := srv.budget.Open("127.0.0.1/32")
	defer neighbour.Close()
	neighbour.Spend(time.Minute)

	wantText(t, ana.Run("whoami").Stdout, "ana")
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
	wantFailure(t, ben.Run("whoami"), budget.ErrMemory.Error())

	ana.Press("ctrl+c")
	ana.Exit()
	wantText(t, ben.Run("whoami").Stdout, "ben")
}
