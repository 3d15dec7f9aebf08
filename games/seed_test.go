package games

import (
	"strings"
	"testing"
)

func TestSeedsIgnoreCaseSpacingAndCompatibilityForms(t *testing.T) {
	longest := strings.Repeat("é", 64)
	for typed, want := range map[string]Seed{
		"Lunch":       "lunch",
		"  lunch\r\n": "lunch",
		"\uFEFFlunch": "lunch",
		"ＬＵＮＣＨ":       "lunch",
		"Straße":      "strasse",
		"cafe\u0301":  "café",
		"two words":   "two words",
		"迷路":          "迷路",
		longest:       Seed(longest),
	} {
		got, err := ParseSeed(typed)
		if err != nil {
			t.Errorf("%q is refused: %v", typed, err)
		} else if got != want {
			t.Errorf("%q is the seed %q; want %q", typed, got, want)
		}
	}
}

func TestBadSeedsAreRefusedWithTheCause(t *testing.T) {
	tooLong := strings.Repeat("a", 65)
	for typed, want := range map[string]string{
		" ":         "empty",
		tooLong:     "at most 64",
		"a\x1b[2Jb": "control",
		"a\u202Eb":  "direction",
		"a\xffb":    "control",
		"a\nb":      "control",
	} {
		_, err := ParseSeed(typed)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v; want an error with %q", typed, err, want)
		}
	}
}

func TestAPickedSeedCanBeTypedAgain(t *testing.T) {
	seed := NewSeed([32]byte{0xde, 0xad, 0xbe, 0xef, 1, 2, 3, 4, 5})
	again, err := ParseSeed(strings.ToUpper(string(seed)))
	if err != nil {
		t.Fatal(err)
	}
	if again != seed {
		t.Errorf("%q came back as %q", seed, again)
	}
}

func TestAPickedSeedHoldsAtLeast64Bits(t *testing.T) {
	const bitsPerLetter = 5
	if got := len(NewSeed([32]byte{})) * bitsPerLetter; got < 64 {
		t.Errorf("it holds %d", got)
	}
}
