package visit

import "play.example/warren/internal/term"

// Copy asks the terminal to put a text on the clipboard. A terminal does not say whether it did.
func (s *Status) Copy(p *Player, text string) {
	s.signal(term.Copy{Text: text})
	if p.InBrowser() { // The page shows the text itself if the browser refuses.
		s.ShowTip("Sent to your clipboard.")
	} else {
		s.ShowTip("Sent to your clipboard. If it is not there, hold Shift (or Fn) and drag.")
	}
}

// Ring rings the terminal's bell, unless the player has turned that off.
func (s *Status) Ring(p *Player) {
	if !p.Prefers(Quiet) {
		s.signal(term.Bell{})
	}
}

func (s *Status) signal(signal term.Signal) { s.signals = append(s.signals, signal) }

// TakeSignals returns what the terminal is to do besides showing the next frame.
func (s *Status) TakeSignals() []term.Signal {
	signals := s.signals
	s.signals = nil
	return signals
}
