package players

import "testing"

func TestOnlyAnIdlePlayerWhoIsAwayIsSpare(t *testing.T) {
	var l leavers
	add := func(visits, keepers int) *Player {
		p := newPlayer(NewID(), &Account{Logins: make([]Login, 1)})
		p.stored, p.visits, p.keepers = true, visits, keepers
		l.add(p)
		return p
	}
	add(1, 0)
	add(0, 1)
	away := add(0, 0)
	if l.idle != 2 || firstOf(&l.spare) != away {
		t.Errorf("%d are idle, and %d spare", l.idle, l.spare.Len())
	}

	l.remove(away)
	if l.idle != 1 || firstOf(&l.spare) != nil {
		t.Errorf("without the spare one %d are idle, and %d spare", l.idle, l.spare.Len())
	}
}
