package games

import (
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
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
	typed = strings.TrimFunc(typed, func(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' })
	if !utf8.ValidString(typed) || strings.ContainsFunc(typed, steersTerminal) {
		return "", errors.New("a seed cannot hold control or direction characters: use plain text, such as lunch")
	}
	seed := strings.TrimSpace(normalise(typed))
	// Normalising can lengthen or shorten text, and neither should surprise anyone.
	if n := min(utf8.RuneCountInString(typed), utf8.RuneCountInString(seed)); n > maxSeedLength {
		return "", fmt.Errorf("the seed has %d characters: use at most %d", n, maxSeedLength)
	}
	if seed == "" {
		return "", errors.New("the seed is empty: use any text, such as lunch")
	}
	return Seed(seed), nil
}

// normalised holds the characters that a seed's normalisation applies to. Unicode
// never changes how it normalises and folds a character that it has assigned, but
// newer tables bring rules for newer characters. Leaving those as they are typed
// keeps a seed's board the same whichever Go release built the server.
var normalised = rangetable.Assigned("15.0.0")

func normalise(typed string) string {
	var seed strings.Builder
	start := 0
	for i, r := range typed {
		if !unicode.Is(normalised, r) {
			seed.WriteString(fold(typed[start:i]))
			seed.WriteRune(r)
			start = i + utf8.RuneLen(r)
		}
	}
	seed.WriteString(fold(typed[start:]))
	return seed.String()
}

func fold(text string) string {
	return norm.NFKC.String(cases.Fold().String(norm.NFKC.String(text)))
}

func steersTerminal(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

var seedEncoding = base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz")

// NewSeed spells 65 of the given random bits as a seed that is easy to retype.
func NewSeed(random [32]byte) Seed {
	return Seed(seedEncoding.EncodeToString(random[:])[:13])
}

// Rand is a stream of random numbers that a seed fixes for ever. It is ChaCha8,
// whose output is specified, so the part of a board that a player has seen says
// nothing about the rest.
type Rand struct{ source *rand.ChaCha8 }

// Rand returns the seed's stream for one purpose. Purposes are independent.
func (s Seed) Rand(purpose string) *Rand {
	return &Rand{rand.NewChaCha8(sha256.Sum256([]byte(purpose + "\x00" + string(s))))}
}

// IntN returns a number in [0, n). It is written out here so that no Go release
// can change a board; its bias is under n/2^64.
func (r *Rand) IntN(n int) int {
	hi, _ := bits.Mul64(r.source.Uint64(), uint64(n))
	return int(hi)
}
