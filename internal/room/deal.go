package room

import (
	"cmp"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/budget"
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

// DealFor makes a board and charges the payer for it. It holds no lock that a
// room needs.
func (l *Lobby) DealFor(payer *budget.Account, rules games.Rules, seed games.Seed) (games.Board, error) {
	var board games.Board
	err := l.work(payer, rules, func() (err error) {
		board, err = rules.Deal(seed)
		return err
	})
	return board, err
}

// work does a long piece of work on a board with those rules, if the payer can
// afford it. A panic in the game's code fails only this work.
func (l *Lobby) work(payer *budget.Account, rules games.Rules, work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			l.logPanic("deal", cause)
			err = errBroken
		}
	}()

	// An address gets here once at a time, so its own crowd cannot fill the queue.
	refusal := payer.LongWork(func() {
		if !rules.Category().Standard {
			select {
			case l.dealer.turn <- struct{}{}:
				defer func() { <-l.dealer.turn }()
			case <-time.After(dealQueue):
				err = errBusy
				return
			}
		}
		err = work()
	})
	return cmp.Or(refusal, err)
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
