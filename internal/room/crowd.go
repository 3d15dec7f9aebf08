package room

import "time"

// roundedFrom is the number of terminals from which Crowd is not exact.
const roundedFrom = 100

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

// Gap is the least time between redraws that other players cause.
// It grows while the server cannot keep up.
func (l *Lobby) Gap() time.Duration { return l.Strain.Gap() }
