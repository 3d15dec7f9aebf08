package term

import (
	"image"
	"io"
	"strconv"
	"strings"
	"sync"

	"github.com/charmbracelet/x/ansi"
)

const (
	altScreen = "\x1b[?1049h"
	// No cursor, no wrapping at the last column, and marked pastes.
	drawModes  = "\x1b[?25l\x1b[?7l\x1b[?2004h"
	leaveModes = "\x1b[m\x1b[?2004l\x1b[?7h\x1b[?1049l\x1b[?25h"
	mouseOn    = "\x1b[?1000h\x1b[?1006h" // clicks only: motion would be a frame each
	mouseOff   = "\x1b[?1006l\x1b[?1000l"
	eraseAll   = "\x1b[m\x1b[2J"
	eraseRight = "\x1b[K"
)

// screen brings a terminal from one view to the next. All it keeps of the last
// one is a list of its lines, whose text it shares with the model.
type screen struct {
	out           io.Writer
	width, height int
	shown         []string // one for each row
	entered       bool
	modesLost     bool // the player has asked for a repaint
	stale         bool // a resize has left the terminal's contents unknown
	mouse         bool
	pen           pen
	x, y          int // of the cursor; y is -1 when it is unknown
}

// scratch is the memory for one frame, shared by all screens.
type scratch struct {
	out      []byte
	old, new []cell
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

func (s *screen) resize(width, height int) { s.width, s.height, s.stale = width, height, true }

// forget makes the next frame set the terminal up and paint all of it, as if it had been reset.
func (s *screen) forget() {
	s.stale = true
	s.modesLost = true
	s.mouse = false
}

// view is what a model shows.
type view struct {
	lines     []string
	mouse     bool
	cursor    image.Point
	hasCursor bool
}

// draw returns how many bytes it sent.
func (s *screen) draw(v view) (int, error) {
	lines, mouse := v.lines, v.mouse
	f := scratches.Get().(*scratch)
	defer scratches.Put(f)
	f.out = f.out[:0]
	if !s.entered {
		f.out, s.entered = append(f.out, altScreen+drawModes...), true
	}
	if s.modesLost {
		f.out = append(f.out, drawModes...)
		s.modesLost = false
	}
	if s.stale {
		f.out, s.shown, s.pen, s.y, s.stale = append(f.out, eraseAll...), make([]string, s.height), pen{}, -1, false
	}
	if mouse && !s.mouse {
		f.out = append(f.out, mouseOn...)
	} else if s.mouse && !mouse {
		f.out = append(f.out, mouseOff...)
	}
	for y, before := range s.shown {
		after := ""
		if y < len(lines) {
			after = lines[y]
		}
		if s.shown[y] = after; before != after {
			s.drawLine(f, y, before, after)
		}
	}
	if v.hasCursor && v.cursor.In(image.Rect(0, 0, s.width, s.height)) {
		s.rest(f, v.cursor)
	}
	s.mouse = mouse
	if len(f.out) == 0 {
		return 0, nil
	}
	return s.out.Write(f.out)
}

// rest leaves the cursor at a place. That is often just behind the last thing drawn.
func (s *screen) rest(f *scratch, at image.Point) {
	if back := s.x - at.X; at.Y == s.y && back >= 0 && back <= 4 {
		f.out = append(f.out, "\b\b\b\b"[:back]...)
		s.x = at.X
		return
	}
	s.y = -1
	s.moveTo(f, at.X, at.Y)
}

func (s *screen) restore() {
	if s.entered {
		_, _ = io.WriteString(s.out, mouseOff+leaveModes) // it fails if the client has gone
	}
}

func (s *screen) drawLine(f *scratch, y int, before, after string) {
	// What the lines have in common at their start is parsed once.
	same, p := sharedStart(before, after), pen{}
	f.new = parse(f.new[:0], after[:same], 0, &p, s.width)
	first, oldPen := len(f.new), p
	f.old = parse(append(f.old[:0], f.new...), before, same, &oldPen, s.width)
	f.new = parse(f.new, after, same, &p, s.width)
	for len(f.new) > 0 && f.new[len(f.new)-1] == blank {
		f.new = f.new[:len(f.new)-1]
	}
	old, erased := f.old, false
	// Terminals disagree on the width of some characters, so one that comes or goes
	// may touch columns that we cannot name. Start such a line afresh.
	if foreignChange(first, old, f.new, before, after) {
		s.erase(f, 0, y)
		first, old, erased = 0, nil, true
	}
	for x := first; x < len(f.new); x++ {
		switch c := f.new[x]; {
		case c.char == 0:
			if erased && c.size > 0 {
				s.putForeign(f, x, y, after[c.at:][:c.size])
			}
		case c != cellAt(old, x):
			s.moveTo(f, x, y)
			f.out = append(s.pen.change(f.out, c.pen), c.char)
			if s.x++; s.x == s.width {
				s.y = -1
			}
		}
	}
	for x := len(f.new); x < len(old); x++ {
		if old[x] != blank {
			s.erase(f, x, y)
			break
		}
	}
}

// sharedStart returns a length up to which two lines are the same, plain ASCII,
// and between escape sequences.
func sharedStart(a, b string) (n int) {
	for i := 0; i < len(a) && i < len(b) && a[i] == b[i] && a[i] <= '~'; i++ {
		if a[i] == ansi.ESC && i > n && strings.HasPrefix(a[i:], "\x1b[") {
			n = i
		}
	}
	return n
}

func cellAt(line []cell, x int) cell {
	if x < len(line) {
		return line[x]
	}
	return blank
}

// foreignChange reports whether the lines differ in any character that is not ASCII.
func foreignChange(first int, old, now []cell, before, after string) bool {
	for x := first; x < max(len(old), len(now)); x++ {
		a, b := cellAt(old, x), cellAt(now, x)
		if (a.char == 0 || b.char == 0) &&
			(a.char != b.char || a.pen != b.pen || before[a.at:][:a.size] != after[b.at:][:b.size]) {
			return true
		}
	}
	return false
}

// putForeign lets a run of such characters flow at the terminal's own widths,
// and then forgets the cursor, so that whatever follows is placed exactly.
func (s *screen) putForeign(f *scratch, x, y int, text string) {
	if x == 0 || f.new[x-1].char != 0 {
		s.moveTo(f, x, y)
	}
	f.out, s.y = append(s.pen.change(f.out, f.new[x].pen), text...), -1
}

func (s *screen) erase(f *scratch, x, y int) {
	s.moveTo(f, x, y)
	f.out = append(s.pen.change(f.out, pen{}), eraseRight...)
}

func (s *screen) moveTo(f *scratch, x, y int) {
	gap := x - s.x
	switch {
	case y != s.y || gap < 0:
		f.out = strconv.AppendInt(append(f.out, "\x1b["...), int64(y+1), 10)
		f.out = append(strconv.AppendInt(append(f.out, ';'), int64(x+1), 10), 'H')
	case gap == 0:
	case gap == 1 && cellAt(f.new, s.x).pen == s.pen && cellAt(f.new, s.x).char != 0:
		f.out = append(f.out, cellAt(f.new, s.x).char)
	default:
		f.out = append(strconv.AppendInt(append(f.out, "\x1b["...), int64(gap), 10), 'C')
	}
	s.x, s.y = x, y
}
