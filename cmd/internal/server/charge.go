package server

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/budget"
)

// What a running command is taken to cost, besides its boards, frames and output.
const (
	commandMemory = 1 << 20
	commandPrice  = 200 * time.Microsecond
)

// chargeStart pays for starting a command. The caller calls release once it has ended.
func (v *visit) chargeStart() (release func(), err error) {
	v.account.Spend(commandPrice)
	if err := v.waitForBudget(); err != nil {
		return nil, err
	}
	return v.account.Hold(commandMemory)
}

// work waits for the budget, runs compute, and charges for the time that it took.
func (v *visit) work(compute func()) error {
	if err := v.waitForBudget(); err != nil {
		return err
	}
	v.account.Work(compute)
	return nil
}

// printWork is work that makes text. The text is sent afterwards, because charged work must not wait for the client.
func (v *visit) printWork(write func(out *bytes.Buffer) error) error {
	var out bytes.Buffer
	var writeErr error
	err := v.work(func() { writeErr = write(&out) })
	if err := cmp.Or(err, writeErr); err != nil {
		return err
	}

	_, err = out.WriteTo(v.out)
	return err
}

// waitForBudget makes text wait as long as a frame would. A connection that keeps within its
// own allowance does not wait, however much a neighbour at its address has spent.
func (v *visit) waitForBudget() error {
	for {
		delay := v.account.FrameDelay()
		if delay <= 0 {
			return nil
		}

		select {
		case <-time.After(delay):
		case <-v.ctx.Done():
			return context.Cause(v.ctx)
		}
	}
}

// deal makes a board for a text command, which waits for the budget rather than be refused.
func (s *Server) deal(v *visit, rules games.Rules, seed games.Seed) (games.Board, error) {
	for {
		if err := v.account.Wait(v.ctx); err != nil {
			return nil, err
		}
		board, err := s.lobby.DealFor(v.account, rules, seed)
		if !errors.Is(err, budget.ErrCPU) {
			return board, err
		}
	}
}

// pacedWriter charges for a visit's text, and holds it back while the account is in debt.
type pacedWriter struct{ visit *visit }

func (w pacedWriter) Write(p []byte) (int, error) {
	if err := w.visit.waitForBudget(); err != nil {
		return 0, err
	}
	w.visit.account.Sent(len(p))
	return w.visit.request.Console.Write(p)
}
