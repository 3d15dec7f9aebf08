package format

import (
	"cmp"
	"math"
	"slices"
)

// maxKnockoutRounds is how many rounds a knockout takes at most, whatever its field.
// A round that nobody finishes puts nobody out, and is not counted.
const maxKnockoutRounds = 8

// knockout is who is still in. The field is those who start the first round.
type knockout[R comparable] struct {
	alive   []R
	exits   map[R]exit
	counted int // rounds that somebody finished
}

// exit is when and how a racer went out. The zero exit is for those who are still in, or never were.
type exit struct{ round, place int }

// compare orders first the racer who lasted longer.
func (e exit) compare(other exit) int {
	return cmp.Or(cmp.Compare(other.round, e.round), cmp.Compare(e.place, other.place))
}

// inField reports whether a racer started the knockout's first round.
func (k *knockout[R]) inField(racer R) bool {
	_, wentOut := k.exits[racer]
	return wentOut || slices.Contains(k.alive, racer)
}

// IsOut reports whether a racer is out of a knockout, has come too late for it, or is disqualified.
func (t *Table[R]) IsOut(racer R) bool {
	if t.disqualified[racer] {
		return true
	}
	return t.plan.Knockout && t.knockout.exits != nil && !slices.Contains(t.knockout.alive, racer)
}

// Survivors returns how many go through from a knockout's next round, if that many are still in.
// The field shrinks by about the same share each round, until two are left for a duel.
func (t *Table[R]) Survivors(alive int) int {
	roundsLeft := min(maxKnockoutRounds-t.knockout.counted, alive-1)
	if roundsLeft <= 1 {
		return 1
	}
	exponent := float64(roundsLeft-2) / float64(roundsLeft-1)
	even := int(math.Round(2 * math.Pow(float64(alive)/2, exponent)))
	return min(max(even, roundsLeft), alive-1)
}

// knockOut puts out the slowest of a round, and all who did not finish or start it.
// The contenders are those of the starters who were still in.
func (t *Table[R]) knockOut(starters, contenders []Placing[R]) {
	k := &t.knockout
	if k.exits == nil {
		k.exits = map[R]exit{}
		for _, p := range contenders {
			k.alive = append(k.alive, p.Racer)
		}
	}
	if len(contenders) == 0 && len(starters) > 0 && starters[0].Finished {
		t.decideOnPoints()
	}
	if len(contenders) == 0 || !contenders[0].Finished {
		return
	}

	slices.SortStableFunc(contenders, func(a, b Placing[R]) int {
		if a.Place != b.Place {
			return cmp.Compare(a.Place, b.Place)
		}
		return compareByPoints(t.StandingOf(a.Racer), t.StandingOf(b.Racer))
	})
	through := t.countThrough(contenders)
	k.counted++

	t.putOutAsAbsent(k.alive) // The next loop corrects this for those who started.
	k.alive = nil
	for i, p := range contenders {
		if i < through {
			k.alive = append(k.alive, p.Racer)
			delete(k.exits, p.Racer)
		} else {
			k.exits[p.Racer] = exit{round: t.played, place: p.Place}
		}
	}
}

// decideOnPoints ends a knockout in which none of those who are still in has started the round.
// It could otherwise never end, since they may have left for good.
func (t *Table[R]) decideOnPoints() {
	k := &t.knockout
	if len(k.alive) == 0 {
		return // All of them were disqualified.
	}
	slices.SortStableFunc(k.alive, func(a, b R) int { return compareByPoints(t.StandingOf(a), t.StandingOf(b)) })
	t.putOutAsAbsent(k.alive[1:])
	k.alive = k.alive[:1]
}

// putOutAsAbsent places racers behind everyone who started the latest round.
func (t *Table[R]) putOutAsAbsent(racers []R) {
	for _, racer := range racers {
		t.knockout.exits[racer] = exit{round: t.played, place: math.MaxInt}
	}
}

// countThrough returns how many of the sorted contenders stay in. A dead heat at
// the cut keeps both, except in the last two rounds, after which a knockout must be over.
func (t *Table[R]) countThrough(contenders []Placing[R]) int {
	through := min(t.Survivors(len(t.knockout.alive)), len(contenders))
	tiesGoThrough := t.knockout.counted < maxKnockoutRounds-2
	for tiesGoThrough && through < len(contenders) && contenders[through].Place == contenders[through-1].Place {
		through++
	}
	for !contenders[through-1].Finished {
		through--
	}
	return through
}

// Alive returns how many are still in a knockout, or 0 before its first round has ended.
func (t *Table[R]) Alive() int { return len(t.knockout.alive) }

func (k *knockout[R]) merge(stays, goes R) {
	theirs, wentOut := k.exits[goes]
	isAlive := slices.Contains(k.alive, stays) || slices.Contains(k.alive, goes)
	delete(k.exits, goes)
	k.alive = slices.DeleteFunc(k.alive, func(racer R) bool { return racer == stays || racer == goes })

	switch {
	case isAlive:
		k.alive = append(k.alive, stays)
		delete(k.exits, stays)
	case wentOut && theirs.compare(k.exits[stays]) < 0:
		k.exits[stays] = theirs
	}
}
