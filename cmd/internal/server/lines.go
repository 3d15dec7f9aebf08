package server

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"
	xterm "golang.org/x/term"
)

const maxLine = 256

// lineReader returns a function that reads the next line, typed or pasted.
func lineReader(v *visit) func() (string, error) {
	if _, _, terminal := v.Pty(); terminal {
		return editedLines(&v.channel.input, v.out)
	}
	return pipedLines(&v.channel.input)
}

// editedLines edits and echoes for a client with a terminal, which has left that to us.
func editedLines(in io.Reader, echo io.Writer) func() (string, error) {
	editor := xterm.NewTerminal(struct {
		io.Reader
		io.Writer
	}{Reader: in, Writer: echo}, "")

	return func() (string, error) {
		line, err := editor.ReadLine()
		if errors.Is(err, xterm.ErrPasteIndicator) { // which comes with a good line
			return line, nil
		}
		return line, err
	}
}

var pasteMarks = strings.NewReplacer(ansi.BracketedPasteStart, "", ansi.BracketedPasteEnd, "")

// pipedLines reads lines that end in CR, LF or the end of the input.
func pipedLines(in io.Reader) func() (string, error) {
	buffered := bufio.NewReaderSize(in, maxLine)

	return func() (string, error) {
		var line []byte
		b, err := buffered.ReadByte()
		for ; err == nil && b != '\n' && b != '\r'; b, err = buffered.ReadByte() {
			if len(line) <= maxLine {
				line = append(line, b)
			}
		}
		switch {
		case len(line) > maxLine:
			return "(too long)", nil // which is no move in any game
		case len(line) > 0:
			return pasteMarks.Replace(string(line)), nil
		}
		return "", err
	}
}
