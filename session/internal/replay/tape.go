package replay

import (
	"sort"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/budget"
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
func prepare(payer *budget.Account, board games.Board, mode games.Mode, tapes ...*tape) (release func(), err error) {
	cells := games.CellsOf(board)
	bytes := cells * boardBytesPerCell
	for _, t := range tapes {
		bookmarks := len(t.moves)/t.spacing + 1
		bytes += len(t.moves)*moveBytes + bookmarks*(bookmarkBytes+cells)
	}
	release, err = payer.Hold(bytes)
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

// position returns the run at a time, and when it next changes, at the latest end.
func (t *tape) position(at, end time.Duration) (play games.Play, next time.Duration) {
	made := sort.Search(len(t.moves), func(i int) bool { return t.moves[i].At > at })
	t.wind(made)

	play = t.play.Advance(at)
	next = end
	if made < len(t.moves) {
		next = t.moves[made].At
	}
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
