package room

import (
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/room/roster"
)

var vastField = rulesOf(mines.Game{}, games.Choices{"level": "100x100/1500"})

// payingVisitor is a visitor whose connection has an account in the budget.
func (w world) payingVisitor(b *limits.Budget, name string) Visitor {
	v := w.visitor(name)
	v.Budget = b.Open(v.Origin)
	return v
}

// overdraw puts the visitor's address into debt.
func overdraw(v Visitor) {
	for v.Budget.Debt() == 0 {
		v.Budget.Spend(time.Second)
	}
}

// raceBots starts a round of the visitor against that many bots.
func (w world) raceBots(v Visitor, rules games.Rules, bots int) *Seat {
	seat := w.seated(w.lobby.Open(v, Setup{Rules: rules, Seed: "lunch"}, ""))
	for range bots {
		w.must(seat.Host.AddBot(games.Sharp))
	}
	w.startRace(seat)
	return seat
}

func TestAnAddressInDebtGetsNoBoard(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.payingVisitor(limits.NewBudget(limits.DefaultShares), "ana")
		overdraw(ana)

		_, err := w.lobby.Solo(ana, smallMaze, "")
		wantError(t, err, limits.ErrCPU)
	})
}

func TestBotsRestWhileTheirAddressIsInDebtAndThenCatchUp(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.payingVisitor(limits.NewBudget(limits.DefaultShares), "ana")
		seat := w.raceBots(ana, smallMaze, 1)
		overdraw(ana)

		pass(ana.Budget.Debt() - 10*time.Millisecond)
		wantEqual(t, "the leader's progress while in debt", w.view(seat).Round.Racers[0].Status.Progress, 0)

		pass(time.Minute)
		wantEqual(t, "the leader's outcome afterwards", w.view(seat).Round.Racers[0].Outcome, Finished)
	})
}

func TestBotsAreNotPlayedOutWhileTheirAddressIsInDebt(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.payingVisitor(limits.NewBudget(limits.DefaultShares), "ana")
		seat := w.raceBots(ana, smallMaze, 1)
		overdraw(ana)
		seat.GiveUp()

		view := w.view(seat)
		wantEqual(t, "the phase", view.Phase, Results)
		wantEqual(t, "the bot's outcome", view.Round.Racers[0].Outcome, TimedOut)
	})
}

func TestPlayingBotsOutIsCharged(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		shares := limits.DefaultShares
		shares.Connection.Saved = 0
		ana := w.payingVisitor(limits.NewBudget(shares), "ana")
		seat := w.raceBots(ana, vastField, 1)

		// This leaves the address a fraction of a millisecond, which is far too little.
		overdraw(ana)
		pass(ana.Budget.Debt() + time.Millisecond)

		seat.GiveUp()
		w.view(seat)
		if ana.Budget.Debt() == 0 {
			t.Error("the bots played for nothing")
		}
	})
}

func TestPlayingBotsOutGivesTheLockBackBetweenBatches(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seat := w.raceBots(w.visitor("ana"), vastField, roster.MaxBots)
		r := seat.room

		r.mu.Lock()
		runner, _ := r.programme.Round().Runner(seat.tether.Entrant())
		runner.Stop(GaveUp, time.Now())
		r.settle(time.Now())
		phaseAfterOneHold := r.programme.Phase()
		r.mu.Unlock()

		wantEqual(t, "the phase after one hold of the lock", phaseAfterOneHold, Racing)
		wantEqual(t, "the phase in the end", w.view(seat).Phase, Results)
	})
}

func TestBotsHoldMemoryUntilTheirRoundEnds(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		shares := limits.DefaultShares
		shares.Memory = 1 << 20 // enough for one bot on a vast field
		shared := limits.NewBudget(shares)
		first := w.raceBots(w.payingVisitor(shared, "ana"), vastField, 1)

		second := w.seated(w.lobby.Open(w.payingVisitor(shared, "ben"), Setup{Rules: vastField, Seed: "lunch"}, ""))
		w.must(second.Host.AddBot(games.Easy))
		wantError(t, second.Host.Start(NewSeed), limits.ErrMemory)

		first.Leave()
		w.must(second.Host.Start(NewSeed))
	})
}
