package mines

import "slices"

// Face is what a player sees in a cell. The faces 0 to 8 are opened numbers.
type Face uint8

// The faces of cells that are not numbers.
const (
	Closed Face = 9 + iota
	Flagged
	Questioned
	Blown // a mine that was opened
)

func (f Face) isNumber() bool { return f < Closed }

func (f Face) canOpen() bool { return f == Closed || f == Questioned }

// countsAsMine reports whether the mine counter and chords take the cell for a mine.
func (f Face) countsAsMine() bool { return f == Flagged || f == Blown }

// letter returns the face as it is printed.
func (f Face) letter() byte { return ".12345678#F?*"[f] }

// afterFlag returns the face that a Flag move leaves.
func (f Face) afterFlag() Face {
	switch f {
	case Closed, Questioned:
		return Flagged
	case Flagged:
		return Closed
	default:
		return f
	}
}

// afterMark returns the face that a Mark move leaves.
func (f Face) afterMark() Face {
	switch f {
	case Closed:
		return Flagged
	case Flagged:
		return Questioned
	case Questioned:
		return Closed
	default:
		return f
	}
}

func closedFaces(l level) []Face { return slices.Repeat([]Face{Closed}, int(l.cells())) }
