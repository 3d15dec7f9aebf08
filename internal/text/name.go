package text

import (
	"strconv"
	"strings"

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
// It also drops what binds emoji: that is invisible, so two names could look the
// same. A player's stored ID comes from this result, so it must not change.
func Name(s string) string {
	s = strings.NewReplacer(string(joiner), "", string(emojiStyle), "").Replace(s)
	s = Clean(s)
	s = norm.NFKC.String(s) // this turns a full-width "～" into "~", which goes next
	s = strings.Map(dropRoleSign, s)
	s = Clean(s) // the last two steps may have left spaces in a row, or a mark without a base
	s = ansi.Truncate(s, NameWidth, "")
	return strings.TrimSpace(s)
}

func dropRoleSign(r rune) rune {
	if strings.ContainsRune(roleSigns, r) {
		return -1
	}
	return r
}

// Numbered returns name with n on its end, within NameWidth.
func Numbered(name string, n int) string {
	suffix := strconv.Itoa(n)
	return ansi.Truncate(name, NameWidth-len(suffix), "") + suffix
}

// Fold returns the form in which two names are compared.
func Fold(name string) string {
	name = strings.ReplaceAll(name, string(nonJoiner), "")
	name = norm.NFKC.String(name)
	return cases.Fold().String(name)
}
