package text

import (
	"strings"
	"testing"
)

func TestEmojiStayWhole(t *testing.T) {
	emojis := []string{
		"👩🏽\u200D🚀",
		"👨\u200D👩\u200D👧\u200D👦",
		"❤\uFE0F",
		"🏳\uFE0F\u200D🌈",
		"1\uFE0F\u20E3",
		"🇳🇿",
	}
	for _, emoji := range emojis {
		if got := Clean(emoji); got != emoji {
			t.Errorf("%+q became %+q", emoji, got)
		}
	}
}

func TestJoinersThatBindNothingAreDropped(t *testing.T) {
	got := Clean("\u200Da\u200Db\u200D \uFE0Fc")
	if want := "ab c"; got != want {
		t.Errorf("got %+q; want %+q", got, want)
	}
}

func TestJoinersThatBindTooMuchAreDropped(t *testing.T) {
	got := Clean(strings.Repeat("🐇\u200D", 5))
	if want := "🐇\u200D🐇\u200D🐇\u200D🐇🐇"; got != want {
		t.Errorf("got %+q; want %+q", got, want)
	}
}
