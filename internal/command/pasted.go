package command

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// What a chat or a word processor adds to a line that is sent through it.
const (
	fancyQuotes = "`“”„‘’‚«»‹›"
	fancyDashes = "‐‑‒–—―−"
	// zeroWidths leaves out the joiners, which emoji and some scripts need.
	zeroWidths = "\u00AD\u200B\u2060"
	// Brackets and emphasis go round a word, and a sentence's punctuation follows it.
	opening = "(<[*_"
	closing = ")>]*_.,;:!?…。"
)

var (
	wrappedLine = regexp.MustCompile(`^[*` + fancyQuotes + `]+(.*?)[*` + fancyQuotes + `]+[.,!?]?$`)
	// fancyFlag finds what the two hyphens of a flag were turned into.
	fancyFlag = regexp.MustCompile(`^-?[` + fancyDashes + `]+-?`)
	// bareSeed finds the first word of a seed that is not in plain quotes.
	bareSeed = regexp.MustCompile(`(?i)[-` + fancyDashes + `]seed[=\s\pZ]+([^'"\s\pZ][^\s\pZ]*)`)
	// stopAfterWord finds punctuation that may belong to the sentence around a line.
	stopAfterWord = regexp.MustCompile(`[\pL\pN]([.,])$`)
)

// unwrap takes off the marks that set a whole line apart as code or as a quotation.
func unwrap(line string) string {
	return strings.TrimSpace(wrappedLine.ReplaceAllString(line, "$1"))
}

// Undecorated returns a word as it was before a chat or a word processor dressed it up.
// It is not for seeds or names, in which any character may be meant.
func Undecorated(word string) string {
	plain := strings.Map(withoutMarks, width.Fold.String(word))
	plain = strings.TrimLeft(strings.TrimSpace(plain), opening)
	plain = strings.TrimRight(plain, closing)
	plain = fancyFlag.ReplaceAllString(plain, "--")
	plain = strings.Map(asTyped, plain)
	return cmp.Or(plain, word) // A word that is all punctuation is left for an error to quote.
}

func withoutMarks(r rune) rune {
	if strings.ContainsRune(fancyQuotes, r) || isInvisible(r) {
		return -1
	}
	return r
}

func isInvisible(r rune) bool { return unicode.Is(unicode.Cf, r) }

// asTyped returns the character that autocorrection replaces with r.
func asTyped(r rune) rune {
	switch {
	case strings.ContainsRune(fancyDashes, r):
		return '-'
	case r == '×':
		return 'x'
	}
	return r
}

// undecorate cleans the words of a line in place, but for a seed and a player's name.
func undecorate(words []string) {
	const seedOption = "--seed"
	takesName := strings.EqualFold(Undecorated(words[0]), string(Profile))
	for i, word := range words {
		option, value, hasValue := strings.Cut(word, "=")
		isSeed := i > 0 && strings.EqualFold(words[i-1], seedOption)
		isName := i > 0 && takesName && !strings.EqualFold(Undecorated(word), "--"+jsonFlag.name)
		switch {
		case isSeed || isName:
			continue
		case hasValue && strings.EqualFold(Undecorated(option), seedOption):
			words[i] = seedOption + "=" + value
		default:
			words[i] = Undecorated(word)
		}
	}
}

// checkPastedSeed refuses a seed that may have been decorated. Every character of a
// seed counts, so a guess either way could give friends different boards without a word.
func checkPastedSeed(line string) error {
	found := bareSeed.FindStringSubmatch(line)
	if found == nil {
		return nil
	}
	seed := found[1]

	const advice = `retype the seed without it or, if it is meant, write --seed "'SEED'"`
	if stop := stopAfterWord.FindStringSubmatch(seed); stop != nil && strings.HasSuffix(line, seed) {
		return fmt.Errorf("the seed %.40q ends in %q, which would give another board: %s", seed, stop[1], advice)
	}
	for _, r := range seed {
		if strings.ContainsRune(fancyQuotes+fancyDashes+zeroWidths, r) {
			named := fmt.Sprintf("%q (%U)", string(r), r)
			return fmt.Errorf("the seed %.40q has %s, which would give another board: %s", seed, named, advice)
		}
	}
	return nil
}
