package minesview

import (
	"image"
	"slices"
	"strconv"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

const (
	// nameTime is how long a name stays beside a cursor that has moved, where cells are small.
	nameTime = 1500 * time.Millisecond
	// blastNewsTime is how long the team is told who has hit a mine.
	blastNewsTime = 4 * time.Second
	// ringTime is how long each of the rings shows that close in on a cell when it is pointed at.
	ringTime  = 120 * time.Millisecond
	ringCount = 3
)

// goKey takes the cursor to the cell that the team should look at.
const goKey = "v"

var _ ui.TeamView = (*view)(nil)

// team is what a view adds on a shared field. It has no members on any other.
type team struct {
	members []member

	blast     mines.Cell // the latest mine that was hit
	blastedAt time.Time
}

// member is a teammate, with what the view has seen them do.
type member struct {
	ui.Teammate
	movedAt    time.Time
	pointBegan time.Time
	// ring is the radius of the ring around the cell that they point at, or 0 once it has closed.
	ring int
}

func (t *team) exists() bool { return len(t.members) > 0 }

func (t *team) hasViewer() bool {
	return slices.ContainsFunc(t.members, func(m member) bool { return m.Marker.IsViewer() })
}

// blownBy returns who hit the mine at c, or nil.
func (t *team) blownBy(play *mines.Play, c mines.Cell) *member {
	number, blown := play.BlownBy(c)
	for i := range t.members {
		if blown && t.members[i].Number == number {
			return &t.members[i]
		}
	}
	return nil
}

// latestPointer returns the teammate who has most lately pointed for the viewer to look, or nil.
func (t *team) latestPointer() *member {
	var latest *member
	for i := range t.members {
		m := &t.members[i]
		if m.Pointing && !m.Marker.IsViewer() && (latest == nil || m.pointBegan.After(latest.pointBegan)) {
			latest = m
		}
	}
	return latest
}

// update takes in a scene's teammates, and notes who has just moved or pointed.
func (t *team) update(teammates []ui.Teammate, clock *visit.Clock) {
	t.members = t.members[:min(len(t.members), len(teammates))]
	for i, now := range teammates {
		if i == len(t.members) {
			t.members = append(t.members, member{Teammate: now})
		}

		m := &t.members[i]
		if now.Spot != m.Spot {
			m.movedAt = clock.Now
		}
		if now.Pointing && (!m.Pointing || now.PointedAt != m.PointedAt) {
			m.pointBegan = clock.Now
		}
		m.Teammate = now
		m.closeRing(clock)
	}
}

func (m *member) closeRing(clock *visit.Clock) {
	age := clock.Now.Sub(m.pointBegan)
	m.ring = 0
	if m.Pointing && age < ringCount*ringTime {
		m.ring = ringCount - int(age/ringTime)
		clock.WakeForMotion(ringTime)
	}
}

// hasOthersCursor is false for the viewer, whose cursor the view knows sooner than the room does.
func (m *member) hasOthersCursor() bool { return m.HasCursor && !m.Marker.IsViewer() }

// Spot implements ui.TeamView.
func (v *view) Spot() games.Spot {
	if v.play == nil {
		return 0
	}
	return games.Spot(cellAt(v.play, v.cursor.at))
}

func placeOf(play *mines.Play, spot games.Spot) image.Point { return pointOf(play, mines.Cell(spot)) }

// placeCursor follows the moves that the viewer watches. A viewer who is on a team gets their
// cursor from the room once, and then moves it themselves.
func (v *view) placeCursor(play *mines.Play, s ui.Scene) {
	for _, teammate := range s.Team {
		if !teammate.Marker.IsViewer() {
			continue
		}
		if v.play == nil {
			v.cursor.moveTo(placeOf(play, teammate.Spot))
		}
		return
	}
	if v.play == nil || s.Watched {
		v.cursor.moveTo(pointOf(play, play.Last()))
	}
}

// interest returns a cell that is pointed at, a mine just hit, or the hint. Failing those, it is the cursor's.
func (v *view) interest() image.Point {
	if pointer := v.team.latestPointer(); pointer != nil {
		return placeOf(v.play, pointer.PointedAt)
	}
	if blast := v.team.freshBlast(v.play, v.Clock.Now); blast != noBlast {
		return pointOf(v.play, blast)
	}
	if v.shown.hint != noSign {
		return pointOf(v.play, v.shown.hinted)
	}
	return v.cursor.at
}

// noBlast stands for a cell where no mine is news.
const noBlast mines.Cell = -1

// freshBlast returns the mine that has just been hit. The one that lost the game stays news.
func (t *team) freshBlast(play *mines.Play, now time.Time) mines.Cell {
	isNews := play.Status().State == games.Lost || now.Sub(t.blastedAt) < blastNewsTime
	if !isNews || t.blastedAt.IsZero() || t.blownBy(play, t.blast) == nil {
		return noBlast
	}
	return t.blast
}

// alert returns what the team has done that the viewer should know, or "".
func (t *team) alert(play *mines.Play, cursor mines.Cell, advice string, live bool, v visit.Visit) string {
	blast := t.freshBlast(play, v.Clock.Now)
	pointer := t.latestPointer()
	underCursor := t.blownBy(play, cursor)
	switch state := play.Status().State; {
	case state == games.Lost && blast != noBlast:
		return t.blownBy(play, blast).Subject() + " hit the last mine. " + advice
	case state != games.Playing:
		return ""
	case pointer != nil && live && games.Spot(cursor) != pointer.PointedAt:
		return pointer.Name + " points at a cell: " + v.Display.Wording(goKey+" goes there.", "tap look.")
	case blast != noBlast:
		v.Clock.WakeAt(t.blastedAt.Add(blastNewsTime))
		return t.blownBy(play, blast).Subject() + " hit a mine! " + livesLeft(play)
	case underCursor != nil && live:
		return underCursor.Subject() + " hit this mine. It counts as a flag."
	}
	return ""
}

func livesLeft(play *mines.Play) string {
	left, _ := play.Lives()
	if left == 1 {
		return "One life is left."
	}
	return strconv.Itoa(left) + " lives are left."
}
