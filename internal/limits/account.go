package limits

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"time"
)

// Keys, ordinary frames and output are too frequent to time, so they have prices.
const (
	keyPrice   = 10 * time.Microsecond
	framePrice = 30 * time.Microsecond
	cellPrice  = 4 * time.Nanosecond
	bytePrice  = 30 * time.Nanosecond
)

// maxFrameDelay keeps a screen alive enough to show why it is slow.
const maxFrameDelay = time.Second

// The errors are worded for the player who will read them.
var (
	ErrCPU    = errors.New("your address has used up its share of the server: wait a few seconds")
	ErrMemory = errors.New("your address has too many screens, replays and bots open: close some first")
)

// Account is what one connection is charged through. It is safe for
// concurrent use. A nil Account has no limits.
type Account struct {
	pool      *pool
	allowance balance
}

// Close tells the budget that the connection has ended. Work that outlives the
// connection, such as the bots of its last round, may still be charged.
func (a *Account) Close() {
	if a == nil {
		return
	}
	a.pool.mu.Lock()
	defer a.pool.mu.Unlock()
	a.pool.connections--
}

// lock brings both balances up to date. The caller unlocks a.pool.mu.
func (a *Account) lock() {
	a.pool.mu.Lock()
	now := time.Now()
	a.pool.cpu.catchUp(now)
	a.allowance.catchUp(now)
}

// Spend charges CPU time to what is left of the connection's allowance. The rest
// goes to the pool, unless that is so deep in debt that the connection would pay
// it off sooner by itself.
func (a *Account) Spend(cost time.Duration) {
	if a == nil {
		return
	}
	a.lock()
	defer a.pool.mu.Unlock()

	covered := min(cost, max(a.allowance.amount, 0))
	a.allowance.spend(covered)
	rest := cost - covered
	if a.allowance.untilCovers(rest) < a.pool.cpu.untilCovers(rest) {
		a.allowance.spend(rest)
	} else {
		a.pool.cpu.spend(rest)
	}
}

// Work runs work and charges the CPU time that it took. The work must only
// compute, because it keeps a thread to itself until it returns.
func (a *Account) Work(work func()) {
	if a == nil {
		work()
		return
	}
	a.timeWork(0, work)
}

// timeWork charges the CPU time of the work, or the least cost if that is more.
func (a *Account) timeWork(least time.Duration, work func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()

	began := threadTime()
	defer func() { a.Spend(max(least, threadTime()-began)) }()
	work()
}

// LongWork is Work for something that a player asks for and that can be refused,
// such as a board. An address does one such piece of work at a time, so that it
// cannot take every core, or start a thousand before the first is charged.
func (a *Account) LongWork(work func()) error {
	if a == nil {
		work()
		return nil
	}
	a.pool.turn <- struct{}{}
	defer func() { <-a.pool.turn }()

	if a.Debt() > 0 {
		return ErrCPU
	}
	a.Work(work)
	return nil
}

// Pressed charges for a key or a click.
func (a *Account) Pressed() { a.Spend(keyPrice) }

// Draw runs draw, and charges for a frame on a window with that many cells. A huge board can cost
// several times the price, so the frames of a connection that has used up its allowance are timed.
func (a *Account) Draw(cells int, draw func()) {
	price := framePrice + time.Duration(cells)*cellPrice
	if a == nil || a.payFromAllowance(price) {
		draw()
		return
	}
	a.timeWork(price, draw)
}

// payFromAllowance charges a cost only if the connection's own allowance covers all of it.
func (a *Account) payFromAllowance(cost time.Duration) (paid bool) {
	a.lock()
	defer a.pool.mu.Unlock()
	if a.allowance.amount < cost {
		return false
	}
	a.allowance.spend(cost)
	return true
}

// Sent charges for output.
func (a *Account) Sent(bytes int) {
	a.Spend(time.Duration(bytes) * bytePrice)
}

// Debt returns how long the address must wait before it starts more work.
func (a *Account) Debt() time.Duration {
	if a == nil {
		return 0
	}
	a.lock()
	defer a.pool.mu.Unlock()
	return a.pool.cpu.untilPaid()
}

// Wait blocks until the address is out of debt, or ctx ends.
func (a *Account) Wait(ctx context.Context) error { return waitOut(ctx, a.Debt) }

// WaitAsForFrame blocks until there is no FrameDelay, or ctx ends.
func (a *Account) WaitAsForFrame(ctx context.Context) error { return waitOut(ctx, a.FrameDelay) }

func waitOut(ctx context.Context, delay func() time.Duration) error {
	for left := delay(); left > 0; left = delay() {
		select {
		case <-time.After(left):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	return nil
}

// FrameDelay returns how long the connection must wait before its next frame.
// One that keeps within its own allowance never waits.
func (a *Account) FrameDelay() time.Duration {
	if a == nil {
		return 0
	}
	a.lock()
	defer a.pool.mu.Unlock()
	return min(a.allowance.untilPaid(), a.pool.cpu.untilPaid(), maxFrameDelay)
}

// Reserve sets memory aside until release is called, which may be more than once.
func (a *Account) Reserve(bytes int) (release func(), err error) {
	if a == nil {
		return func() {}, nil
	}
	a.pool.mu.Lock()
	defer a.pool.mu.Unlock()

	if bytes > a.pool.memoryLeft {
		return nil, ErrMemory
	}
	a.pool.memoryLeft -= bytes
	return sync.OnceFunc(func() {
		a.pool.mu.Lock()
		defer a.pool.mu.Unlock()
		a.pool.memoryLeft += bytes
	}), nil
}
