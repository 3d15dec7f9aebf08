package term

import (
	"image"
	"io"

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

// screen is the Display of a terminal.
type screen struct {
	size  image.Point
	shown frame.Saved
	brush brush

	entered  bool // the alternate screen is on
	modesSet bool
	painted  bool // the terminal is known to show the saved frame
	mouse    mouseMode
}

// Resize leaves the terminal's contents unknown, since terminals reflow them as they like.
func (s *screen) Resize(size image.Point) {
	s.size = size
	s.painted = false
}

// Forget makes the next frame set the terminal up and paint all of it, as if it had been reset.
func (s *screen) Forget() {
	s.painted = false
	s.modesSet = false
	s.mouse = noMouse
}

func (s *screen) Shown() *frame.Saved {
	if !s.painted {
		return nil
	}
	return &s.shown
}

func (s *screen) AppendFrame(out []byte, f *frame.Frame) []byte {
	return s.brush.paint(s.prepare(out, f), &s.shown, f)
}

func (*screen) AppendSignal(out []byte, signal Signal) []byte { return append(out, signal.String()...) }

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

func (s *screen) restore(out io.Writer) {
	if s.entered {
		_, _ = io.WriteString(out, mouseSwitches[noMouse]+leaveModes) // it fails if the client has gone
	}
}
