// Package text makes what players type safe to show to other players.
//
// Invariant: its results are valid UTF-8 on one line, with no control, escape,
// direction or invisible characters, and every character in them takes up room.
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

// Clean drops what is unsafe or unseen, and collapses spaces.
func Clean(s string) string {
	var out strings.Builder
	marks, gap := maxMarks, false
	for _, r := range s {
		switch {
		case unicode.IsSpace(r):
			marks, gap = maxMarks, out.Len() > 0
		case r == '\u200C': // Persian spelling needs the non-joiner
			if marks < maxMarks {
				out.WriteRune(r)
				marks = maxMarks
			}
		case invisible(r):
		case unicode.IsMark(r) || ansi.StringWidth(string(r)) == 0:
			if marks++; marks <= maxMarks {
				out.WriteRune(r)
			}
		default:
			if gap {
				out.WriteByte(' ')
			}
			out.WriteRune(r)
			marks, gap = 0, false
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
func Name(s string) string {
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
