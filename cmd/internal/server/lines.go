package server

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"
	xterm "golang.org/x/term"
)

const maxLine = 256 // bytes

// lineReader returns a function that reads the next line, typed or pasted.
func lineReader(v *visit) func() (string, error) {
	if v.hasTerminal() {
		return editedLines(v.request.Console, v.out)
	}
	return pipedLines(v.request.Console)
}

// editedLines edits and echoes for a client with a terminal, which leaves both to the server.
func editedLines(in io.Reader, echo io.Writer) func() (string, error) {
	editor := xterm.NewTerminal(struct {
		io.Reader
		io.Writer
	}{Reader: in, Writer: echo}, "")

	return func() (string, error) {
		line, err := editor.ReadLine()
		// This error only says that the line was pasted. The line itself is good.
		if errors.Is(err, xterm.ErrPasteIndicator) {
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
		line, err := readRawLine(buffered)
		switch {
		case len(line) > maxLine:
			// No game takes this for a move, so the player is told how to type one.
			return "(too long)", nil
		case len(line) > 0:
			return pasteMarks.Replace(string(line)), nil
		default:
			return "", err
		}
	}
}

// readRawLine reads a whole line, but keeps only enough of it to show that it is longer than maxLine.
func readRawLine(in io.ByteReader) ([]byte, error) {
	var line []byte
	for {
		b, err := in.ReadByte()
		if err != nil || b == '\n' || b == '\r' {
			return line, err
		}
		if len(line) <= maxLine {
			line = append(line, b)
		}
	}
}
