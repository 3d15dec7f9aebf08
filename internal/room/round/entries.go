package round

import (
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/roster"
)

// Entries knows how the racers of one round stand.
type Entries struct {
	all []*entry

	// These follow the entries, so that a move does not have to search them.
	byEntrant        map[*roster.Entrant]*entry
	peopleOnCourse   int
	programsOnCourse int
	steps            stepQueue
}

// Size returns how many have an entry.
func (es *Entries) Size() int { return len(es.all) }

// Has reports whether a racer has an entry, even one whose run has ended.
func (es *Entries) Has(racer *roster.Entrant) bool { return es.byEntrant[racer] != nil }

// Deserted reports whether every person and program left before the end of their run.
func (es *Entries) Deserted() bool {
	return !slices.ContainsFunc(es.all, func(e *entry) bool { return e.connects() && e.Outcome != Left })
}

// onlyBotsAreLeft reports whether every person's and program's run has ended.
func (es *Entries) onlyBotsAreLeft() bool { return es.peopleOnCourse+es.programsOnCourse == 0 }

func (es *Entries) add(racer *roster.Entrant, play games.Play) *entry {
	e := &entry{Run: Run{play: play, Status: games.LiveStatus(play)}, entrant: racer}
	es.all = append(es.all, e)
	es.byEntrant[racer] = e
	es.joinCourse(e)
	return e
}

// remove is for an entry that is not on course.
func (es *Entries) remove(e *entry) {
	delete(es.byEntrant, e.entrant)
	es.all = lists.Delete(es.all, e)
}

func (es *Entries) joinCourse(e *entry) {
	es.countOnCourse(e, 1)
	es.steps.update(e)
}

// leaveCourse must be called once for a run that ends.
func (es *Entries) leaveCourse(e *entry) {
	es.countOnCourse(e, -1)
	es.steps.remove(e)
}

func (es *Entries) countOnCourse(e *entry, change int) {
	if e.isPerson() {
		es.peopleOnCourse += change
	} else if e.connects() {
		es.programsOnCourse += change
	}
}

// ranked returns a new list, the best first.
func (es *Entries) ranked() []*entry { return es.rankedIn(nil) }

// rankedIn is ranked, but uses the memory of order if that is large enough.
func (es *Entries) rankedIn(order []*entry) []*entry {
	order = append(order[:0], es.all...)
	slices.SortStableFunc(order, compareEntries)
	return order
}

// NoCut is the number of survivors of a round that puts nobody out.
const NoCut = -1

// Rank gives a view its Racers as they stand now. It copies only the runs that have changed.
// survivors is how many would go through to the next round of a knockout.
func (es *Entries) Rank(view *View, survivors int) {
	order := es.ranked()
	view.Racers = make([]Racer, len(order))
	for index, e := range order {
		e.index = index
		view.Racers[index] = e.racer()
	}
	view.firstInDanger = firstInDanger(view.Racers, survivors)

	// A small round is quicker to search than to index.
	if view.IsLarge() {
		view.indexes = make(map[roster.ID]int, len(order))
		for index, racer := range view.Racers {
			view.indexes[racer.ID] = index
		}
	}
}

// Copies is one viewer's own memory for the racers of a small round. The zero value is ready.
type Copies struct {
	racers []Racer
	runs   []Run
}

// RankIn is Rank for a round of at most a SmallRoom. It makes no garbage, since it writes over the copies.
func (es *Entries) RankIn(c *Copies, view *View, survivors int) {
	var few [SmallRoom]*entry
	order := es.rankedIn(few[:])

	c.racers = slices.Grow(c.racers[:0], len(order))[:len(order)]
	c.runs = slices.Grow(c.runs[:0], len(order))[:len(order)]
	for index, e := range order {
		c.runs[index] = e.Run
		c.racers[index] = Racer{Member: e.shown.Member, Run: &c.runs[index]}
	}
	view.Racers = c.racers
	view.firstInDanger = firstInDanger(view.Racers, survivors)
}

// firstInDanger returns the index from which a knockout's racers would go out if the round ended now.
func firstInDanger(racers []Racer, survivors int) int {
	if survivors == NoCut {
		return len(racers)
	}

	var lastSafe *Run
	for index, racer := range racers {
		// At the start all are level, and the order in which they came says nothing.
		isLevel := lastSafe != nil && CompareRuns(racer.Run, lastSafe) == 0
		belowCut := survivors <= 0 && !isLevel
		if belowCut || racer.tier() == stoppedTier {
			return index
		}
		if !racer.Out {
			survivors--
			lastSafe = racer.Run
		}
	}
	return len(racers)
}

// Own returns a racer's newest run, and their index in the view that was last ranked. In a large round the run
// can be a few moves newer than their row there. It returns nil and -1 for someone who has no part in the round.
func (es *Entries) Own(view *View, racer *roster.Entrant) (own *Racer, index int) {
	e := es.byEntrant[racer]
	if e == nil {
		return nil, -1
	}
	if newest := e.racer(); newest != view.Racers[e.index] {
		return new(newest), e.index
	}
	return &view.Racers[e.index], e.index
}

// Placings returns where each racer came, or stands while the round runs. The best is first.
func (es *Entries) Placings() []format.Placing[*roster.Entrant] {
	entries := es.ranked()
	placings := make([]format.Placing[*roster.Entrant], len(entries))
	for i, e := range entries {
		placings[i] = format.Placing[*roster.Entrant]{Racer: e.entrant, Place: RankAt(entries, i, (*entry).run) - 1}
		if e.Outcome == Finished {
			placings[i].Finished = true
			placings[i].Time = e.Time
		}
	}
	return placings
}

// WasIdle reports whether a person was in the round, and let its time run out without a move.
func (es *Entries) WasIdle(racer *roster.Entrant) bool {
	e := es.byEntrant[racer]
	return e != nil && e.isPerson() && !e.moved && e.Outcome == TimedOut
}
