package games

import (
	"encoding/base32"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/unicode/rangetable"
)

// Seed names a board. It is trimmed, NFKC-normalised and case-folded.
type Seed string

const maxSeedLength = 64

// ParseSeed accepts any text of up to 64 characters that is safe to show.
func ParseSeed(typed string) (Seed, error) {
	typed = strings.TrimFunc(typed, isSpaceOrBOM)
	if !utf8.ValidString(typed) || strings.ContainsFunc(typed, isControl) {
		return "", errors.New("a seed cannot hold control or direction characters: use plain text, such as lunch")
	}

	seed := strings.TrimSpace(normalise(typed))

	// Normalising can lengthen or shorten text. A seed is accepted if it fits in either form.
	length := min(utf8.RuneCountInString(typed), utf8.RuneCountInString(seed))
	if length > maxSeedLength {
		return "", fmt.Errorf("the seed has %d characters: use at most %d", length, maxSeedLength)
	}
	if seed == "" {
		return "", errors.New("the seed is empty: use any text, such as lunch")
	}
	return Seed(seed), nil
}

// normalisable holds the characters that a seed's normalisation applies to. Unicode
// never changes how it normalises and folds a character that it has assigned, but
// newer tables bring rules for newer characters. Leaving those as they are typed
// keeps a seed's board the same whichever Go release built the server.
var normalisable = rangetable.Assigned("15.0.0")

// normalise folds each stretch of normalisable characters, and keeps the others as they are.
func normalise(typed string) string {
	var seed strings.Builder
	start := 0
	for i, r := range typed {
		if !unicode.Is(normalisable, r) {
			seed.WriteString(fold(typed[start:i]))
			seed.WriteRune(r)
			start = i + utf8.RuneLen(r)
		}
	}
	seed.WriteString(fold(typed[start:]))
	return seed.String()
}

// fold gives one spelling to texts that differ only in letter case or in the form of a character.
func fold(text string) string {
	text = norm.NFKC.String(text)
	text = cases.Fold().String(text)
	return norm.NFKC.String(text) // Folding the case can undo the first normalisation.
}

func isSpaceOrBOM(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' }

// isControl reports whether r could command a terminal, break a line or turn the direction of text.
func isControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// seedEncoding leaves out the letters i, l, o and u, which are easy to misread.
var seedEncoding = base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz")

const newSeedLength = 13

// NewSeed spells 65 of the given random bits as a seed that is easy to retype.
func NewSeed(random [32]byte) Seed {
	return Seed(seedEncoding.EncodeToString(random[:])[:newSeedLength])
}
