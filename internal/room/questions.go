package room

import (
	"slices"

	"play.example/warren/internal/lists"
)

// IsHost reports whether the viewer hosts the room, or stands in for its host.
func (v *View) IsHost() bool { return v.Host == v.Me }

// IsStandIn reports whether the viewer can only start and end rounds.
func (v *View) IsStandIn() bool { return v.IsHost() && v.StandingIn }

// IsFullHost reports whether the viewer has all a host's powers.
func (v *View) IsFullHost() bool { return v.IsHost() && !v.StandingIn }

// AwaitsOwner reports whether the room is kept, and has nobody in it who could set it up.
func (v *View) AwaitsOwner() bool { return v.Owner != nil && (v.StandingIn || !v.InUse()) }

// HasSeason reports whether the room is kept, and somebody has a row in its season.
func (v *View) HasSeason() bool { return v.Season != nil && len(v.Season.Standings) > 0 }

// HostName returns what to call the host in a sentence.
func (v *View) HostName() string {
	for _, member := range v.Members {
		if member.ID == v.Host {
			return member.Name.String()
		}
	}
	return "the host"
}

// BetweenRounds reports whether no round is counting down or being raced.
func (v *View) BetweenRounds() bool { return !v.Phase.IsRunning() }

// IsRacing reports whether the viewer's keys move a board now.
func (v *View) IsRacing() bool { return v.Phase == Racing && v.isOnCourse() }

func (v *View) isOnCourse() bool { return v.own != nil && v.own.Outcome == OnCourse }

// WaitsForOthers reports whether the viewer is in a shared room whose round goes on without them.
func (v *View) WaitsForOthers() bool { return v.Kind.Shared && v.Phase != Results && !v.isOnCourse() }

// IsRankedDaily reports whether the round is the viewer's one ranked try of the day.
func (v *View) IsRankedDaily() bool { return v.Kind.Daily && v.Round.Ranked }

// HasOtherPeople reports whether a person besides the viewer has a seat.
func (v *View) HasOtherPeople() bool {
	return slices.ContainsFunc(v.Members, func(m Member) bool { return m.ID != v.Me && m.Role == Person })
}

// InUse reports whether a person is connected to a seat.
func (v *View) InUse() bool {
	return slices.ContainsFunc(v.Members, func(m Member) bool { return m.Role == Person && !m.Away })
}

// CupUnderWay reports whether a cup has begun, and has neither ended nor been given up for another format.
func (v *View) CupUnderWay() bool {
	tally := v.Tally
	if tally == nil || !tally.Plan.IsCup() || tally.Over || tally.Plan != v.Setup.Plan {
		return false
	}
	return tally.Played > 0 || !v.BetweenRounds()
}

// InKnockoutRound reports whether a round of a knockout is counting down or being raced.
func (v *View) InKnockoutRound() bool {
	return v.Tally != nil && v.Tally.Plan.Knockout && !v.BetweenRounds() && !v.Round.Together()
}

// CameFirst reports whether the viewer won the round, alone or in a dead heat.
func (v *View) CameFirst() bool {
	return slices.ContainsFunc(v.Round.Winners(), func(racer Racer) bool { return racer.ID == v.Me })
}

// Starters returns the people who would be in a quick match's round if it began now.
func (v *View) Starters() []Member {
	return lists.Where(v.Members, func(m Member) bool { return m.Role == Person && !m.Away && !m.SittingOut })
}
