package maze

// Dir is a direction.
type Dir uint8

// The directions.
const (
	Up Dir = iota
	Down
	Left
	Right
)

const dirCount = 4

// opposite relies on opposite directions differing only in their lowest bit.
func (d Dir) opposite() Dir { return d ^ 1 }

func (d Dir) String() string { return "UDLR"[d : d+1] }

// dirSet is a set of directions.
type dirSet = smallSet[Dir]
