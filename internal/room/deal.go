package room

import (
	"cmp"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/scores"
)

// customBoardWait is how long a custom board waits for those of other addresses.
const customBoardWait = 3 * time.Second

// DealFor makes a board and charges the payer for it. It holds no lock that a
// room needs.
func (l *Lobby) DealFor(payer *limits.Account, rules games.Rules, seed games.Seed) (games.Board, error) {
	var board games.Board
	err := l.doBoardWork(payer, rules, func() (err error) {
		board, err = rules.Deal(seed)
		return err
	})
	return board, err
}

// doBoardWork does a long piece of work on a board with those rules, if the payer
// can afford it. A panic in the game's code fails only this work.
func (l *Lobby) doBoardWork(payer *limits.Account, rules games.Rules, work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			round.LogPanic(l.log, "deal", cause)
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

// prepare does the slow part of starting a round, and returns its try if it is a ranked daily.
// No room's mutex may be held.
func (l *Lobby) prepare(rd *round.Round, starter *players.Player) (*scores.Try, error) {
	plan := rd.Plan()
	if err := l.doBoardWork(plan.Payer, plan.Rules, rd.Deal); err != nil || plan.Seed.Source != round.FromDaily {
		return nil, err
	}

	try, practice, err := l.dailies.Begin(starter, plan.Rules.Game().Info().Name, plan.Seed.Daily)
	rd.SetTry(practice)
	return try, err
}

// abandon gives back what was taken for a round that never began.
func (l *Lobby) abandon(rd *round.Round, try *scores.Try) {
	rd.Release()
	if try != nil {
		l.dailies.Return(try)
	}
}
