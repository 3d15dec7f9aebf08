package room

import (
	"time"

	"charm.land/log/v2"

	"play.example/warren/games"
)

// The memory that a bot and a ghost are charged for.
const (
	botBytes        = 16 << 10
	botBytesPerCell = 64
	ghostMoveBytes  = 16
)

// playOutMoves bounds the moves that a round's bots make between them once no person is racing.
const playOutMoves = 5_000

// bot makes the moves of a bot or a ghost in one round.
type bot struct {
	skill games.Skill
	ghost *games.Run // the run to repeat; nil unless it is a ghost
	log   *log.Logger

	source    games.Bot
	waiting   *ghost // the source, while it waits for its rival's timer to start
	next      games.TimedMove
	hasNext   bool
	movesLeft int  // that it may make once no person is racing
	broken    bool // its game's code has panicked
}

// dueBy reports whether the bot has a move to make by the clock. A nil bot has none.
func (b *bot) dueBy(clock time.Duration) bool {
	return b != nil && b.hasNext && b.next.At <= clock
}

func (b *bot) planMove(play games.Play, clock time.Duration) {
	b.next, b.hasNext = b.source.Next(play, clock)
}

func (b *bot) stop() {
	b.hasNext = false
}

// countPlayOutMove stops the bot once it has made its share of playOutMoves.
func (b *bot) countPlayOutMove() {
	b.movesLeft--
	if b.movesLeft <= 0 {
		b.stop()
	}
}

// guard runs the game's code for this bot. A panic breaks the bot and spares the room.
func (b *bot) guard(work func()) {
	defer func() {
		if cause := recover(); cause != nil {
			logPanic(b.log, "bot", cause)
			b.broken = true
			b.stop()
		}
	}()
	work()
}

// memory returns the bytes that the bot keeps while it plays on the board.
func (b *bot) memory(board games.Board) int {
	bytes := botBytes + botBytesPerCell*games.CellsOf(board)
	if b.ghost != nil {
		bytes += ghostMoveBytes * len(b.ghost.Moves)
	}
	return bytes
}

// planBots returns a bot for each member who is not a person. They have no board yet.
func (r *room) planBots() map[MemberID]*bot {
	bots := map[MemberID]*bot{}
	for _, m := range r.members {
		if m.Role == Bot {
			bots[m.ID] = &bot{skill: m.skill, log: r.lobby.log}
		}
		if m.Role == GhostRacer {
			bots[m.ID] = &bot{ghost: &r.ghost.Run, log: r.lobby.log}
		}
	}
	return bots
}

// startBots charges the bots' memory to the payer, and has each plan its first move.
func (rd *round) startBots() error {
	bytes := 0
	for _, b := range rd.bots {
		bytes += b.memory(rd.board)
	}
	free, err := rd.payer.Hold(bytes)
	if err != nil {
		return err
	}
	rd.freeBotMemory = free

	for _, b := range rd.bots {
		b.guard(func() {
			if b.ghost != nil {
				b.startGhost(rd.opening)
				return
			}
			b.source = rd.board.Bot(b.skill, PickSeed().Rand("bot"))
			b.movesLeft = playOutMoves / len(rd.bots)
			b.planMove(rd.opening, 0)
		})
	}
	return nil
}

// dropBots gives the bots' memory back.
func (rd *round) dropBots() {
	if rd.freeBotMemory != nil {
		rd.freeBotMemory()
	}
	rd.bots = nil
	for _, e := range rd.entries {
		e.bot = nil
	}
}
