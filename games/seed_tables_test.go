package games

import (
	"crypto/sha256"
	"fmt"
	"testing"
	"unicode"
)

// The digests were taken from the first release, built with Unicode 15 tables. If
// one changes, a new Go or x/text has given some seed another board.
func TestNoUnicodeTableChangesWhatASeedMeans(t *testing.T) {
	for _, c := range []struct{ name, pattern, digest string }{
		{name: "alone", pattern: "%c", digest: "4ecb31ffe0ec9197"},
		{name: "doubled", pattern: "%[1]c%[1]c", digest: "f3ea0a2a747dcb4a"},
		{name: "among accents", pattern: "A\u0301%c\u0323\u0307", digest: "90f13876aa9f7919"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			hash := sha256.New()
			// The planes beyond these hold only ideographs, tags and private use.
			for r := range rune(0x30000) {
				if unicode.Is(unicode.Cs, r) {
					continue
				}
				seed, _ := ParseSeed(fmt.Sprintf(c.pattern, r)) // a refusal counts as the empty seed
				fmt.Fprintln(hash, seed)
			}

			if got := fmt.Sprintf("%x", hash.Sum(nil)[:8]); got != c.digest {
				t.Errorf("the digest is %s; want %s", got, c.digest)
			}
		})
	}
}
