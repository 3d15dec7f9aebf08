package minesview

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/session/internal/ui"
)

func (v *view) Draw(s ui.Scene) ui.Picture {
	p := s.Play.(*mines.Play)
	if !v.placed || s.Watched {
		v.place(pointOf(p, p.Last()))
	}
	picture := ui.Picture{Gauge: ui.Count(p.MinesLeft(), "mine") + " left", Mouse: true}
	v.explain(s, p, &picture)
	w, h := p.Size()
	room := image.Pt(s.Room.X, s.Room.Y-len(picture.Report))
	moved := v.canvas.Frame(inks[v.visit.Theme.Palette], image.Pt(2*w, h), room, image.Pt(2*v.focus.X+1, v.focus.Y))
	in, repaint := v.canvas.Window, v.marked
	if moved || p != v.painted || s.Reveal != v.revealed {
		repaint, v.painted, v.revealed = nil, p, s.Reveal
		for y := in.Min.Y; y < in.Max.Y; y++ {
			for x := in.Min.X / 2; 2*x < in.Max.X; x++ {
				v.paintCell(p, image.Pt(x, y))
			}
		}
	}
	for _, at := range repaint {
		v.paintCell(p, at)
	}
	v.marked = v.marked[:0]
	v.paintMarks(s, p)
	picture.Rows, picture.Width = v.canvas.Rows(), in.Dx()
	picture.Cursor = image.Pt(2*v.cursor.X+1, v.cursor.Y).Sub(in.Min)
	return picture
}

func (v *view) paintCell(p *mines.Play, at image.Point) {
	w, _ := p.Size()
	char, ink := v.face(p, mines.Cell(at.Y*w+at.X), v.revealed)
	if ink == closedInk {
		ink += byte(at.X+at.Y) & 1
	}
	v.canvas.Set(2*at.X, at.Y, ui.Tile{Char: ' ', Ink: ink})
	v.canvas.Set(2*at.X+1, at.Y, ui.Tile{Char: char, Ink: ink})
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
		if v.marked = append(v.marked, at); char == 0 {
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
		v.visit.Budget.Work(func() { v.advice = p.Advise() })
		if v.advice.Cell >= 0 && status.State == games.Playing {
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
		picture.Tip = "Open any cell with space. The first is always safe."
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
