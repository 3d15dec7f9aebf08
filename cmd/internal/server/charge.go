package server

import (
	"context"
	"time"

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
	if err := awaitTurn(v.channel.life, v.account); err != nil {
		return nil, err
	}
	return v.account.Hold(commandMemory)
}

// work waits for its turn, and then charges for compute.
func (v *visit) work(compute func()) error {
	if err := awaitTurn(v.channel.life, v.account); err != nil {
		return err
	}
	v.account.Work(compute)
	return nil
}

// awaitTurn paces text as frames are paced. A connection that keeps within its own
// allowance does not wait, however much a neighbour at its address has spent.
func awaitTurn(life context.Context, account *budget.Account) error {
	for delay := account.FrameDelay(); delay > 0; delay = account.FrameDelay() {
		select {
		case <-time.After(delay):
		case <-life.Done():
			return context.Cause(life)
		}
	}
	return nil
}
