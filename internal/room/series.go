package room

// memberIDs returns everyone who has a racer's seat. A series is scored by seat,
// so someone who leaves and comes back starts again with no wins.
func (r *room) memberIDs() []MemberID {
	ids := make([]MemberID, len(r.members))
	for i, m := range r.members {
		ids[i] = m.ID
	}
	return ids
}

// scoreSeries tells the series how the round ended. The entries must be sorted.
func (r *room) scoreSeries() {
	placings := placingsOf(r.round.entries, func(m *member) MemberID { return m.ID })
	r.series.EndRound(placings, r.memberIDs())
}

// champion returns who has just taken the series, or nil. They may have left
// since, so they are looked up in the round that they won.
func (r *room) champion() *Member {
	id, decided := r.series.Champion()
	if !decided {
		return nil
	}
	for _, e := range r.round.entries {
		if e.member.ID == id {
			return new(r.describe(e.member))
		}
	}
	return nil
}
