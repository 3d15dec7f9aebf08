package room

import (
	"slices"
	"time"

	"play.example/warren/games"
)

const (
	// playOutMoves bounds the work of finishing the bots' runs once no person is racing.
	playOutMoves = 5_000

	// A move costs about as much as its board has cells, plus moveOverhead. Bots
	// give the room's lock back after sliceWork, which takes a few milliseconds.
	sliceWork    = 400_000
	moveOverhead = 200

	// What a bot and a ghost keep in memory.
	botBytes        = 16 << 10
	botBytesPerCell = 64
	ghostMoveBytes  = 16
)

// bot is the source of a bot's or a ghost's moves in one round.
type bot struct {
	source  games.Bot
	next    games.TimedMove
	planned bool // next is still to be made
	broken  bool // its game's code has panicked
	spare   int  // moves that it may make once no person is racing
}

// due reports whether the bot has a move to make by the clock. A nil bot has none.
func (b *bot) due(clock time.Duration) bool { return b != nil && b.planned && b.next.At <= clock }

func (b *bot) plan(play games.Play, now time.Duration) { b.next, b.planned = b.source.Next(play, now) }

// guard keeps a bot's panic from its room.
func (l *Lobby) guard(b *bot, f func()) {
	defer func() {
		if cause := recover(); cause != nil {
			l.logPanic("bot", cause)
			b.broken = true
			b.planned = false
		}
	}()
	f()
}

// makeBots readies a bot for each of the skills, and sets their memory aside.
// It is called without the room's lock.
func (r *room) makeBots(rd *round, skills map[MemberID]games.Skill) error {
	bytes := len(skills) * (botBytes + botBytesPerCell*games.CellsOf(rd.board))
	if r.kind == Ghost {
		bytes += ghostMoveBytes * len(r.ghost.Run.Moves)
	}
	free, err := rd.payer.Hold(bytes)
	if err != nil {
		return err
	}
	rd.freeBots = free

	rd.bots = map[MemberID]*bot{}
	for id, skill := range skills {
		b := &bot{spare: playOutMoves / len(skills)}
		rd.bots[id] = b
		r.lobby.guard(b, func() {
			if r.kind == Ghost {
				b.source = newGhost(r.ghost.Run, rd.first)
				b.spare = maxMoves
			} else {
				b.source = rd.board.Bot(skill, PickSeed().Rand("bot"))
			}
			b.plan(rd.first, 0)
		})
	}
	return nil
}

// dropBots gives the memory of the round's bots back.
func (rd *round) dropBots() {
	if rd.freeBots != nil {
		rd.freeBots()
	}
	rd.bots = nil
	for _, e := range rd.entries {
		e.bot = nil
	}
}

// runBots makes one slice of the moves that are due by the clock. While the
// address that pays is in debt the bots rest, and they catch up afterwards.
func (r *room) runBots(clock time.Duration) {
	rd := r.round
	if clock < rd.botsRestUntil || !rd.botsDue(clock) {
		return
	}
	if debt := rd.payer.Debt(); debt > 0 {
		rd.botsRestUntil = (clock + debt).Truncate(time.Millisecond)
		return
	}
	r.runSlice(clock, func(*bot) {})
}

// playOut runs the bots ahead of the clock once no person is racing, a slice at
// a time. It reports whether they are done, or must stop where they are.
func (r *room) playOut() (done bool) {
	rd := r.round
	if r.host() == nil || rd.botsDue(rd.deadline) && rd.payer.Debt() > 0 {
		return true
	}
	if rd.botsDue(rd.deadline) {
		r.runSlice(rd.deadline, func(b *bot) {
			b.spare--
			b.planned = b.planned && b.spare > 0
		})
	}
	if rd.botsDue(rd.deadline) {
		return false
	}

	// A run can end on steps that were waiting after its last move.
	for _, e := range rd.entries {
		if e.bot != nil && e.outcome == OnCourse {
			r.update(e, e.play.Advance(rd.deadline), rd.deadline)
		}
	}
	return true
}

func (rd *round) botsDue(clock time.Duration) bool {
	return slices.ContainsFunc(rd.entries, func(e *entry) bool { return e.bot.due(clock) })
}

// runSlice lets the bots move in turn, and tells moved of each move.
func (r *room) runSlice(clock time.Duration, moved func(*bot)) {
	rd := r.round
	moves := max(1, sliceWork/(games.CellsOf(rd.board)+moveOverhead))
	rd.payer.Work(func() {
		for moves > 0 && rd.botsDue(clock) {
			for _, e := range rd.entries {
				if e.bot.due(clock) {
					r.moveBot(e)
					moved(e.bot)
					moves--
				}
			}
		}
	})
}

func (r *room) moveBot(e *entry) {
	b := e.bot
	r.lobby.guard(b, func() {
		play, _ := e.play.Apply(b.next)
		r.update(e, play, b.next.At)
		if e.outcome == OnCourse {
			b.plan(play, b.next.At)
		}
	})
	r.retireIfBroken(e)
}

func (r *room) retireIfBroken(e *entry) {
	if e.bot.broken {
		e.outcome = Left
		r.note(e.member, BrokeDown)
		r.changed()
	}
}

// ghost makes a recorded run's moves again, with its clock starting at the gun.
type ghost struct {
	moves []games.TimedMove
	began time.Duration
}

func newGhost(run games.Run, play games.Play) *ghost {
	for _, m := range run.Moves {
		if play.Status().Started {
			break
		}
		play, _ = play.Apply(m)
	}
	return &ghost{moves: run.Moves, began: play.Status().Began}
}

func (g *ghost) Next(games.Play, time.Duration) (games.TimedMove, bool) {
	if len(g.moves) == 0 {
		return games.TimedMove{}, false
	}
	m := g.moves[0]
	g.moves = g.moves[1:]
	m.At = max(0, m.At-g.began)
	return m, true
}
