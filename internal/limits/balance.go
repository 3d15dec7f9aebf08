package limits

import "time"

// maxDebt is how far any balance can go below zero.
const maxDebt = time.Second

// balance is CPU time that is earned at a steady rate. It may go into debt,
// because the cost of a piece of work is known only afterwards.
type balance struct {
	rate   Income
	amount time.Duration
	at     time.Time // when amount was right
}

// catchUp adds what has been earned until now.
func (b *balance) catchUp(now time.Time) {
	earned := time.Duration(now.Sub(b.at).Seconds() * float64(b.rate.PerSecond))
	b.amount = min(b.amount+earned, b.rate.Saved)
	b.at = now
}

func (b *balance) spend(cost time.Duration) {
	b.amount = max(b.amount-cost, -maxDebt)
}

func (b *balance) full() bool { return b.amount == b.rate.Saved }

// untilPaid returns how long any debt takes to pay off.
func (b *balance) untilPaid() time.Duration { return b.untilCovers(0) }

// untilCovers returns how long it takes to have earned a cost.
func (b *balance) untilCovers(cost time.Duration) time.Duration {
	missing := cost - b.amount
	if missing <= 0 {
		return 0
	}
	seconds := float64(missing) / float64(b.rate.PerSecond)
	return time.Duration(seconds*float64(time.Second)) + time.Millisecond // so that rounding leaves no debt
}
