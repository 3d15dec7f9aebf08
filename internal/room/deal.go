package room

import (
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/quota"
)

const (
	// An address may spend this long on boards at once, and then a tenth of a core.
	dealBurst, dealRefill = 3 * time.Second, 100 * time.Millisecond
	dealQueue             = 3 * time.Second
)

type dealer struct {
	spent *quota.Quota // in microseconds
	// turn lets one custom board be made at a time. Named ones take milliseconds.
	turn chan struct{}
}

func newDealer() dealer {
	return dealer{quota.New(float64(dealRefill.Microseconds()), int(dealBurst.Microseconds())), make(chan struct{}, 1)}
}

// Deal makes a board, within the CPU time that its asker is allowed. It holds no
// lock that a room needs.
func (l *Lobby) Deal(asker quota.Origin, rules games.Rules, seed games.Seed) (board games.Board, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			l.logPanic("deal", cause)
			err = errBroken
		}
	}()
	if !rules.Category().Standard && l.dealer.spent.Has(asker) {
		select {
		case l.dealer.turn <- struct{}{}:
			defer func() { <-l.dealer.turn }()
		case <-time.After(dealQueue):
			return nil, errBusy
		}
	}
	if !l.dealer.spent.Has(asker) { // again, since the queue may have spent it
		return nil, errDealing
	}
	l.Charge(asker, func() { board, err = rules.Deal(seed) })
	return board, err
}

// Charge counts the time of some work on a board against its asker's allowance.
func (l *Lobby) Charge(asker quota.Origin, work func()) {
	began := time.Now()
	work()
	l.dealer.spent.Spend(asker, int(time.Since(began).Microseconds()))
}
