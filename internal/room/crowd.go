package room

import "time"

const (
	// roundedFrom is the number of terminals from which Crowd is not exact.
	roundedFrom = 100

	minGap         = 50 * time.Millisecond
	maxGap         = 250 * time.Millisecond
	gapPerTerminal = 500 * time.Microsecond
)

// Arrive counts a terminal as online until the returned function is called.
func (l *Lobby) Arrive() (depart func()) {
	l.addOnline(1)
	return func() { l.addOnline(-1) }
}

func (l *Lobby) addOnline(change int) {
	after := int(l.online.Add(int64(change)))
	before := after - change
	if firstTwoDigits(after) != firstTwoDigits(before) {
		l.Changed.Publish()
	}
}

// Online returns how many terminals are connected.
func (l *Lobby) Online() int {
	return int(l.online.Load())
}

// Crowd is Online as menus show it. From 100 it is rounded down to two digits,
// so that one arrival does not redraw ten thousand menus.
func (l *Lobby) Crowd() (n int, exact bool) {
	n = firstTwoDigits(l.Online())
	return n, n < roundedFrom
}

// firstTwoDigits sets all but the first two digits of n to zero.
func firstTwoDigits(n int) int {
	if n < roundedFrom {
		return n
	}
	return 10 * firstTwoDigits(n/10)
}

// Gap is the least time between redraws that other players cause. It grows with
// the number online.
func (l *Lobby) Gap() time.Duration {
	gap := time.Duration(l.Online()) * gapPerTerminal
	return min(max(gap, minGap), maxGap)
}
