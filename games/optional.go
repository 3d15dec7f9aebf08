package games

import "time"

// A game may implement any of these interfaces. Rooms do without the ones it leaves out.
// There are more in effort.go, lines.go, review.go and together.go.

// Sized is a Board that knows its size, from which the server estimates what its bots and replays cost.
type Sized interface {
	Cells() int
}

// assumedCells is the size that a board is taken to have if it is not Sized.
const assumedCells = 1000

// CellsOf returns the size of a Sized board, and a middling size for any other.
func CellsOf(b Board) int {
	if sized, ok := b.(Sized); ok {
		return sized.Cells()
	}
	return assumedCells
}

// Graded is a Board that may be too easy to rank.
type Graded interface {
	// Trivial reports whether moves made blindly could win. The server does not
	// pick the seed of such a board, though a player may choose it.
	Trivial() bool
}

// Concealable is a Board that remembers its seed, and can forget it.
type Concealable interface {
	// Concealed returns the same board without its seed.
	Concealed() Board
}

// Paced is a Play whose rules put no limit on the speed of moves.
type Paced interface {
	// LeastTime is less than the fastest person needs to win. A quicker win does not rank.
	LeastTime() time.Duration
}

// Estimated is a Play whose true progress would help its racer, as a maze's tells a right turn from a wrong one.
type Estimated interface {
	// Estimate is a percentage that follows from what the racer can see.
	// It stands for the progress until the round ends.
	Estimate() int
}

// LiveStatus is a play's status as everyone sees it while its round runs. Percentages, bars, places and
// marks of danger all come from it, so none of them can give a hint.
func LiveStatus(play Play) Status {
	status := play.Status()
	if estimated, ok := play.(Estimated); ok {
		status.Progress, status.ToGo = estimated.Estimate(), 0
	}
	return status
}
