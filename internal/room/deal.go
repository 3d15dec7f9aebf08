package room

import (
	"cmp"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/budget"
)

// customBoardWait is how long a custom board waits for those of other addresses.
const customBoardWait = 3 * time.Second

// DealFor makes a board and charges the payer for it. It holds no lock that a
// room needs.
func (l *Lobby) DealFor(payer *budget.Account, rules games.Rules, seed games.Seed) (games.Board, error) {
	var board games.Board
	err := l.doBoardWork(payer, rules, func() (err error) {
		board, err = rules.Deal(seed)
		return err
	})
	return board, err
}

// doBoardWork does a long piece of work on a board with those rules, if the payer
// can afford it. A panic in the game's code fails only this work.
func (l *Lobby) doBoardWork(payer *budget.Account, rules games.Rules, work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			logPanic(l.log, "deal", cause)
			err = errBroken
		}
	}()

	// LongWork lets in one caller from each address, so no address can fill the queue.
	refusal := payer.LongWork(func() {
		if rules.Category().Standard {
			err = work()
		} else {
			err = l.takeCustomTurn(work)
		}
	})
	return cmp.Or(refusal, err)
}

// takeCustomTurn does the work once no other custom board is being made.
func (l *Lobby) takeCustomTurn(work func() error) error {
	select {
	case l.customTurn <- struct{}{}:
		defer func() { <-l.customTurn }()
		return work()
	case <-time.After(customBoardWait):
		return errBusy
	}
}

// deal makes the round's board. A seed that the server picked is replaced until
// its board is not trivial.
func (rd *round) deal() error {
	board, err := rd.rules.Deal(rd.seed.value)
	for err == nil && rd.seed.source == fromServer && isTrivial(board) {
		rd.seed.value = PickSeed()
		board, err = rd.rules.Deal(rd.seed.value)
	}
	if err != nil {
		return err
	}

	// Views hold plays, and plays hold their board, which must not give a hidden seed away.
	if concealable, ok := board.(games.Concealable); ok && rd.seed.hidden() {
		board = concealable.Concealed()
	}

	rd.board = board
	rd.opening = board.Start(rd.mode)
	if rd.opening.Status().State != games.Playing {
		return errNoRace
	}
	return nil
}

func isTrivial(board games.Board) bool {
	graded, ok := board.(games.Graded)
	return ok && graded.Trivial()
}
