package round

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
	defer Recover(b.log, "bot", func() {
		b.broken = true
		b.stop()
	})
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
