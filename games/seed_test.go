package games

import (
	"strings"
	"testing"
)

func TestSeedsIgnoreCaseSpacingAndCompatibilityForms(t *testing.T) {
	for typed, want := range map[string]Seed{
		"Lunch": "lunch", "  lunch\r\n": "lunch", "\uFEFFlunch": "lunch", "ＬＵＮＣＨ": "lunch",
		"Straße": "strasse", "cafe\u0301": "café", "two words": "two words", "迷路": "迷路",
		strings.Repeat("é", 64): Seed(strings.Repeat("é", 64)),
	} {
		if got, err := ParseSeed(typed); got != want || err != nil {
			t.Errorf("ParseSeed(%q) = %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestBadSeedsAreRefusedWithTheCause(t *testing.T) {
	for typed, want := range map[string]string{
		" ": "empty", strings.Repeat("a", 65): "at most 64",
		"a\x1b[2Jb": "control", "a\u202Eb": "direction", "a\xffb": "control", "a\nb": "control",
	} {
		if _, err := ParseSeed(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseSeed(%q) fails with %v; want %q", typed, err, want)
		}
	}
}

func TestAPickedSeedCanBeTypedAgain(t *testing.T) {
	seed := NewSeed([32]byte{0xde, 0xad, 0xbe, 0xef, 1, 2, 3, 4, 5})
	if again, err := ParseSeed(strings.ToUpper(string(seed))); again != seed || err != nil || len(seed)*5 < 64 {
		t.Errorf("%q came back as %q, %v", seed, again, err)
	}
}
