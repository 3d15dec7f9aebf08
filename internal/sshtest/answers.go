package sshtest

import (
	"cmp"
	"fmt"
	"io"

	"github.com/charmbracelet/x/ansi"
)

// Behaviour is how a Terminal treats the server's questions. The zero value is a dark
// UTF-8 terminal that answers at once.
type Behaviour struct {
	// Wide reports that a box glyph took two columns, as CJK terminals do.
	Wide bool
	// Latin1 takes each byte for a character, as a terminal without UTF-8 does.
	Latin1 bool
	// Silent sends no answers. A test may send them late, from TakeAnswers.
	Silent bool
	// Background is the terminal's colour, such as "ffff/ffff/ffff".
	Background string
	// EndsWithBEL ends the answer about the background with BEL rather than ST.
	EndsWithBEL bool
}

// Behave sets the Terminal's behaviour. It must come before the first output.
func (term *Terminal) Behave(b Behaviour) {
	term.change(func() { term.behaviour = b })
}

// TakeAnswers returns the answers that a Silent terminal has held back, for the test to send.
func (term *Terminal) TakeAnswers() (answers string) {
	term.change(func() {
		answers = term.answers
		term.answers = ""
		term.behaviour.Silent = false
	})
	return answers
}

// listenForQuestions replaces the emulator's own answers, which would race with a test's keys.
func (term *Terminal) listenForQuestions() {
	const backgroundCommand, cursorReport = 11, 6

	term.emulator.RegisterOscHandler(backgroundCommand, func([]byte) bool {
		end := "\x1b\\"
		if term.behaviour.EndsWithBEL {
			end = "\a"
		}
		term.answers += "\x1b]11;rgb:" + cmp.Or(term.behaviour.Background, "0000/0000/0000") + end
		return true
	})

	term.emulator.RegisterCsiHandler('n', func(params ansi.Params) bool {
		if report, _, _ := params.Param(0, 0); report != cursorReport {
			return false
		}
		at := term.emulator.CursorPosition()
		if term.behaviour.Wide {
			at.X *= 2
		}
		term.answers += fmt.Sprintf("\x1b[%d;%dR", at.Y+1, at.X+1)
		term.offeredUnicode = at.X == 1
		return true
	})
}

// show gives output to the emulator, and answers any questions in it. The caller holds term.mu.
func (term *Terminal) show(output []byte) error {
	if term.behaviour.Latin1 {
		output = fromLatin1(output)
	}
	_, err := term.emulator.Write(output)

	if term.answers != "" && !term.behaviour.Silent {
		_, _ = io.WriteString(term.keyboard, term.answers) // it fails only if the program has ended
		term.answers = ""
	}
	return err
}

func fromLatin1(output []byte) []byte {
	characters := make([]rune, len(output))
	for i, b := range output {
		characters[i] = rune(b)
	}
	return []byte(string(characters))
}
