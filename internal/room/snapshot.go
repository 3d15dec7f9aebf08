package room

import "slices"

// viewCache holds the parts that all views of a room share. A part is built when a
// seat first asks for it after a change, so moves between two frames cost nothing here.
type viewCache struct {
	snapshot *Snapshot // nil when everything is out of date
	round    Round     // its Racers are nil when only the standings are out of date
}

func (c *viewCache) dropAll() {
	*c = viewCache{}
}

// dropStandings drops only what moves change: the order of the racers, and the runs of those who moved.
func (c *viewCache) dropStandings() {
	c.round.Racers = nil
}

// refreshViews builds the parts of the cache that are out of date.
func (r *room) refreshViews() {
	hasRound := r.phase != Waiting

	if r.views.snapshot == nil {
		r.views.snapshot = r.takeSnapshot()
		if hasRound {
			r.views.round = r.describeRound()
			r.describeRacers()
		}
	}
	if hasRound && r.views.round.Racers == nil {
		r.views.round.Racers = r.round.standings()
		r.views.round.firstInDanger = r.firstInDanger(r.views.round.Racers)
		r.views.round.places = placesByID(r.views.round.Racers)
	}
}

// describeRacers copies each racer's member afresh, and leaves their run for standings to copy.
func (r *room) describeRacers() {
	for _, e := range r.round.entries {
		e.shown = Racer{Member: new(r.describe(e.member))}
	}
}

func (r *room) takeSnapshot() *Snapshot {
	snapshot := &Snapshot{
		Code:     r.code,
		Kind:     r.kind,
		Phase:    r.phase,
		Members:  r.describeAll(r.members),
		Watchers: r.describeAll(r.watchers),
		Champion: r.champion(),
		Chat:     r.chat.lines,
		StartsAt: r.startsAt,
		Locked:   r.locked,
	}
	if r.kind.Shared() {
		snapshot.Tally = r.tally()
	}
	if host := r.host(); host != nil {
		snapshot.Host = host.ID
	}
	return snapshot
}

func (r *room) describeAll(members []*member) []Member {
	described := make([]Member, len(members))
	for i, m := range members {
		described[i] = r.describe(m)
	}
	return described
}

// describeRound returns the round as viewers see it, without its racers.
func (r *room) describeRound() Round {
	rd := r.round
	described := Round{
		Rules:      rd.rules,
		Daily:      rd.seed.daily,
		Ranked:     rd.stakes.ranked(),
		Start:      rd.start,
		Unsaved:    rd.unsaved,
		Reveal:     r.mayReveal(),
		Recap:      rd.recap,
		secret:     rd.isSecret(),
		Together:   rd.team != nil,
		boardsOpen: rd.boardsOpen,
	}
	isOver := described.Reveal && !r.cupNeedsSeed()
	if isOver || !rd.seed.hidden() {
		described.Seed = rd.seed.value
	}
	if rd.inGrace {
		described.Closes = rd.start.Add(rd.deadline)
	}
	return described
}

// standings returns the racers, the leader first. It copies only the runs that have changed.
func (rd *round) standings() []Racer {
	var few [SmallRoom]*entry
	order := append(few[:0], rd.entries...)
	slices.SortStableFunc(order, compareEntries)

	racers := make([]Racer, len(order))
	for place, e := range order {
		e.place = place
		racers[place] = e.racer()
	}
	return racers
}

// placesByID returns nil for a small round, which is quicker to search than to index.
func placesByID(racers []Racer) map[MemberID]int {
	if len(racers) <= SmallRoom {
		return nil
	}
	places := make(map[MemberID]int, len(racers))
	for place, racer := range racers {
		places[racer.ID] = place
	}
	return places
}

// racer returns the entry as it is now. It copies the run only if that has changed.
func (e *entry) racer() Racer {
	if e.shown.Run == nil {
		e.shown.Run = new(e.Run)
	}
	return e.shown
}
