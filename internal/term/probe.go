package term

import (
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// questions go out with the first frame, which erases their traces and does not wait for the answers.
//
// The first asks for the background colour, and many terminals ignore it. The second
// prints a box glyph and asks where that left the cursor. It uses row 2, since an
// answer about row 1 looks like a function key. Without UTF-8 this glyph's bytes print
// as two characters, whereas those of most box glyphs print as one and would pass.
const questions = ansi.RequestBackgroundColor + "\x1b[2;1H┼" + ansi.RequestCursorPositionReport

// answerWait is how long after asking an answer is still expected when the screen ends.
const answerWait = 2 * time.Second

// probe learns a terminal's Abilities from its answers to the questions.
type probe struct {
	abilities Abilities
	fewGlyphs bool
	askedAt   time.Time

	settle  sync.Once
	settled chan struct{} // closed when no more answers can come
}

func newProbe(t Terminal) *probe {
	return &probe{
		abilities: abilitiesOf(t.Name, t.Env),
		fewGlyphs: hasFewGlyphs(t.Name),
		askedAt:   time.Now(),
		settled:   make(chan struct{}),
	}
}

// readAnswers replaces each answer among some input with the Abilities that follow from it.
// It is called on the reader's goroutine, which goes on after the program has ended.
func (p *probe) readAnswers(input []tea.Msg) {
	for i, msg := range input {
		switch answer := msg.(type) {
		case tea.BackgroundColorMsg:
			p.abilities.Light = !answer.IsDark()
			input[i] = p.abilities
		case tea.CursorPositionMsg:
			if !p.abilities.GlyphsChosen {
				p.abilities.Unicode = answer.X == 1 && !p.fewGlyphs
			}
			input[i] = p.abilities
			p.expectNoMore() // Terminals answer in order, and this was the last question.
		}
	}
}

func (p *probe) expectNoMore() { p.settle.Do(func() { close(p.settled) }) }

// awaitAnswers keeps the session open for answers that are on their way. They
// would otherwise be typed at the player's prompt.
func (p *probe) awaitAnswers() {
	timeout := time.NewTimer(time.Until(p.askedAt.Add(answerWait)))
	defer timeout.Stop()
	select {
	case <-p.settled:
	case <-timeout.C:
	}
}
