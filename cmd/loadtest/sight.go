package main

import (
	"image"
	"unicode/utf8"
)

// A sight is what one read from the server shows: mostly a frame, but it may be several, or part of a large one.
type sight struct {
	text    []byte      // in which to look for markers
	ended   int         // how much of the text is known to be of frames that have ended
	cursor  image.Point // it rests on the player's own cell
	letters []letter    // those drawn that could stand for a rival
}

type letter struct {
	glyph byte
	place image.Point
}

// noteGlyph keeps a character if it is the letter of a seat.
func (s *sight) noteGlyph(glyph rune, place image.Point) {
	if glyph >= firstLetter && glyph < firstLetter+tableSize {
		s.letters = append(s.letters, letter{glyph: byte(glyph), place: place})
	}
}

// terminalReader follows the cursor through the few sequences that internal/term/brush.go writes.
// That costs far less than emulating a terminal, which matters since the clients share the server's cores.
type terminalReader struct {
	sight

	inside  sequencePart
	numbers [2]int // the first two of a control sequence
	number  int    // the index of the one being read
}

type sequencePart uint8

const (
	noSequence sequencePart = iota
	afterEscape
	controlSequence // after ESC [
	systemCommand   // after ESC ]
)

const escape = '\x1b'

// read returns what the next output shows. The sight is good until the next call.
func (t *terminalReader) read(output []byte) sight {
	t.text = output
	t.ended = 0
	t.letters = t.letters[:0]
	for i, b := range output {
		row := t.cursor.Y
		switch {
		case b == escape:
			t.inside = afterEscape
		case t.inside == noSequence:
			t.readText(b)
		case t.inside == controlSequence:
			t.readControl(b)
		case t.inside == afterEscape && b == '[':
			t.inside = controlSequence
			t.numbers = [2]int{}
			t.number = 0
		case t.inside == afterEscape && b == ']':
			t.inside = systemCommand
		case t.inside == afterEscape || b == '\a':
			t.inside = noSequence
		}
		if t.cursor.Y < row { // A frame is painted downwards.
			t.ended = i + 1
		}
	}
	return t.sight
}

// readText takes every character for one column. After any that may be wider, the server places the cursor afresh.
func (t *terminalReader) readText(b byte) {
	switch {
	case b == '\b':
		t.cursor.X--
	case b >= ' ' && utf8.RuneStart(b):
		t.noteGlyph(rune(b), t.cursor)
		t.cursor.X++
	}
}

func (t *terminalReader) readControl(b byte) {
	const firstFinalByte = '@'
	switch {
	case b == ';':
		t.number++
	case b >= '0' && b <= '9' && t.number < len(t.numbers):
		t.numbers[t.number] = 10*t.numbers[t.number] + int(b-'0')
	case b >= firstFinalByte:
		t.move(b, max(1, t.numbers[0]), max(1, t.numbers[1]))
		t.inside = noSequence
	}
}

func (t *terminalReader) move(command byte, first, second int) {
	switch command {
	case 'H':
		t.cursor = image.Pt(second-1, first-1)
	case 'B':
		t.cursor.Y += first
	case 'C':
		t.cursor.X += first
	}
}
