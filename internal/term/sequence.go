package term

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// maxSequence is where a sequence that never ends is cut.
const maxSequence = 256

// sequenceLength returns the length of the character or escape sequence that
// data begins with, or 0 if it may not be whole yet. Ctrl-C always cuts a
// sequence short, so none can swallow it.
func sequenceLength(data []byte) int {
	if data[0] != ansi.ESC {
		return characterLength(data)
	}
	if len(data) == 1 {
		return 0
	}

	switch {
	case data[1] == ansi.ETX:
		return 1
	case startsWithTwoEscapes(data):
		return doubleEscapeLength(data)
	case opensString(data):
		return stringLength(data)
	case opensControl(data):
		return controlLength(data)
	}
	return withEscape(characterLength(data[1:])) // a key with Alt
}

// withEscape adds a leading ESC to a length, unless that is not known yet.
func withEscape(length int) int {
	if length == 0 {
		return 0
	}
	return 1 + length
}

func characterLength(data []byte) int {
	if !utf8.FullRune(data) {
		return 0
	}
	_, length := utf8.DecodeRune(data)
	return length
}

func startsWithTwoEscapes(data []byte) bool {
	return len(data) > 1 && data[0] == ansi.ESC && data[1] == ansi.ESC
}

// opensControl reports whether data begins as arrows, function keys and the mouse do.
func opensControl(data []byte) bool {
	return len(data) > 1 && data[0] == ansi.ESC && (data[1] == '[' || data[1] == 'O')
}

// opensString reports whether data begins as a terminal's longer replies do.
func opensString(data []byte) bool {
	return len(data) > 1 && data[0] == ansi.ESC && strings.IndexByte("]P_^X", data[1]) >= 0
}

// isTail reports whether data goes on from an ESC that came earlier. The brackets and the
// backslash are keys on no screen. A capital O is one, so it counts only if more came with it.
func isTail(data []byte) bool {
	return strings.IndexByte(`[]\`, data[0]) >= 0 || data[0] == 'O' && len(data) > 1
}

func doubleEscapeLength(data []byte) int {
	if len(data) == 2 {
		return 0
	}
	if !opensControl(data[1:]) {
		return 1
	}
	return withEscape(controlLength(data[1:]))
}

// stringLength ends a string at BEL or before any other control. Its usual
// terminator, ESC \, then comes as a sequence of its own.
func stringLength(data []byte) int {
	for i := 2; i < len(data); i++ {
		if data[i] == ansi.BEL {
			return i + 1
		}
		if data[i] < ' ' || i == maxSequence {
			return i
		}
	}
	return 0
}

func controlLength(data []byte) int {
	// Two forms have a fixed length, and final bytes in the middle.
	fixed := 0
	switch string(data[1:min(3, len(data))]) {
	case "[M": // a mouse report in the old form
		fixed = 6
	case "[[": // a function key on the Linux console
		fixed = 4
	}

	for i := 2; i < len(data); i++ {
		b := data[i]
		if b < ' ' || i == maxSequence {
			return i
		}
		shiftedInRxvt := b == '$' && i <= 4
		final := b >= '@' || shiftedInRxvt
		if i+1 == fixed || fixed == 0 && final {
			return i + 1
		}
	}
	return 0
}
