package replay

import (
	"sort"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/limits"
)

const (
	// Bookmarks trade memory for the moves that a seek has to make again.
	maxBookmarks = 64
	leastSpacing = 64

	// What a tape keeps in memory.
	moveBytes         = 24 // with the slack of their slice
	bookmarkBytes     = 256
	boardBytesPerCell = 32
)

// tape finds a recorded run's position at any time.
type tape struct {
	moves     []games.TimedMove
	began     time.Duration // when the run's clock started
	spacing   int
	bookmarks []games.Play // before every spacing-th move

	// The latest position, from which playback goes on.
	play games.Play
	made int
}

func newTape(moves []games.TimedMove) *tape {
	return &tape{moves: moves, spacing: max(leastSpacing, len(moves)/maxBookmarks+1)}
}

// prepare readies the tapes of one board, if the payer can afford them. Their memory is held until release is called.
func prepare(payer *limits.Account, board games.Board, mode games.Mode, tapes ...*tape) (release func(), err error) {
	cells := games.CellsOf(board)
	bytes := cells * boardBytesPerCell
	for _, t := range tapes {
		bookmarks := len(t.moves)/t.spacing + 1
		bytes += len(t.moves)*moveBytes + bookmarks*(bookmarkBytes+cells)
	}
	release, err = payer.Reserve(bytes)
	if err != nil {
		return nil, err
	}

	err = payer.LongWork(func() {
		opening := board.Start(mode)
		for _, t := range tapes {
			t.mark(opening)
		}
	})
	if err != nil {
		release()
		return nil, err
	}
	return release, nil
}

// mark goes through the whole run once, leaving bookmarks.
func (t *tape) mark(play games.Play) {
	t.play = play
	t.bookmarks = []games.Play{play}
	for i, m := range t.moves {
		play, _ = play.Apply(m)
		if (i+1)%t.spacing == 0 {
			t.bookmarks = append(t.bookmarks, play)
		}
	}
	t.began = play.Status().Began
}

// madeBy returns how many moves have been made by a time.
func (t *tape) madeBy(at time.Duration) int {
	return sort.Search(len(t.moves), func(i int) bool { return t.moves[i].At > at })
}

// moveAfter returns the time of the next move, or end if there is none.
func (t *tape) moveAfter(at, end time.Duration) time.Duration {
	made := t.madeBy(at)
	if made == len(t.moves) {
		return end
	}
	return t.moves[made].At
}

// moveBefore returns the time of the last move before at, or 0 if there is none.
func (t *tape) moveBefore(at time.Duration) time.Duration {
	made := t.madeBy(at - time.Nanosecond)
	if made == 0 {
		return 0
	}
	return t.moves[made-1].At
}

// position returns the run at a time, and when it next changes, at the latest end.
func (t *tape) position(at, end time.Duration) (play games.Play, next time.Duration) {
	t.wind(t.madeBy(at))

	play = t.play.Advance(at)
	next = t.moveAfter(at, end)
	if due, ok := play.Due(); ok {
		next = min(next, due)
	}
	return play, next
}

// wind goes to the position after that many moves.
func (t *tape) wind(made int) {
	bookmark := made / t.spacing
	if made < t.made || t.made < bookmark*t.spacing {
		t.play = t.bookmarks[bookmark]
		t.made = bookmark * t.spacing
	}
	for _, m := range t.moves[t.made:made] {
		t.play, _ = t.play.Apply(m)
	}
	t.made = made
}
