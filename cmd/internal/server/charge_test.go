package server_test

import (
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/cmd/internal/server/servertest"
	"play.example/warren/internal/limits"
)

// commandMemory is what the server takes a running command to hold.
const commandMemory = 1 << 20

// withBudget gives an address that much CPU time and memory, and next to no income.
func withBudget(cpu time.Duration, memory int) servertest.Change {
	return func(s *testServer) {
		s.Config.Budget = limits.NewBudget(limits.Shares{
			Address:    limits.Income{PerSecond: time.Microsecond, Saved: cpu},
			Connection: limits.Income{PerSecond: 40 * time.Nanosecond},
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

func TestPlainPlayIsHeldToTheBudgetInEveryCommand(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		srv := startServer(t, withBudget(100*time.Millisecond, 8*commandMemory))
		ana := srv.Dial("ana")

		var first, next byteCounter
		flood(ana, &first)
		srv.WaitForDebt()
		flood(ana, &next)
		<-time.After(time.Minute)

		if first.Load() == 0 || first.Load() > 4<<20 { // the price of its bytes alone is the whole budget
			t.Errorf("the first command got %d bytes", first.Load())
		}
		if next.Load() != 0 {
			t.Errorf("the next command got %d bytes", next.Load())
		}
	})
}

func TestAnAdminIsNotHeldUpByTheirAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		srv := startServer(t, withBudget(10*time.Millisecond, commandMemory))
		flood(srv.Dial("ana"), io.Discard)
		srv.WaitForDebt()
		wantText(t, srv.Dial("root").Run("admin who").Stdout, "ana")
	})
}

func TestAGreedyNeighbourDoesNotHoldUpAShortAnswer(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		ana := srv.Dial("ana")
		neighbour := srv.Config.Budget.Open("127.0.0.1/32")
		defer neighbour.Close()
		neighbour.Spend(time.Minute)

		wantText(t, ana.Run("whoami").Stdout, "ana")
		if neighbour.Debt() == 0 {
			t.Error("the answer waited for the neighbour's debt")
		}
	})
}

func TestEachCommandHoldsMemoryUntilItEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		srv := startServer(t, withBudget(time.Second, commandMemory))
		ana := srv.Connect("ana", "")
		ana.WaitFor("Quick match")
		ben := srv.Dial("ben")
		wantFailure(t, ben.Run("whoami"), limits.ErrMemory.Error())

		ana.Press("ctrl+c")
		ana.Exit()
		wantText(t, ben.Run("whoami").Stdout, "ben")
	})
}

// flood sends 19,999 lines to a game on a huge field, and copies what comes back to out.
func flood(client *servertest.Client, out io.Writer) {
	lines := strings.NewReader(strings.Repeat("f 0 0\n", 19_999))
	client.Stream("mines plain --classic --level 100x100/10 --seed x", lines, out)
}
