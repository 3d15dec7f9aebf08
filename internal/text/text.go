// Package text makes what players type safe to show to other players.
//
// Invariant: its results are valid UTF-8 on one line, with no control, escape,
// or direction characters. What is unseen stays only where it shapes a character
// that takes up room.
package text

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// NameWidth is the most columns that a name takes.
const NameWidth = 16

// maxMarks stops stacks of accents from spilling over other lines.
const maxMarks = 4

// maxJoiners is enough for a family of four. A terminal that cannot join emoji draws every part.
const maxJoiners = 3

const (
	nonJoiner  = '\u200C' // Persian spelling needs it
	joiner     = '\u200D' // it binds the parts of an emoji, and some Indic letters
	emojiStyle = '\uFE0F' // it makes the symbol before it an emoji
)

// Clean drops what is unsafe or unseen, and collapses spaces.
func Clean(s string) string {
	var out strings.Builder
	marks := maxMarks // on the last character; at the limit where there is none to carry them
	gap := false      // a space is due before the next character
	joined := false   // a joiner is, unless a space comes first
	joiners := 0      // in the last character
	for _, r := range s {
		switch {
		case unicode.IsSpace(r):
			marks = maxMarks
			gap = out.Len() > 0
			joined = false
		case r == joiner:
			joined = marks < maxMarks
		case r == nonJoiner:
			if marks < maxMarks {
				out.WriteRune(r)
				marks = maxMarks
			}
		case r == emojiStyle:
			if marks == 0 {
				out.WriteRune(r)
				marks++
			}
		case invisible(r):
			continue
		case unicode.IsMark(r) || ansi.StringWidth(string(r)) == 0:
			marks++
			if marks <= maxMarks {
				out.WriteRune(r)
			}
		default:
			if gap {
				out.WriteByte(' ')
			}
			if joined && r > unicode.MaxASCII && joiners < maxJoiners {
				out.WriteRune(joiner)
				joiners++
			} else if !unicode.Is(unicode.Sk, r) { // a skin tone is part of the emoji before it
				joiners = 0
			}
			out.WriteRune(r)
			marks = 0
			gap = false
			joined = false
		}
	}
	return out.String()
}

func invisible(r rune) bool {
	const blankBraille = '\u2800'
	return r == utf8.RuneError || r == blankBraille || !unicode.IsGraphic(r) ||
		unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

// Name cleans s and cuts it to NameWidth. It drops the characters that mark
// guests, bots and the viewer, so nobody can pose as one. It may return "".
//
// It also drops what binds emoji: that is unseen, so two names could look the
// same. A player's stored ID comes from this result, so it must not change.
func Name(s string) string {
	s = strings.NewReplacer(string(joiner), "", string(emojiStyle), "").Replace(s)
	s = strings.Map(func(r rune) rune {
		if strings.ContainsRune("~[]@", r) {
			return -1
		}
		return r
	}, norm.NFKC.String(Clean(s)))
	return strings.TrimSpace(ansi.Truncate(Clean(s), NameWidth, ""))
}

// Numbered returns name with n on its end, within NameWidth.
func Numbered(name string, n int) string {
	suffix := fmt.Sprint(n)
	return ansi.Truncate(name, NameWidth-len(suffix), "") + suffix
}

// Fold returns the form in which two names are compared.
func Fold(name string) string {
	return cases.Fold().String(norm.NFKC.String(strings.ReplaceAll(name, "\u200C", "")))
}

// Time spells a result, such as 9.40s or 2:05.31.
func Time(d time.Duration) string {
	cs := int(d / (10 * time.Millisecond))
	if d < time.Minute {
		return fmt.Sprintf("%d.%02ds", cs/100, cs%100)
	}
	return fmt.Sprintf("%s.%02d", Clock(d), cs%100)
}

// Clock spells a running time in whole seconds, such as 0:09 or 1:02:03.
func Clock(d time.Duration) string {
	s := int(d / time.Second)
	if d < time.Hour {
		return fmt.Sprintf("%d:%02d", s/60, s%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
}
