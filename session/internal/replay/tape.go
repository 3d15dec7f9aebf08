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

// tape finds a recorded run's position at any time, within a visit's budget.
type tape struct {
	payer   *budget.Account
	release func()

	moves     []games.TimedMove
	began     time.Duration // when the run's clock started
	spacing   int
	bookmarks []games.Play // before every spacing-th move

	// The latest position, from which playback goes on.
	play games.Play
	made int
}

func newTape(payer *budget.Account, run games.Run, board games.Board) (*tape, error) {
	t := &tape{payer: payer, moves: run.Moves, spacing: max(leastSpacing, len(run.Moves)/maxBookmarks+1)}

	cells := games.CellsOf(board)
	bookmarks := len(t.moves)/t.spacing + 1
	release, err := payer.Hold(len(t.moves)*moveBytes + bookmarks*(bookmarkBytes+cells) + cells*boardBytesPerCell)
	if err != nil {
		return nil, err
	}
	t.release = release

	if err := payer.LongWork(func() { t.mark(board.Start(run.Mode)) }); err != nil {
		release()
		return nil, err
	}
	return t, nil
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
	if made != t.made {
		t.payer.Work(func() { t.wind(made) })
	}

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
