package players

import "container/list"

// maxPassersBy is how many players who have left and are not stored can still be named by an admin.
const maxPassersBy = 20_000

// leavers lines up the players who may be forgotten, with whoever left longest ago first.
type leavers struct {
	idle      int       // stored players whom no result or report needs, online or not
	spare     list.List // of the idle who are away, and have one login
	passersBy list.List // of those who are away, and not stored
}

func (p *Player) isIdle() bool { return p.stored && p.keepers == 0 }

// add takes note of a player, who must not change until they are removed.
func (l *leavers) add(p *Player) {
	if p.isIdle() {
		l.idle++
	}

	switch {
	case p.visits > 0:
	case !p.stored:
		p.waiting = l.passersBy.PushBack(p)
	case p.isIdle() && len(p.Account().Logins) == 1:
		p.waiting = l.spare.PushBack(p)
	}
}

// remove undoes add.
func (l *leavers) remove(p *Player) {
	if p.isIdle() {
		l.idle--
	}
	if p.waiting != nil {
		l.spare.Remove(p.waiting) // It is in only one of the two, and the other ignores it.
		l.passersBy.Remove(p.waiting)
		p.waiting = nil
	}
}

// firstOf returns nil for a line that is empty.
func firstOf(line *list.List) *Player {
	if line.Len() == 0 {
		return nil
	}
	return line.Front().Value.(*Player)
}
