package games

// Teammate numbers the people who have played one shared board, in the order in which they came.
type Teammate uint8

// A Move's top byte says whose it is, in Together mode. So a shared run is stored and replayed like any other.
const teammateShift = 24

// By returns the move as one made by a teammate.
func (m Move) By(t Teammate) Move { return m.Anonymous() | Move(t)<<teammateShift }

// Teammate returns who made a move of a shared run.
func (m Move) Teammate() Teammate { return Teammate(m >> teammateShift) }

// Anonymous returns the move without its teammate.
func (m Move) Anonymous() Move { return m & (1<<teammateShift - 1) }

// Spot is a place on a shared board, where a teammate's cursor can be. Each game gives the numbers their meaning.
type Spot uint32

// Cooperative is implemented by the Rules of a game that teams can play. Such a board's
// Start takes the mode Together, and returns a TeamPlay.
type Cooperative interface {
	// Shareable reports whether a team can play with these settings.
	Shareable() bool
}

// CanShare reports whether a team can share one board under the rules.
func CanShare(rules Rules) bool {
	cooperative, ok := rules.(Cooperative)
	return ok && cooperative.Shareable()
}

// TeamPlay is a Play that takes the moves of several teammates, in one order.
type TeamPlay interface {
	Play
	// FirstSpot returns where cursors begin.
	FirstSpot() Spot
	// SpotOf returns where a move is made.
	SpotOf(Move) Spot
	// Lives returns how many mistakes the team can still make, and could at the start. The last one loses.
	Lives() (left, all int)
	// ShareOf returns what a teammate has done so far.
	ShareOf(Teammate) Share
}

// Share is one teammate's part in a shared run.
type Share struct {
	Work     int // in the game's own unit, such as cells opened
	Mistakes int
}
