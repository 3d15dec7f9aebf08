package limits

import (
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

func TestDebtHasAFloor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		account := NewBudget(DefaultShares).Open("school")
		account.Spend(time.Hour)
		if err := account.LongWork(func() {}); !errors.Is(err, ErrCPU) {
			t.Fatalf("in debt, work gave %v", err)
		}

		began := time.Now()
		if err := account.Wait(t.Context()); err != nil {
			t.Fatal(err)
		}
		if waited := time.Since(began).Round(time.Second); waited != 10*time.Second {
			t.Errorf("waited %v", waited)
		}
	})
}

func TestWaitingIsNotCharged(t *testing.T) {
	shares := DefaultShares
	shares.Address = Income{PerSecond: time.Millisecond, Saved: 50 * time.Millisecond}
	shares.Connection.PerSecond = time.Microsecond
	account := NewBudget(shares).Open("school")
	account.Work(func() { <-time.After(4 * shares.Address.Saved) })
	if debt := account.Debt(); debt > 0 {
		t.Errorf("a wait left a debt of %v", debt)
	}
}

// openTinyBudget returns an account that can pay for a few cheap frames, but not for burnCPU.
func openTinyBudget() *Account {
	shares := DefaultShares
	shares.Address = Income{PerSecond: 100 * time.Microsecond, Saved: time.Millisecond}
	shares.Connection = Income{PerSecond: time.Microsecond, Saved: time.Microsecond}
	return NewBudget(shares).Open("school")
}

func burnCPU() {
	for began := threadTime(); threadTime()-began < 20*time.Millisecond; {
		continue
	}
}

func TestWorkIsCharged(t *testing.T) {
	account := openTinyBudget()
	account.Work(burnCPU)
	if account.Debt() == 0 {
		t.Error("the work was free")
	}
}

func TestAFrameBeyondTheAllowanceCostsWhatItTook(t *testing.T) {
	account := openTinyBudget()
	account.Draw(80*24, burnCPU)
	if account.Debt() == 0 {
		t.Error("a slow frame cost only the price of an ordinary one")
	}
}

func TestAClassAtFullSpeedNeverWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		budget := NewBudget(DefaultShares)
		class := make([]*Account, 128)
		for i := range class {
			class[i] = budget.Open("school")
		}
		// Each takes 20 steps a second in a maze that scrolls, for ten minutes.
		for range 20 * 600 {
			for _, pupil := range class {
				pupil.Pressed()
				pupil.Draw(120*40, func() {})
				pupil.Sent(4000)
			}
			if debt := class[0].Debt(); debt > 0 {
				t.Fatalf("a debt of %v", debt)
			}
			<-time.After(time.Second / 20)
		}
	})
}

func TestAGreedyPupilSlowsNoOtherScreen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		budget := NewBudget(DefaultShares)
		greedy := budget.Open("school")
		honest := budget.Open("school")
		<-time.After(time.Second)
		greedy.Spend(time.Hour)
		greedy.Draw(320*120, func() {})
		honest.Draw(80*24, func() {})

		if greedy.FrameDelay() == 0 {
			t.Error("the greedy screen is not slowed")
		}
		if delay := honest.FrameDelay(); delay > 0 {
			t.Errorf("the honest screen waits %v", delay)
		}
	})
}

func TestReconnectingPaysNoDebt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		budget := NewBudget(DefaultShares)
		first := budget.Open("school")
		first.Spend(time.Hour)
		first.Close()
		for i := range 200 { // enough to cause a sweep
			budget.Open(Origin(fmt.Sprint(i))).Close()
		}

		if budget.Open("school").Debt() == 0 {
			t.Error("the debt was forgotten")
		}
		if len(budget.pools) > 100 {
			t.Errorf("%d pools are kept", len(budget.pools))
		}
	})
}

func TestMemoryIsSharedByAnAddressAndGivenBackOnce(t *testing.T) {
	budget := NewBudget(DefaultShares)
	release, err := budget.Open("school").Reserve(DefaultShares.Memory)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := budget.Open("school").Reserve(1); !errors.Is(err, ErrMemory) {
		t.Errorf("past the limit: %v", err)
	}
	if _, err := budget.Open("elsewhere").Reserve(1); err != nil {
		t.Errorf("another address: %v", err)
	}

	release()
	release()
	if _, err := budget.Open("school").Reserve(DefaultShares.Memory + 1); !errors.Is(err, ErrMemory) {
		t.Errorf("after two releases: %v", err)
	}
	if _, err := budget.Open("school").Reserve(DefaultShares.Memory); err != nil {
		t.Errorf("after the release: %v", err)
	}
}
