package visit

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	xterm "golang.org/x/term"
)

// maxLine is in bytes. The whole route of a maze of any named size fits.
const maxLine = 4096

// ErrIdle ends a command that has had no line for too long.
var ErrIdle = errors.New("disconnected for being idle")

// Lines returns a function that reads the next line, typed or pasted. It warns an idle player before it gives up.
func (v *Visit) Lines() (next func() (string, error)) {
	lines := v.Feed()
	timeout := v.IdleTimeout()
	notice := min(time.Minute, timeout/2)
	return func() (string, error) {
		line, err := v.receive(lines, timeout-notice)
		if !errors.Is(err, ErrIdle) {
			return line, err
		}
		_ = v.Print(fmt.Sprintf("Still there? Type a move within %.0f s to stay.\n", notice.Seconds()))
		return v.receive(lines, notice)
	}
}

// IdleTimeout returns how long a command may wait for a line.
func (v *Visit) IdleTimeout() time.Duration { return cmp.Or(v.idleTimeout, math.MaxInt64) }

// Feed returns the client's lines, and is closed after the last. It reads one ahead, so a flood must wait.
func (v *Visit) Feed() <-chan string {
	read := pipedLines(v.Console)
	if v.HasTerminal() {
		read = editedLines(v.Console, v)
	}

	lines := make(chan string)
	go func() { // A read ends when the door closes the console, if not before.
		defer close(lines)
		for line, err := read(); err == nil; line, err = read() {
			select {
			case lines <- line:
			case <-v.ctx.Done():
				return
			}
		}
	}()
	return lines
}

func (v *Visit) receive(lines <-chan string, timeout time.Duration) (string, error) {
	select {
	case line, isOpen := <-lines:
		if !isOpen {
			return "", cmp.Or(context.Cause(v.ctx), io.EOF)
		}
		return line, nil
	case <-v.ctx.Done():
		return "", context.Cause(v.ctx)
	case <-time.After(timeout):
		return "", ErrIdle
	}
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

// TooLong stands for a line that was. No game takes it for a move.
const TooLong = "(too long)"

// pipedLines reads lines that end in CR, LF, both or the end of the input.
func pipedLines(in io.Reader) func() (string, error) {
	buffered := bufio.NewReader(in)
	var lastEnd byte

	return func() (string, error) {
		line, end, err := readRawLine(buffered)
		if lastEnd == '\r' && len(line) == 0 && end == '\n' {
			line, end, err = readRawLine(buffered)
		}
		lastEnd = end

		switch {
		case len(line) > maxLine:
			return TooLong, nil
		case len(line) > 0:
			return pasteMarks.Replace(string(line)), nil
		default:
			return "", err
		}
	}
}

// readRawLine reads a whole line, but keeps only enough of it to show that it is longer than maxLine.
func readRawLine(in io.ByteReader) (line []byte, end byte, err error) {
	for {
		b, err := in.ReadByte()
		if err != nil || b == '\n' || b == '\r' {
			return line, b, err
		}
		if len(line) <= maxLine {
			line = append(line, b)
		}
	}
}
