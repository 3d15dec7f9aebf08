package term

import (
	"image"
	"io"
	"sync"

	"play.example/warren/internal/frame"
)

const (
	altScreen = "\x1b[?1049h"
	// No cursor, no wrapping at the last column, and marked pastes.
	drawModes = "\x1b[?25l\x1b[?7l\x1b[?2004h"
	// The erase is for a terminal with no alternate screen, where the backdrop would stay.
	leaveModes = "\x1b[m\x1b[2J\x1b[H\x1b[?2004l\x1b[?7h\x1b[?1049l\x1b[?25h"
)

// mouseMode is what a terminal reports of the mouse.
type mouseMode uint8

const (
	noMouse mouseMode = iota
	clicksOnly
	clicksAndMotion
)

// mouseSwitches has the bytes that enter each mode from any other. Motion is turned off
// before clicks are turned on, because xterm stops all reports when either is turned off.
var mouseSwitches = [...]string{
	noMouse:         "\x1b[?1003l\x1b[?1006l\x1b[?1000l",
	clicksOnly:      "\x1b[?1003l\x1b[?1000h\x1b[?1006h",
	clicksAndMotion: "\x1b[?1000h\x1b[?1003h\x1b[?1006h",
}

func mouseModeOf(f *frame.Frame) mouseMode {
	if _, tracks := f.TrackedZone(); tracks {
		return clicksAndMotion
	}
	if f.TakesClicks() {
		return clicksOnly
	}
	return noMouse
}

// screen brings a terminal from one frame to the next.
type screen struct {
	out   io.Writer
	size  image.Point
	shown frame.Saved
	brush brush

	entered  bool // the alternate screen is on
	modesSet bool
	painted  bool // the terminal is known to show the saved frame
	mouse    mouseMode
}

// Output buffers are shared, since a first screen needs a large one and a step does not.
var buffers = sync.Pool{New: func() any { return new([]byte) }}

// resize leaves the terminal's contents unknown, since terminals reflow them as they like.
func (s *screen) resize(size image.Point) {
	s.size = size
	s.painted = false
}

// forget makes the next frame set the terminal up and paint all of it, as if it had been reset.
func (s *screen) forget() {
	s.painted = false
	s.modesSet = false
	s.mouse = noMouse
}

// compose returns the bytes that turn the last frame into f. They must be given to write.
func (s *screen) compose(f *frame.Frame) *[]byte {
	update := buffers.Get().(*[]byte)
	out := s.prepare((*update)[:0], f)

	before := s.shown.Frame(s.size)
	defer before.Release()
	*update = s.brush.paint(out, before, f)
	s.shown.Keep(f)
	return update
}

// write sends what compose made, if that is anything.
func (s *screen) write(update *[]byte) (int, error) {
	defer buffers.Put(update)
	if len(*update) == 0 {
		return 0, nil
	}
	return s.out.Write(*update)
}

// prepare appends whatever must precede the cells.
func (s *screen) prepare(out []byte, f *frame.Frame) []byte {
	if !s.entered {
		out = append(out, altScreen+questions...)
		s.entered = true
	}
	if !s.modesSet {
		out = append(out, drawModes...)
		s.modesSet = true
	}
	if backdrop := f.Backdrop().Pen(); !s.painted || backdrop != s.brush.backdrop {
		s.brush = brush{backdrop: backdrop}
		out = s.brush.wipe(out, s.size)
		s.shown = frame.Saved{}
		s.painted = true
	}

	if mouse := mouseModeOf(f); mouse != s.mouse {
		out = append(out, mouseSwitches[mouse]...)
		s.mouse = mouse
	}
	return out
}

func (s *screen) restore() {
	if s.entered {
		_, _ = io.WriteString(s.out, mouseSwitches[noMouse]+leaveModes) // it fails if the client has gone
	}
}
