package ui

import (
	"image"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/frame"
)

// BoardView shows one game's boards, and turns keys into its moves. A screen
// makes a new one for each round, and for each racer that it follows.
type BoardView interface {
	// Input takes a key or a click. It may only move a cursor, and return no move.
	// Read directions from Input.Step, which covers arrows, WASD and hjkl alike.
	Input(Input, Scene) (games.Move, bool)
	// Refresh takes in a new scene, and says how it will look.
	Refresh(Scene) Picture
	// Draw fills an area of that Picture's size. It changes nothing else.
	Draw(frame.Area, Scene)
	// Keys returns the main keys of a run in progress. The caller must not change them.
	Keys(Scene) []Key
	Help() Help
}

// Scene is a position to show.
type Scene struct {
	Play   games.Play
	Rivals []Rival
	// Team is nil unless the board is shared. It has the viewer too, and those who have left.
	Team []Teammate
	Now  time.Duration // on the round's clock
	// Subject is whose Play it is.
	Subject Marker
	Live    bool        // the viewer's keys move it
	Watched bool        // moves that the viewer does not make move it
	Race    bool        // there are other racers, so standings need room
	Reveal  bool        // the solution may be shown
	NoTrail bool        // the way that the subject took is left out
	Size    image.Point // the most that the board and its Report may take
}

// IsUpright reports whether the board's space is higher than wide. A character is twice as high as wide.
func (s Scene) IsUpright() bool { return 2*s.Size.Y > s.Size.X }

// LayerWindow returns the size of the picture of a board that is drawn in a layer. It takes all of the
// space, but for the room that a race's standings or a team's roster can be spared.
func (s Scene) LayerWindow() image.Point {
	const standingsRows, standingsColumns, rosterRows = 5, 30, 2
	switch {
	case len(s.Team) > 0 && s.IsUpright():
		return s.Size.Sub(image.Pt(0, rosterRows))
	case s.Race && s.IsUpright():
		return s.Size.Sub(image.Pt(0, standingsRows))
	case s.Race && s.Size.X >= StandardWidth+standingsColumns:
		return s.Size.Sub(image.Pt(standingsColumns, 0))
	}
	return s.Size
}

// Rival is another racer on the same board.
type Rival struct {
	Marker Marker
	Play   games.Play
}

// TeamView is a BoardView of a game whose boards can be shared.
type TeamView interface {
	// Spot returns where the viewer's cursor is.
	Spot() games.Spot
}

// Teammate is someone on a shared board.
type Teammate struct {
	Number games.Teammate
	Marker Marker
	Name   string // as it is shown
	// HasCursor is false for someone who has left or is away.
	HasCursor bool
	Spot      games.Spot
	// Pointing is set for a few seconds after they have asked the others to look at PointedAt.
	Pointing  bool
	PointedAt games.Spot
}

// Subject returns the teammate's name at the start of a sentence, which is "You" for the viewer.
func (t *Teammate) Subject() string {
	if t.Marker.IsViewer() {
		return "You"
	}
	return t.Name
}

// Picture is the size of a drawn board, and the words that go with it.
type Picture struct {
	Size   image.Point
	Gauge  string // a figure for the header
	Alert  string // what the player must know now, for the status line
	Tip    string // for the status line, when it has nothing else to say
	Report []Text // under the board
}
