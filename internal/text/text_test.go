package text

import (
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

var names = map[string]string{
	"alice": "alice", "  Ana   María ": "Ana María", "迷路の達人迷路の達人": "迷路の達人迷路の", "नमस्ते": "नमस्ते",
	"\x1b[31mred": "31mred", "a\u202Eb\u2066c": "abc", "a\r\nb": "a b", "\u3164\u200B\u0301": "", "\x9b2J\xff": "2J",
	"~ben": "ben", "～ben": "ben", "x [bot]": "x bot", "می\u200Cرود": "می\u200Cرود",
	"z" + strings.Repeat("\u0316", 50): "z\u0316\u0316\u0316\u0316",
}

func TestNamesKeepAnyScriptAndLoseWhatIsUnsafe(t *testing.T) {
	for typed, want := range names {
		if got := Name(typed); got != want {
			t.Errorf("Name(%q) = %q; want %q", typed, got, want)
		}
	}
}

func TestNamesCompareWithoutCase(t *testing.T) {
	if Fold("STRASSE") != Fold("straße") || Fold("a\u200Cb") != Fold("AB") || Numbered("abcdefghijklmnop", 12) != "abcdefghijklmn12" {
		t.Error("names that read the same differ")
	}
}

func TestTimesGrowWithoutSticking(t *testing.T) {
	for d, want := range map[time.Duration]string{9409 * time.Millisecond: "9.40s", 125310 * time.Millisecond: "2:05.31", 3723 * time.Second: "1:02:03.00"} {
		if got := Time(d); got != want {
			t.Errorf("Time(%v) = %s", d, got)
		}
	}
}

func FuzzName(f *testing.F) {
	for typed := range names {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		name := Name(typed)
		for _, s := range []string{name, Clean(typed)} {
			unsafe := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) }
			if !utf8.ValidString(s) || strings.ContainsFunc(s, unsafe) || s != strings.TrimSpace(s) || s != "" && ansi.StringWidth(s) == 0 {
				t.Fatalf("%q became %q", typed, s)
			}
		}
		if ansi.StringWidth(name) > NameWidth || len(name) > 400 || strings.ContainsAny(name, "~[]@") {
			t.Fatalf("%q became the name %q", typed, name)
		}
	})
}

func TestEmojiStayWhole(t *testing.T) {
	for _, emoji := range []string{"👩🏽\u200D🚀", "👨\u200D👩\u200D👧\u200D👦", "❤\uFE0F", "🏳\uFE0F\u200D🌈", "1\uFE0F\u20E3", "🇳🇿"} {
		if got := Clean(emoji); got != emoji {
			t.Errorf("%+q became %+q", emoji, got)
		}
	}
}

func TestJoinersThatBindNothingOrTooMuchAreDropped(t *testing.T) {
	for typed, want := range map[string]string{
		"\u200Da\u200Db\u200D \uFE0Fc": "ab c",
		strings.Repeat("🐇\u200D", 5):   "🐇\u200D🐇\u200D🐇\u200D🐇🐇",
	} {
		if got := Clean(typed); got != want {
			t.Errorf("%+q became %+q; want %+q", typed, got, want)
		}
	}
}

// A stored player's ID holds the cleaned login name.
func TestANameHasNoJoiners(t *testing.T) {
	if got := Name("❤\uFE0F👩\u200D🚀"); got != "❤👩🚀" {
		t.Errorf("got %+q", got)
	}
}
