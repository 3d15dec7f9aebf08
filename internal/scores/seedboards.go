package scores

import (
	"strings"

	"play.example/warren/games"
)

// interest says how likely anyone is to come back to a seed board. The least goes first.
type interest int

const (
	lonePicked   interest = iota // one row, on a seed that the server picked: most games leave one
	loneTyped                    // one row, on a seed such as "lunch" that may be waiting for friends
	sharedPicked                 // a race, or a seed that was passed on
	sharedTyped
	interests
)

// seedBoards orders the seed boards for eviction. The order follows from their rows
// alone, so a restart keeps it.
type seedBoards struct {
	byInterest [interests]ranking[*board] // each by last change
	count      int
	rows       int
}

func (b *board) interest() interest {
	shared := len(b.best) > 1
	picked := looksPicked(b.key.seed)
	switch {
	case shared && picked:
		return sharedPicked
	case shared:
		return sharedTyped
	case picked:
		return lonePicked
	default:
		return loneTyped
	}
}

// looksPicked reports whether games.NewSeed could have made the seed.
func looksPicked(seed games.Seed) bool {
	return len(seed) == 13 && strings.Trim(string(seed), "0123456789abcdefghjkmnpqrstvwxyz") == ""
}

// add lists a board, if it is a seed board with rows. Its rows must then stay as
// they are until it is removed.
func (sb *seedBoards) add(b *board) {
	if b.key.seed != "" && len(b.best) > 0 {
		sb.byInterest[b.interest()].add(place{tie: b.changed}, b)
		sb.count++
		sb.rows += len(b.best)
	}
}

// remove undoes add.
func (sb *seedBoards) remove(b *board) {
	if b.key.seed != "" && len(b.best) > 0 {
		sb.byInterest[b.interest()].remove(place{tie: b.changed})
		sb.count--
		sb.rows -= len(b.best)
	}
}

// next returns the board to evict, or nil if there is none. Each interest keeps a
// tenth of the boards, or on a full server a new board would go before anyone
// could share it.
func (sb *seedBoards) next() *board {
	for i := range sb.byInterest {
		boards := &sb.byInterest[i]
		if boards.len() <= sb.count/10 {
			continue
		}
		for oldest := range boards.from(0) {
			return oldest
		}
	}
	return nil
}
