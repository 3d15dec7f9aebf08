package games

// Effort is how much a play got done, and how many inputs that took.
type Effort struct {
	Work   int // in the unit that Info.WorkName names
	Clicks int
}

// Measured is a Play that counts its work. It is optional. Its game sets Info.WorkName,
// and its players then get statistics.
type Measured interface {
	Effort() Effort
}

// EffortOf returns the effort of a Measured play, and none for any other.
func EffortOf(p Play) Effort {
	if measured, ok := p.(Measured); ok {
		return measured.Effort()
	}
	return Effort{}
}
