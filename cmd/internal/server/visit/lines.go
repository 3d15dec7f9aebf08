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

const maxLine = 256 // bytes

var errIdle = errors.New("disconnected for being idle")

// Lines returns a function that reads the next line, typed or pasted. It warns an idle player before it gives up.
func (v *Visit) Lines() (next func() (string, error)) {
	read := pipedLines(v.Console)
	if v.HasTerminal() {
		read = editedLines(v.Console, v)
	}
	return func() (string, error) { return v.awaitLine(read) }
}

type lineResult struct {
	line string
	err  error
}

func (v *Visit) awaitLine(read func() (string, error)) (string, error) {
	result := make(chan lineResult, 1)
	go func() { // the read ends when the door closes the console, if not before
		line, err := read()
		result <- lineResult{line: line, err: err}
	}()

	timeout := cmp.Or(v.idleTimeout, math.MaxInt64) // 0 means no limit.
	notice := min(time.Minute, timeout/2)
	line, err := receiveLine(v.ctx, result, timeout-notice)
	if !errors.Is(err, errIdle) {
		return line, err
	}

	_ = v.Print(fmt.Sprintf("Still there? Type a move within %.0f s to stay.\n", notice.Seconds()))
	return receiveLine(v.ctx, result, notice)
}

func receiveLine(ctx context.Context, result <-chan lineResult, timeout time.Duration) (string, error) {
	select {
	case read := <-result:
		return read.line, read.err
	case <-ctx.Done():
		return "", context.Cause(ctx)
	case <-time.After(timeout):
		return "", errIdle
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
