package stage

import (
	"fmt"
	"image"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
)

// programme says in words where a room has got to.
type programme struct{ view *room.View }

func (p programme) hasStandings() bool { return p.view.Tally != nil && p.view.Tally.Played > 0 }

func (p programme) cupIsOver() bool { return p.hasStandings() && p.view.Tally.Over }

// cupGoesOn reports whether a cup has begun, and the next round will add to it.
func (p programme) cupGoesOn() bool { return p.hasStandings() && p.view.CupUnderWay() }

// together reports whether the round that is on, or the next one, is on a shared board.
func (p programme) together() bool {
	if p.view.Phase == room.Waiting {
		return p.view.Setup.Together()
	}
	return p.view.Round.Together()
}

func (p programme) teamIsFull() bool {
	plays := func(m room.Member) bool { return m.Role == room.Person && !m.SittingOut }
	return p.view.Setup.Together() && lists.Count(p.view.Members, plays) >= room.MaxTeam
}

// roundName names the round that is on or has just ended or, in the waiting room, the next one.
func (p programme) roundName() string {
	if p.together() {
		return "Together"
	}
	tally := p.view.Tally
	if tally == nil {
		return "Quick match"
	}
	if p.view.Phase == room.Waiting && !p.cupGoesOn() {
		return p.planName()
	}

	number := tally.Played
	if p.view.Phase != room.Results {
		number++
	}
	if tally.Plan.Knockout && tally.Survivors == 1 && p.view.Phase != room.Results {
		return words.TheFinal
	}
	return words.Round(number, tally.Plan.Rounds)
}

func (p programme) planName() string {
	switch plan := p.view.Setup.Plan; {
	case plan.Knockout:
		return "Knockout"
	case plan.Rounds > 0:
		return "Cup of " + ui.Count(plan.Rounds, "round")
	case plan.FirstTo > 0:
		return "First to " + ui.Count(plan.FirstTo, "win")
	}
	return ""
}

// roundVerdict says who won the round that has just ended. It is for a headline of that size.
func (p programme) roundVerdict(theme *ui.Theme, size image.Point) string {
	if champion := p.view.Champion; champion != nil {
		return words.Member(*champion) + " takes the series"
	}

	winners := lists.Map(p.view.Round.Winners(), func(racer room.Racer) string { return words.Member(*racer.Member) })
	short := raceview.Verdict(winners, "")
	if !p.cupGoesOn() {
		return short
	}

	// "wins" alone can be taken for the end of the cup, but small type cannot be read from the back of a room.
	full := raceview.Verdict(winners, fmt.Sprint(" round ", p.view.Tally.Played))
	if theme.FitHeadline(short, size).IsLarge() && !theme.FitHeadline(full, size).IsLarge() {
		return short
	}
	return full
}
