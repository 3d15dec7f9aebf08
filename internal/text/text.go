// Package text makes what players type safe to show to other players, and formats times and other figures.
//
// Invariant: its results are valid UTF-8 on one line, with no control, escape,
// or direction characters. An invisible character stays only where it changes
// the shape of a visible one.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// maxMarks stops stacks of accents from spilling over other lines.
const maxMarks = 4

// maxJoiners is enough for the emoji of a family of four. There is a limit
// because a terminal that cannot join emoji draws every part.
const maxJoiners = 3

const (
	nonJoiner    = '\u200C' // Persian spelling needs it
	joiner       = '\u200D' // it binds the parts of an emoji, and some Indic letters
	emojiStyle   = '\uFE0F' // it makes the symbol before it an emoji
	blankBraille = '\u2800' // it looks like a space, but Unicode does not count it as one
)

// Clean drops what is unsafe or invisible, and collapses spaces.
func Clean(s string) string {
	var c cleaner
	for _, r := range s {
		c.add(r)
	}
	return c.out.String()
}

// cleaner builds the result of Clean. A base is a character that takes up room.
// A mark, such as an accent, takes up none and is drawn on the base before it.
type cleaner struct {
	out       strings.Builder
	marksLeft int  // how many more marks the last base may carry
	joiners   int  // how many joiners the last emoji or letter holds
	spaceDue  bool // a space is written only once a base follows it
	joinerDue bool // the same goes for a joiner
}

func (c *cleaner) add(r rune) {
	switch {
	case unicode.IsSpace(r):
		c.addSpace()
	case r == joiner:
		c.joinerDue = c.marksLeft > 0
	case r == nonJoiner:
		c.addMark(r)
		c.marksLeft = 0
	case r == emojiStyle:
		if followsBase := c.marksLeft == maxMarks; followsBase {
			c.addMark(r)
		}
	case isInvisible(r):
		return
	case unicode.IsMark(r) || ansi.StringWidth(string(r)) == 0:
		c.addMark(r)
	default:
		c.addBase(r)
	}
}

func (c *cleaner) addSpace() {
	c.spaceDue = c.out.Len() > 0
	c.joinerDue = false
	c.marksLeft = 0
}

func (c *cleaner) addMark(r rune) {
	if c.marksLeft > 0 {
		c.out.WriteRune(r)
		c.marksLeft--
	}
}

func (c *cleaner) addBase(r rune) {
	if c.spaceDue {
		c.out.WriteByte(' ')
	}

	joins := c.joinerDue && r > unicode.MaxASCII && c.joiners < maxJoiners
	isModifier := unicode.Is(unicode.Sk, r) // such as a skin tone, which is part of the emoji before it
	if joins {
		c.out.WriteRune(joiner)
		c.joiners++
	} else if !isModifier {
		c.joiners = 0
	}

	c.out.WriteRune(r)
	c.marksLeft = maxMarks
	c.spaceDue = false
	c.joinerDue = false
}

func isInvisible(r rune) bool {
	if r == utf8.RuneError || r == blankBraille || !unicode.IsGraphic(r) {
		return true
	}
	return unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

// Sentence makes an error's words stand alone.
func Sentence(s string) string {
	if s == "" || s[0] < 'a' || s[0] > 'z' {
		return s
	}
	s = strings.ToUpper(s[:1]) + s[1:]
	if strings.Contains(s, ": ") {
		return s // it may end in a command, which a full stop would spoil
	}
	return s + "."
}
