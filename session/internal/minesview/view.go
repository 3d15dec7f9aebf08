// Package minesview draws minefields and turns keys and clicks into moves.
//
// A cell is two columns: a marker, such as the cursor's '>', and its face. Until
// a Scene says Reveal, nothing drawn depends on where the unopened mines are.
package minesview

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/session/internal/ui"
)

type view struct {
	visit   *ui.Visit
	canvas  ui.Canvas
	cursor  image.Point
	placed  bool
	pressed tea.MouseButton // that is held down on the board
	// focus is what scrolling follows. Clicks leave it, or the board would move under the mouse.
	focus image.Point

	// The canvas shows painted, but for the marked cells.
	painted  *mines.Play
	revealed bool
	marked   []image.Point

	advice  mines.Advice
	advised bool
	report  string
	ended   *mines.Play // that report is about
}

// New returns a view for one run.
func New(v *ui.Visit) ui.BoardView { return &view{visit: v} }

func pointOf(p *mines.Play, c mines.Cell) image.Point {
	w, _ := p.Size()
	return image.Pt(int(c)%w, int(c)/w)
}

func (v *view) cell(p *mines.Play) mines.Cell {
	w, _ := p.Size()
	return mines.Cell(v.cursor.Y*w + v.cursor.X)
}

func (v *view) place(at image.Point) { v.cursor, v.focus, v.placed = at, at, true }

func (v *view) Input(msg tea.Msg, s ui.Scene) (games.Move, bool) {
	p := s.Play.(*mines.Play)
	if !v.placed {
		v.place(pointOf(p, p.Last()))
	}
	switch msg := msg.(type) {
	case tea.MouseClickMsg:
		return v.press(p, msg.Mouse())
	case tea.MouseReleaseMsg:
		return v.release(p, msg.Mouse())
	}

	if step, shift := ui.Direction(msg); step != (image.Point{}) {
		v.visit.ExplainCapital(msg, "jump to the edge")
		v.moveCursor(p, step, shift)
		return 0, false
	}
	switch ui.KeyName(msg) {
	case "space", "enter", "5":
		return v.open(p), true
	case "f", "tab", "0":
		return v.flag(p), true
	case "i":
		return mines.Hint(v.cell(p)), !s.Race
	case "n":
		v.jump(p)
	}
	return 0, false
}

func (v *view) moveCursor(p *mines.Play, step image.Point, toEdge bool) {
	w, h := p.Size()
	if toEdge {
		step = step.Mul(max(w, h))
	}
	to := v.cursor.Add(step)
	v.place(image.Pt(min(max(to.X, 0), w-1), min(max(to.Y, 0), h-1)))
}

// point puts the cursor under the mouse, if that is on the board.
func (v *view) point(mouse tea.Mouse) bool {
	at := image.Pt(mouse.X, mouse.Y).Add(v.canvas.Window.Min)
	if !at.In(v.canvas.Window) {
		return false
	}
	v.cursor = image.Pt(at.X/2, at.Y)
	return true
}

// press flags at once. Opening waits for the release, so that it can be taken back.
func (v *view) press(p *mines.Play, mouse tea.Mouse) (games.Move, bool) {
	v.pressed = tea.MouseNone
	if !v.point(mouse) {
		return 0, false
	}
	if mouse.Button == tea.MouseRight || mouse.Mod != 0 {
		return v.flag(p), true
	}
	v.pressed = mouse.Button
	return 0, false
}

// release opens the cell under the mouse. The middle button only chords.
func (v *view) release(p *mines.Play, mouse tea.Mouse) (games.Move, bool) {
	pressed := v.pressed
	v.pressed = tea.MouseNone
	if pressed == tea.MouseNone || !v.point(mouse) {
		return 0, false
	}
	if pressed != tea.MouseLeft && p.Face(v.cell(p)) >= mines.Closed {
		return 0, false
	}
	return v.open(p), true
}

// open never loses a game at its first move: until the start is open, it opens the start.
func (v *view) open(p *mines.Play) games.Move {
	start, marked := p.StartCell()
	if !marked || p.Face(start) < mines.Closed {
		return mines.Open(v.cell(p))
	}
	v.place(pointOf(p, start))
	if p.Face(start) == mines.Flagged {
		return mines.Flag(start) // a flag would block the open, so it goes first
	}
	return mines.Open(start)
}

func (v *view) flag(p *mines.Play) games.Move {
	if v.visit.Settings.Questions {
		return mines.Mark(v.cell(p))
	}
	return mines.Flag(v.cell(p))
}

// jump goes to the next closed cell in reading order.
func (v *view) jump(p *mines.Play) {
	w, h := p.Size()
	for i := 1; i < w*h; i++ {
		if c := (v.cell(p) + mines.Cell(i)) % mines.Cell(w*h); p.Face(c) == mines.Closed || p.Face(c) == mines.Questioned {
			v.place(pointOf(p, c))
			return
		}
	}
}

func (*view) Keys(s ui.Scene) []ui.Key {
	keys := []ui.Key{{Name: "space", Does: "open"}, {Name: "f", Does: "flag"}, {Name: "arrows", Does: "move"}, {Name: "n", Does: "next"}}
	if !s.Race {
		keys = append(keys, ui.Key{Name: "i", Does: "hint"})
	}
	return keys
}

func (*view) Help() ui.Help {
	return ui.Help{
		About: "Open every cell that has no mine. A number counts the mines around it. Start at S, and logic alone " +
			"clears any board that is not classic. In a race a mine freezes you for 5, 10, then 20 seconds.",
		Keys: []ui.Key{
			{Name: "arrows", Does: "move; so do WASD, hjkl and the keypad"},
			{Name: "shift", Does: "or Alt, with an arrow: jump to the edge"},
			{Name: "n", Does: "jump to the next closed cell"},
			{Name: "space", Does: "open, as Enter and 5 do; on a number with all its flags, open the rest"},
			{Name: "f", Does: "flag, as Tab and 0 do"},
			{Name: "mouse", Does: "left opens and chords, right flags"},
			{Name: "i", Does: "show a safe cell and why; solo only, and the run will not rank"},
		},
	}
}
