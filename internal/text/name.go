package text

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// NameWidth is the most columns that a name takes.
const NameWidth = 16

// roleSigns are the characters with which screens mark guests, bots and the viewer.
const roleSigns = "~[]@"

// Name cleans s and cuts it to NameWidth. It drops the characters that mark
// guests, bots and the viewer, so nobody can pose as one. It may return "".
//
// It also drops what binds emoji: that is invisible, so two names could look the same.
func Name(s string) string {
	s = strings.NewReplacer(string(joiner), "", string(emojiStyle), "").Replace(s)
	s = strings.Map(dropRoleSign, Clean(s))
	s = Clean(s) // the last step may have left spaces in a row, or a mark without a base
	s = ansi.Truncate(s, NameWidth, "")
	return strings.TrimSpace(s)
}

// dropRoleSign also drops what would be taken for one, such as a full-width "～".
func dropRoleSign(r rune) rune {
	if strings.ContainsAny(norm.NFKC.String(string(r)), roleSigns) {
		return -1
	}
	return r
}

// ParseName is Name for a name that someone has chosen. It refuses one that it would have to cut.
func ParseName(typed string) (string, error) {
	name := Name(typed)
	switch width := ansi.StringWidth(Clean(typed)); {
	case name == "":
		return "", errors.New("a name needs a letter or two")
	case width > NameWidth:
		return "", fmt.Errorf("that takes %d columns: use at most %d", width, NameWidth)
	}
	return name, nil
}

// Numbered returns name with n on its end, within NameWidth.
func Numbered(name string, n int) string {
	suffix := strconv.Itoa(n)
	return ansi.Truncate(name, NameWidth-len(suffix), "") + suffix
}

// Fold returns the form in which two names are compared.
func Fold(name string) string {
	if isASCII(name) { // A start folds every stored name.
		return strings.ToLower(name)
	}

	name = strings.ReplaceAll(name, string(nonJoiner), "")
	name = norm.NFKC.String(name)
	return cases.Fold().String(name)
}

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r > unicode.MaxASCII })
}

// PadName fills out a name's column by its width on a terminal, which tabwriter cannot.
func PadName(name string) string {
	const columnWidth = NameWidth + 3
	return name + strings.Repeat(" ", max(1, columnWidth-ansi.StringWidth(name)))
}
