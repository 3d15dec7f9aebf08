package text

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

var typedNames = []struct {
	typed string
	want  string
}{
	{typed: "alice", want: "alice"},
	{typed: "  Ana   María ", want: "Ana María"},
	{typed: "迷路の達人迷路の達人", want: "迷路の達人迷路の"},
	{typed: "नमस्ते", want: "नमस्ते"},
	{typed: "น้ำ", want: "น้ำ"},
	{typed: "\x1b[31mred", want: "31mred"},
	{typed: "a\u202Eb\u2066c", want: "abc"},
	{typed: "a\r\nb", want: "a b"},
	{typed: "\u3164\u200B\u0301", want: ""},
	{typed: "\x9b2J\xff", want: "2J"},
	{typed: "~ben", want: "ben"},
	{typed: "～ben", want: "ben"},
	{typed: "x [bot]", want: "x bot"},
	{typed: "می\u200Cرود", want: "می\u200Cرود"},
	{typed: "z" + strings.Repeat("\u0316", 50), want: "z\u0316\u0316\u0316\u0316"},
}

func TestNamesKeepAnyScriptAndLoseWhatIsUnsafe(t *testing.T) {
	for _, test := range typedNames {
		if got := Name(test.typed); got != test.want {
			t.Errorf("Name(%q) = %q; want %q", test.typed, got, test.want)
		}
	}
}

func TestANameHasNoJoiners(t *testing.T) {
	if got := Name("❤\uFE0F👩\u200D🚀"); got != "❤👩🚀" {
		t.Errorf("got %+q", got)
	}
}

func TestNamesCompareWithoutCase(t *testing.T) {
	if Fold("STRASSE") != Fold("straße") {
		t.Errorf("%q differs from %q", Fold("STRASSE"), Fold("straße"))
	}
}

func TestNamesCompareWithoutNonJoiners(t *testing.T) {
	if Fold("a\u200Cb") != Fold("AB") {
		t.Errorf("%+q differs from %+q", Fold("a\u200Cb"), Fold("AB"))
	}
}

func TestNamesCompareInANormalForm(t *testing.T) {
	for typed, respelt := range map[string]string{"น้ำ": "น้\u0E4D\u0E32", "Zoë": "Zoe\u0308", "ａｎａ": "ana"} {
		if Fold(typed) != Fold(respelt) {
			t.Errorf("%+q differs from %+q", Fold(typed), Fold(respelt))
		}
	}
}

func TestANumberReplacesTheEndOfAFullName(t *testing.T) {
	got := Numbered("abcdefghijklmnop", 12)
	if want := "abcdefghijklmn12"; got != want {
		t.Errorf("got %q; want %q", got, want)
	}
}

func FuzzName(f *testing.F) {
	for _, test := range typedNames {
		f.Add(test.typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		wantSafe(t, Clean(typed))

		name := Name(typed)
		wantSafe(t, name)
		if ansi.StringWidth(name) > NameWidth {
			t.Errorf("the name %q is too wide", name)
		}
		if len(name) > 400 {
			t.Errorf("the name %q has %d bytes", name, len(name))
		}
		if strings.ContainsAny(name, "~[]@") {
			t.Errorf("the name %q could pose as a guest, a bot or the viewer", name)
		}
	})
}

func wantSafe(t *testing.T, s string) {
	t.Helper()
	if !utf8.ValidString(s) {
		t.Errorf("%q is not UTF-8", s)
	}
	if strings.ContainsFunc(s, isControlOrLineBreak) {
		t.Errorf("%q has a control character or a line break", s)
	}
	if s != strings.TrimSpace(s) {
		t.Errorf("%q begins or ends with a space", s)
	}
	if s != "" && ansi.StringWidth(s) == 0 {
		t.Errorf("%q is invisible", s)
	}
}

func isControlOrLineBreak(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
