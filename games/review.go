package games

import "time"

// Reviewer is a Board that can say how well a run went. It is optional.
type Reviewer interface {
	// Review measures the moves of a run that has ended. It gives away nothing
	// that the run's player has not seen, so it may be empty for a run that was not won.
	Review(Mode, []TimedMove) Review
}

// Review is what a player can learn from a run.
type Review struct {
	Figures []Figure
	// Activities say where the time went, the most useful first. They add up to the
	// run's time, or there are none.
	Activities []Activity
}

// Figure is one measure of a run.
type Figure struct {
	Name  string
	Value float64
	Unit  Unit
	// OutOf, unless it is 0, is the count that a whole run would have reached.
	OutOf int
}

// Unit is the kind of number that a Figure is.
type Unit uint8

// The units.
const (
	Count Unit = iota
	Percent
	PerSecond
)

// Activity is the time that a run spent in one way.
type Activity struct {
	Name string
	Time time.Duration
}
