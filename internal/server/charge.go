package server

import (
	"context"
	"time"
)

// What a running command is taken to cost, besides its boards, frames and output.
const (
	commandMemory = 1 << 20
	commandPrice  = 200 * time.Microsecond
)

// chargeStart pays for starting a command. The caller calls release once it has ended.
func (v *visit) chargeStart() (release func(), err error) {
	v.account.Spend(commandPrice)
	// Not Wait: a connection that keeps to its own allowance must not queue behind a greedy neighbour.
	if delay := v.account.FrameDelay(); delay > 0 {
		select {
		case <-time.After(delay):
		case <-v.channel.life.Done():
			return nil, context.Cause(v.channel.life)
		}
	}
	return v.account.Hold(commandMemory)
}

// work waits until the address is out of debt, and then charges it for compute.
func (v *visit) work(compute func()) error {
	if err := v.account.Wait(v.channel.life); err != nil {
		return err
	}
	v.account.Work(compute)
	return nil
}
