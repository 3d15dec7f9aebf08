package stage

import (
	"fmt"
	"time"

	"play.example/warren/internal/frame"
)

// pageTime is how long each page of a long list stays up.
const pageTime = 8 * time.Second

// turnPages counts the turns so far, and asks to be woken for the next if there is a page to turn to.
func (s *Screen) turnPages() {
	clock := s.visit.Clock
	s.turns = int(clock.Now.Sub(s.phaseBegan) / pageTime)

	wakesEachSecond := s.lost == nil && s.running()
	if !wakesEachSecond && s.hasPages() {
		clock.WakeAt(s.phaseBegan.Add(time.Duration(s.turns+1) * pageTime))
	}
}

// hasPages reports whether the screen has more than one page. Only drawing finds
// that out, so a copy of the screen is drawn where nothing shows.
func (s *Screen) hasPages() bool {
	var found bool
	rehearsal := *s
	rehearsal.onPages = func() { found = true }

	window := s.visit.Display.Window
	rehearsal.Draw(new(frame.Frame).Area().Part(0, 0, window.X, window.Y))
	return found
}

// pageOf returns the page that shows after some turns. Whatever has pages must choose one with it.
func (s *Screen) pageOf(turns, pages int) int {
	if pages > 1 && s.onPages != nil {
		s.onPages()
	}
	return turns % pages
}

// withPage adds the number of a page to a heading, if there are several.
func withPage(heading string, page, pages int) string {
	if pages == 1 {
		return heading
	}
	return fmt.Sprintf("%s (%d/%d)", heading, page+1, pages)
}
