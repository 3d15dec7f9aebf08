package room

import (
	"cmp"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/budget"
)

// dealQueue is how long a custom board waits for those of other addresses.
const dealQueue = 3 * time.Second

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
			case l.customTurn <- struct{}{}:
				defer func() { <-l.customTurn }()
			case <-time.After(dealQueue):
				err = errBusy
				return
			}
		}
		err = work()
	})
	return cmp.Or(refusal, err)
}
