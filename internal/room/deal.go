package room

import (
	"cmp"
	"time"

	"charm.land/log/v2"

	"play.example/warren/games"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/room/round"
)

// customBoardWait is how long a custom board waits for those of other addresses.
const customBoardWait = 3 * time.Second

// Dealer makes boards at their askers' cost. It is safe for concurrent use, and holds no lock that a room needs.
type Dealer struct {
	log *log.Logger
	// customTurn lets one custom board be dealt at a time. Named ones take only milliseconds.
	customTurn chan struct{}
}

// Deal makes a board and charges the payer for it.
func (d *Dealer) Deal(payer *limits.Account, rules games.Rules, seed games.Seed) (board games.Board, err error) {
	err = d.do(payer, rules, func() (err error) {
		board, err = rules.Deal(seed)
		return err
	})
	return board, err
}

// do does a long piece of work on a board with those rules, if the payer
// can afford it. A panic in the game's code fails only this work.
func (d *Dealer) do(payer *limits.Account, rules games.Rules, work func() error) (err error) {
	defer round.Recover(d.log, "deal", func() { err = errBroken })

	// LongWork lets in one caller from each address, so no address can fill the queue.
	refusal := payer.LongWork(func() {
		if rules.Category().Standard {
			err = work()
		} else {
			err = d.takeCustomTurn(work)
		}
	})
	return cmp.Or(refusal, err)
}

// takeCustomTurn does the work once no other custom board is being made.
func (d *Dealer) takeCustomTurn(work func() error) error {
	select {
	case d.customTurn <- struct{}{}:
		defer func() { <-d.customTurn }()
		return work()
	case <-time.After(customBoardWait):
		return errBusy
	}
}
