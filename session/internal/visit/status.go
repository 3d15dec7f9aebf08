package visit

import (
	"strings"
	"time"

	"play.example/warren/internal/term"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

// tipTime is how long a tip holds the status line.
const tipTime = 5 * time.Second

// Status is what the visit has to say above any screen's footer.
type Status struct {
	// Prompt is the question that has the keyboard, if any.
	Prompt ui.Prompt
	// Notice stands in the status line until the next key.
	Notice string

	clock          *Clock
	tip            string
	tipUntil       time.Time
	aside          string // follows the tip, so that the key which brought it can have a tip of its own
	toldOfCapsLock bool
	toldOfZQSD     bool
	signals        []term.Signal
}

// NewStatus returns a Status with nothing to say.
func NewStatus(clock *Clock) *Status { return &Status{clock: clock} }

// Confirm asks a question, and calls yes if the player agrees.
func (s *Status) Confirm(question string, yes func()) { s.Prompt = ui.NewConfirmation(question, yes) }

// Ask puts a question whose answer goes to submit.
func (s *Status) Ask(label, value string, submit func(string) error) *ui.Entry {
	entry := ui.NewEntry(label, value, submit)
	s.Prompt = entry
	return entry
}

// Report shows an error, if there is one, until the next key.
func (s *Status) Report(err error) {
	if err != nil {
		s.Notice = text.Sentence(err.Error())
	}
}

// Tell reports an error, or else shows any words that say what has been done.
func (s *Status) Tell(err error, done string) {
	s.Report(err)
	if err == nil && done != "" {
		s.ShowTip(done)
	}
}

// ShowTip shows advice for a few seconds, whatever keys follow.
func (s *Status) ShowTip(words string) {
	s.tip = words
	s.tipUntil = s.clock.Now.Add(tipTime)
}

// ExplainCapital says what a direction does as a capital letter, the first time that the player types one.
func (s *Status) ExplainCapital(direction ui.Input, does string) {
	if direction.Capital && !s.toldOfCapsLock {
		s.toldOfCapsLock = true
		s.ShowTip("Capitals " + does + ". Is Caps Lock on?")
	}
}

// Refresh ends a tip that has had its time.
func (s *Status) Refresh() {
	if s.clock.Now.Before(s.tipUntil) {
		s.clock.WakeAt(s.tipUntil)
	} else {
		s.tip = ""
		s.aside = ""
	}
}

// Tip returns the advice to show, if any.
func (s *Status) Tip() string { return strings.TrimSpace(s.tip + " " + s.aside) }

// Copy asks for a text to be put on the clipboard. A terminal does not say whether it did, and a page says so itself.
func (s *Status) Copy(p *Player, text string) {
	s.signals = append(s.signals, term.Copy{Text: text})
	if !p.InBrowser() {
		s.ShowTip("Sent to your clipboard. If it is not there, hold Shift (or Fn) and drag.")
	}
}

// Ring rings the terminal's bell, unless the player has turned that off.
func (s *Status) Ring(p *Player) {
	if !p.Prefers(Quiet) {
		s.signals = append(s.signals, term.Bell{})
	}
}

// TakeSignals returns what the terminal is to do besides showing the next frame.
func (s *Status) TakeSignals() []term.Signal {
	signals := s.signals
	s.signals = nil
	return signals
}
