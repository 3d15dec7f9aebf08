package visit

import "play.example/warren/internal/term"

// Copy asks for a text to be put on the clipboard. A terminal does not say whether it did, and a page says so itself.
func (s *Status) Copy(p *Player, text string) {
	s.signal(term.Copy{Text: text})
	if !p.InBrowser() {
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
