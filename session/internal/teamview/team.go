// Package teamview shows a round on a shared board: who is on the team, its lives, and what each has done.
// The room's screens and the stage both use it. It knows no game but through games.TeamPlay.
package teamview

import (
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// newsTime is how long a pointed spot and a mistake are shown.
const newsTime = 3 * time.Second

// Team is the team of one round, as one viewer sees it.
type Team struct {
	// Mates are in the order in which they came, with those who have left.
	Mates []Mate
	Play  games.TeamPlay

	work int // of all the mates
}

// Mate is someone on the team, and their part so far.
type Mate struct {
	ui.Teammate
	games.Share

	pointedWhen  time.Time
	lostLifeAt   time.Time // when the viewer saw their latest mistake
	justLostLife bool      // that was within newsTime
}

// Refresh reads a view whose board is shown. It asks the clock to wake the screen when some news ends.
func (t *Team) Refresh(view *room.View, play games.TeamPlay, clock *visit.Clock) {
	racers := view.Round.Racers
	seen := len(t.Mates)
	t.Play = play
	t.Mates = append(t.Mates, make([]Mate, len(racers)-seen)...)
	t.work = 0

	isNews := func(at time.Time) bool {
		ends := at.Add(newsTime)
		if view.Phase != room.Racing || !ends.After(clock.Now) {
			return false
		}
		clock.WakeAt(ends)
		return true
	}
	for i := range racers {
		racer := &racers[i]
		mate := &t.Mates[racer.Teammate]
		share := t.Play.ShareOf(racer.Teammate)
		if int(racer.Teammate) < seen && share.Mistakes > mate.Mistakes {
			mate.lostLifeAt = clock.Now
		}

		mate.Teammate = teammateOf(racer, view.Me)
		if racer.Pointed != nil {
			mate.PointedAt = racer.Pointed.Spot
			mate.pointedWhen = view.Round.Start.Add(racer.Pointed.At)
			mate.Pointing = isNews(mate.pointedWhen)
		}
		mate.Share = share
		mate.justLostLife = isNews(mate.lostLifeAt)
		t.work += share.Work
	}
}

func teammateOf(racer *room.Racer, viewer room.MemberID) ui.Teammate {
	return ui.Teammate{
		Number:    racer.Teammate,
		Marker:    ui.MarkerOf(racer.Member, viewer),
		Name:      racer.Name.String(),
		HasCursor: !racer.Away && racer.Outcome != room.Left && racer.Outcome != room.GaveUp,
		Spot:      racer.Spot,
	}
}

// AppendTeammates adds the team to a Scene's list.
func (t *Team) AppendTeammates(list []ui.Teammate) []ui.Teammate {
	for i := range t.Mates {
		list = append(list, t.Mates[i].Teammate)
	}
	return list
}

// percentOf returns a mate's part of the work so far, rounded to the nearest.
func (t *Team) percentOf(mate *Mate) int { return (100*mate.Work + t.work/2) / max(1, t.work) }
