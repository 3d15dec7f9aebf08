package raceview

import (
	"image"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/teamview"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// Board shows the position of one racer, the subject, with their rivals or their team on it.
type Board struct {
	round *Round
	view  ui.BoardView
	team  teamview.Team

	// The slices keep their memory from frame to frame.
	scene   ui.Scene
	inSight []int
	picture ui.Picture
}

// NewBoard returns a board that a game's view draws.
func (r *Round) NewBoard(view ui.BoardView) *Board {
	return &Board{round: r, view: view, scene: ui.Scene{Race: !r.view.Kind.Alone}} // for Keys, in the countdown
}

// Show gathers what the audience may see around the racer at an index, at a time on the round's clock.
func (b *Board) Show(index int, now time.Duration, clock *visit.Clock) {
	r := b.round
	subject := r.racer(index)
	isOwn := subject.ID == r.view.Me && !r.past
	if isOwn {
		subject = r.view.Own() // which can be newer
	}
	// A game leaves room for standings in a race, but the stage has set a team's roster aside already.
	fillsSpace := r.view.Kind.Alone || r.public && r.view.Round.Together()
	b.scene = ui.Scene{
		Play:    r.playOf(subject),
		Rivals:  b.scene.Rivals[:0],
		Team:    b.scene.Team[:0],
		Now:     now,
		Subject: r.marker(index),
		Live:    isOwn && r.view.IsRacing(),
		Watched: !isOwn,
		Race:    !fillsSpace,
		Reveal:  r.view.Round.Reveal && !r.public,
		NoTrail: r.public,
	}
	if !r.view.Round.Together() {
		b.addRivals(index)
		return
	}
	b.team.Refresh(r.view, b.scene.Play.(games.TeamPlay), clock)
	b.scene.Team = b.team.AppendTeammates(b.scene.Team)
}

func (b *Board) addRivals(subject int) {
	r := b.round
	b.inSight = r.sight(r, b.inSight[:0], subject)
	for _, index := range b.inSight {
		racer := r.racer(index)
		if play := r.playOf(racer); index != subject && play != nil && racer.Outcome != room.Left {
			b.scene.Rivals = append(b.scene.Rivals, ui.Rival{Marker: r.marker(index), Play: play})
		}
	}
}

// ShowLive is Show for a round that is not being replayed. A team's timer then wakes the screen.
func (b *Board) ShowLive(index int, clock *visit.Clock) {
	view := b.round.view
	b.Show(index, clock.Now.Sub(view.Round.Start), clock)
	if view.Round.Together() && view.Phase == room.Racing && b.scene.Play.Status().Started {
		clock.WakeEachSecond(view.Round.Start.Add(b.scene.Play.Status().Began))
	}
}

// Fit lays out what was last shown in a space. The board must not be hidden.
func (b *Board) Fit(space image.Point) ui.Picture {
	b.scene.Size = space
	b.picture = b.view.Refresh(b.scene)
	return b.picture
}

// IsHidden reports whether the audience may not see the subject's position.
func (b *Board) IsHidden() bool { return b.scene.Play == nil }

// IsLive reports whether the viewer's keys move the subject.
func (b *Board) IsLive() bool { return b.scene.Live }

// Picture returns what Fit did.
func (b *Board) Picture() ui.Picture { return b.picture }

// Team returns who shares the board, if it is shared.
func (b *Board) Team() *teamview.Team { return &b.team }

// Clock returns the time on the subject's own timer. The board must not be hidden.
func (b *Board) Clock() time.Duration { return b.scene.Play.Status().Clock(b.scene.Now) }

// Draw puts the picture's corner at x and y.
func (b *Board) Draw(area frame.Area, x, y int) {
	b.view.Draw(area.Part(x, y, b.picture.Size.X, b.picture.Size.Y), b.scene)
}

// DrawPage returns a page that has the picture at the left of its body, and the picture's report below.
func (b *Board) DrawPage(window frame.Area, body image.Point, rowsBelow int) ui.Page {
	page := ui.NewPage(window, body, rowsBelow)
	b.Draw(page.Body, 0, 0)
	ui.DrawCentred(page.Below, b.picture.Report)
	return page
}

// Input takes a key or a click, which may only scroll or move a cursor.
func (b *Board) Input(in ui.Input) (games.Move, bool) { return b.view.Input(in, b.scene) }

// Cursor returns the viewer's spot, if the game's boards can be shared.
func (b *Board) Cursor() (spot games.Spot, ok bool) {
	if view, ok := b.view.(ui.TeamView); ok {
		return view.Spot(), true
	}
	return spot, false
}

// BringsAid reports whether a move would be the first help, such as a hint, that the run has had.
func (b *Board) BringsAid(move games.Move) bool {
	if b.scene.Play.Status().Aid != games.NoAid {
		return false
	}
	next, ok := b.scene.Play.Apply(games.TimedMove{Move: move, At: b.scene.Now})
	return ok && next.Status().Aid != games.NoAid
}

// Keys returns the game's main keys. The caller must not change them.
func (b *Board) Keys() []ui.Key { return b.view.Keys(b.scene) }

// Help returns the game's help.
func (b *Board) Help() ui.Help { return b.view.Help() }
