// Package minesview draws minefields and turns keys and clicks into moves.
//
// A cell is two columns: a marker, such as the cursor's '>', and its face. Until
// a Scene says Reveal, nothing drawn depends on where the unopened mines are.
package minesview

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/session/internal/ui"
)

type view struct {
	visit  *ui.Visit
	canvas ui.Canvas
	cursor image.Point
	placed bool
	// focus is what scrolling follows. Clicks leave it, or the board would move under the mouse.
	focus image.Point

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
	w, h := p.Size()
	if click, ok := msg.(tea.MouseClickMsg); ok {
		at := image.Pt(click.X, click.Y).Add(v.canvas.Window.Min)
		if !at.In(v.canvas.Window) {
			return 0, false
		}
		v.cursor = image.Pt(at.X/2, at.Y)
		if click.Button == tea.MouseRight || click.Mod != 0 {
			return v.flag(p), true
		}
		return mines.Open(v.cell(p)), click.Button == tea.MouseLeft || p.Face(v.cell(p)) < mines.Closed
	}
	if step, shift := ui.Direction(msg); step != (image.Point{}) {
		if shift {
			step = step.Mul(max(w, h))
		}
		v.place(image.Pt(min(max(v.cursor.X+step.X, 0), w-1), min(max(v.cursor.Y+step.Y, 0), h-1)))
		return 0, false
	}
	switch ui.KeyName(msg) {
	case "space", "enter":
		return mines.Open(v.cell(p)), true
	case "f":
		return v.flag(p), true
	case "i":
		return mines.Hint(v.cell(p)), !s.Race
	case "n":
		v.jump(p)
	}
	return 0, false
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
			{Name: "arrows", Does: "move; so do WASD and hjkl"},
			{Name: "shift", Does: "with a direction: jump to the edge"},
			{Name: "n", Does: "jump to the next closed cell"},
			{Name: "space", Does: "open, as Enter does; on a number with all its flags, open the rest"},
			{Name: "f", Does: "flag"},
			{Name: "mouse", Does: "left opens and chords, right flags"},
			{Name: "i", Does: "show a safe cell and why; solo only, and the run will not rank"},
		},
	}
}

func (v *view) Draw(s ui.Scene) ui.Picture {
	p := s.Play.(*mines.Play)
	if !v.placed || s.Watched {
		v.place(pointOf(p, p.Last()))
	}
	picture := ui.Picture{Gauge: ui.Count(p.MinesLeft(), "mine") + " left", Mouse: true}
	v.explain(s, p, &picture)
	w, h := p.Size()
	room := image.Pt(s.Room.X, s.Room.Y-len(picture.Report))
	v.canvas.Frame(inks[v.visit.Theme.Palette], image.Pt(2*w, h), room, image.Pt(2*v.focus.X+1, v.focus.Y))
	in := v.canvas.Window
	for y := in.Min.Y; y < in.Max.Y; y++ {
		row := v.canvas.Row(y)
		for x := in.Min.X / 2; 2*x < in.Max.X; x++ {
			char, ink := v.face(p, mines.Cell(y*w+x), s.Reveal)
			if ink == closedInk {
				ink += byte(x+y) & 1
			}
			if left := 2*x - in.Min.X; left >= 0 {
				row[left] = ui.Tile{Char: ' ', Ink: ink}
			}
			if right := 2*x + 1 - in.Min.X; right < len(row) {
				row[right] = ui.Tile{Char: char, Ink: ink}
			}
		}
	}
	v.paintMarks(s, p)
	picture.Rows, picture.Width = v.canvas.Rows(), in.Dx()
	return picture
}

func (v *view) face(p *mines.Play, c mines.Cell, reveal bool) (char, ink byte) {
	switch face := p.Face(c); {
	case face < mines.Closed:
		return ".12345678"[face], byte(face)
	case face == mines.Blown:
		return '!', blownInk
	case face == mines.Flagged && reveal && !p.Mined(c):
		return 'X', blownInk
	case face == mines.Flagged:
		return 'F', flagInk
	case reveal && p.Mined(c):
		return '*', mineInk
	case face == mines.Questioned:
		return '?', closedInk
	case v.visit.Theme.Palette == ui.Plain:
		return '#', closedInk
	case v.visit.Theme.Palette == ui.Basic:
		return '.', closedInk
	}
	return ' ', closedInk
}

func (v *view) paintMarks(s ui.Scene, p *mines.Play) {
	// mark keeps the cell's face if char is 0.
	mark := func(c mines.Cell, marker, char, ink byte) {
		at := pointOf(p, c)
		if char == 0 {
			char, _ = v.face(p, c, s.Reveal)
		}
		v.canvas.Set(2*at.X, at.Y, ui.Tile{Char: marker, Ink: ink})
		v.canvas.Set(2*at.X+1, at.Y, ui.Tile{Char: char, Ink: ink})
	}
	target, char := mines.Cell(-1), byte('S')
	if start, ok := p.StartCell(); ok && p.Face(start) == mines.Closed {
		target = start
	}
	if v.advised {
		if target = v.advice.Cell; !v.advice.Safe {
			char = '?'
		}
		for _, c := range v.advice.Proof {
			mark(c, '+', 0, proofInk)
		}
	}
	if target >= 0 {
		marker, _ := v.face(p, target, s.Reveal)
		if marker != 'X' { // a wrong flag stays in sight
			marker = ' '
		}
		mark(target, marker, char, safeInk)
	}
	// After a game the cursor stays only to scroll with, and not on the fatal cell.
	w, h := p.Size()
	switch c := v.cell(p); {
	case p.Status().State != games.Playing && (c == p.Last() || v.canvas.Window.Size() == image.Pt(2*w, h)):
	case c == target:
		mark(c, '>', char, cursorInk)
	default:
		mark(c, '>', 0, cursorInk)
	}
}

// explain fills in the words that go with the board.
func (v *view) explain(s ui.Scene, p *mines.Play, picture *ui.Picture) {
	status := p.Status()
	wanted := p.Hinting() || status.State == games.Lost
	if wanted && (!v.advised || status.State == games.Lost && v.ended != p) {
		if v.advice = p.Advise(); v.advice.Cell >= 0 && status.State == games.Playing {
			v.focus = pointOf(p, v.advice.Cell)
		}
	}
	if v.advised = wanted; wanted {
		picture.Alert = v.advice.Text
	}
	_, fair := p.StartCell()
	switch thaw, frozen := p.Thaw(); {
	case status.State != games.Playing:
		if v.ended != p {
			v.ended, v.report = p, report(p.Stats(), status.Clock(s.Now))
		}
		picture.Report = ui.Normal.Wrap(v.report, min(s.Room.X, ui.StandardWidth)-2)
	case frozen && s.Live:
		picture.Alert = fmt.Sprintf("A mine! You are frozen for %.0f s.", math.Ceil((thaw - s.Now).Seconds()))
		v.visit.EverySecond(v.visit.Now.Add(thaw - s.Now))
	case !s.Live || status.Started:
	case fair:
		picture.Tip = "Open S with space to start. This board never needs a guess."
	default:
		picture.Tip = "Open any cell with space to start. The first is always safe."
	}
}

func report(s mines.Stats, took time.Duration) string {
	bbbv, speed := strconv.Itoa(s.BBBV), "-"
	if s.Solved < s.BBBV {
		bbbv = fmt.Sprintf("%d/%d", s.Solved, s.BBBV)
	}
	if took > 0 {
		speed = fmt.Sprintf("%.2f", float64(s.Solved)/took.Seconds())
	}
	return fmt.Sprintf("3BV %s   3BV/s %s   clicks %d   efficiency %d%%", bbbv, speed, s.Clicks, 100*s.Solved/max(1, s.Clicks))
}
