package round

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/room/roster"
)

// A move costs about as many units of work as its board has cells, plus moveOverhead.
// Bots give way to others after batchWork units, which take a few milliseconds.
const (
	batchWork    = 400_000
	moveOverhead = 200
)

// pack is the bots and the ghost of one round.
type pack struct {
	payer     *limits.Account
	byEntrant map[*roster.Entrant]*bot
	entries   []*entry

	movesPerBatch int
	restUntil     time.Duration
	freeMemory    func() // nil until they are ready
	broken        []*roster.Entrant
}

// newPack has a bot for each racer whom the server moves. They have no board yet.
func newPack(plan Plan) pack {
	p := pack{payer: plan.Payer, byEntrant: map[*roster.Entrant]*bot{}}
	for _, racer := range plan.Racers {
		switch {
		case plan.Way.Traits().Teamwork:
		case racer.Role() == roster.Bot:
			p.byEntrant[racer] = &bot{skill: racer.Skill(), log: plan.Log}
		case racer.Role() == roster.Ghost:
			p.byEntrant[racer] = &bot{ghost: &plan.Ghost.Run, log: plan.Log}
		}
	}
	return p
}

// ready charges the bots' memory to the payer, and has each plan its first move.
func (p *pack) ready(board games.Board, opening games.Play) (err error) {
	bytes := 0
	for _, b := range p.byEntrant {
		bytes += b.memory(board)
	}
	p.freeMemory, err = p.payer.Reserve(bytes)
	if err != nil {
		return err
	}

	p.movesPerBatch = max(1, batchWork/(games.CellsOf(board)+moveOverhead))
	for _, b := range p.byEntrant {
		b.guard(func() {
			if b.ghost != nil {
				b.startGhost(opening)
				return
			}
			b.source = board.Bot(b.skill, PickSeed().Rand("bot"))
			b.movesLeft = playOutMoves / len(p.byEntrant)
			b.planMove(opening, 0)
		})
	}
	return nil
}

func (p *pack) add(e *entry) {
	e.bot = p.byEntrant[e.entrant]
	p.entries = append(p.entries, e)
	p.retireIfBroken(e)
}

func (p *pack) remove(e *entry) {
	p.entries = lists.Delete(p.entries, e)
}

func (p *pack) release() {
	if p.freeMemory != nil {
		p.freeMemory()
	}
	for _, e := range p.entries {
		e.bot = nil
	}
	*p = pack{broken: p.broken}
}

func (p *pack) dueBy(clock time.Duration) bool {
	return slices.ContainsFunc(p.entries, func(e *entry) bool { return e.bot.dueBy(clock) })
}

// nextDue returns the clock of the bots' next move or step, if that is before a limit.
func (p *pack) nextDue(limit time.Duration) time.Duration {
	next := limit
	for _, e := range p.entries {
		if e.Outcome != OnCourse {
			continue
		}
		due, ok := e.play.Due()
		if !ok {
			due = limit
		}
		if e.bot.dueBy(due) {
			due = max(e.bot.next.At, p.restUntil)
		}
		next = min(next, due)
	}
	return next
}

// keepUp makes one batch of the moves that are due by the clock, and takes the steps that the game has
// held back. While the address that pays is in debt the bots rest, and they catch up afterwards.
func (p *pack) keepUp(rd *Round, clock time.Duration) {
	if clock >= p.restUntil && p.dueBy(clock) {
		if debt := p.payer.Debt(); debt > 0 {
			p.restUntil = (clock + debt).Truncate(time.Millisecond)
		} else {
			p.runBatch(clock, func(e *entry) { p.move(rd, e) })
		}
	}

	for _, e := range p.entries {
		due, ok := e.play.Due()
		if !ok || due > clock || e.Outcome != OnCourse {
			continue
		}

		// A bot that is behind the clock must not be taken past its next move.
		until := clock
		if e.bot.dueBy(clock) {
			until = e.bot.next.At
		}
		rd.setPlay(e, e.play.Advance(until), until)
	}
}

// playOut makes one batch of moves ahead of the clock, and reports whether the bots are done.
// They stop where they are if their payer is in debt.
func (p *pack) playOut(rd *Round) (done bool) {
	p.releaseGhost(0) // Its rival may have given up without a move.
	if p.dueBy(rd.Timer.deadline) {
		if p.payer.Debt() > 0 {
			return true
		}
		p.runBatch(rd.Timer.deadline, func(e *entry) {
			p.move(rd, e)
			e.bot.countPlayOutMove()
		})
	}
	if p.dueBy(rd.Timer.deadline) {
		return false
	}

	// A run can still end on steps that the game held back after the last move.
	for _, e := range p.entries {
		if e.Outcome == OnCourse {
			rd.setPlay(e, e.play.Advance(rd.Timer.deadline), rd.Timer.deadline)
		}
	}
	return true
}

// runBatch calls move for each bot in turn, until none is due or the batch is used up.
func (p *pack) runBatch(clock time.Duration, move func(*entry)) {
	movesLeft := p.movesPerBatch
	p.payer.Work(func() {
		for movesLeft > 0 && p.dueBy(clock) {
			for _, e := range p.entries {
				if e.bot.dueBy(clock) {
					move(e)
					movesLeft--
				}
			}
		}
	})
}

func (p *pack) move(rd *Round, e *entry) {
	b := e.bot
	b.guard(func() {
		play, made := e.play.Apply(b.next) // A move that is refused leaves the play as it was.
		if made && e.moves.Len() < maxMoves {
			e.moves.Add(b.next)
		}
		rd.setPlay(e, play, b.next.At)
		if e.Outcome == OnCourse {
			b.planMove(play, b.next.At)
		}
	})
	p.retireIfBroken(e)
}

func (p *pack) retireIfBroken(e *entry) {
	if e.bot.broken {
		e.Outcome = Left
		p.broken = append(p.broken, e.entrant)
	}
}

// releaseGhost lets a ghost go that has waited for its rival's timer to start.
func (p *pack) releaseGhost(clock time.Duration) {
	for _, e := range p.entries {
		if b := e.bot; b.waiting != nil {
			b.waiting.setsOffAt = clock
			b.waiting = nil
			b.planMove(e.play, clock)
		}
	}
}

// TakeBroken returns the bots whose game's code has panicked since the last call.
func (rd *Round) TakeBroken() []*roster.Entrant {
	broken := rd.bots.broken
	rd.bots.broken = nil
	return broken
}
