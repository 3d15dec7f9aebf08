package players

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"regexp"
	"strings"
	"sync"
	"time"
	"unicode"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

// CodeLife is how long a link code works.
const CodeLife = 10 * time.Minute

const (
	codeLength = 8 // of five bits each
	maxCodes   = 20_000
)

// The errors of link codes.
var (
	ErrWrongCode = errors.New("that code is wrong, used or over ten minutes old: get a new one on the other device")
	ErrGuessing  = errors.New("too many wrong codes from your address: wait a few seconds")

	errManyCodes = errors.New("the server has too many link codes waiting: try again in a few minutes")
)

// Secret is a link code or a guest's ticket, in capitals and digits.
type Secret string

// lookAlikes mends what a person may type for a letter, since a Secret has no 0, 1 or 8.
var lookAlikes = strings.NewReplacer("0", "O", "1", "I", "8", "B")

// lineBeforeSecret matches an ssh line as far as its code or ticket.
var lineBeforeSecret = regexp.MustCompile(`(?is)^(.*\s)?(link|claim)\s+(--yes\s+)?(\S{4}[\s-]?\S{4})`)

// ParseSecret reads a code or a ticket in any letter case, with or without its hyphens and spaces,
// alone or at the end of the line that uses it.
func ParseSecret(typed string) Secret {
	typed = lineBeforeSecret.ReplaceAllString(typed, "$4")
	lettersAndDigits := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, text.Fold(typed))
	return Secret(lookAlikes.Replace(strings.ToUpper(lettersAndDigits)))
}

// String returns the secret in groups of four, as it is shown.
func (s Secret) String() string {
	if len(s) <= 4 {
		return string(s)
	}
	return string(s[:4]) + "-" + s[4:].String()
}

// Hash returns what is stored of a ticket.
func (s Secret) Hash() string {
	hash := sha256.Sum256([]byte(s))
	return base64.RawStdEncoding.EncodeToString(hash[:16])
}

// Codes holds the link codes that are waiting. They are never stored. It is safe for concurrent use.
type Codes struct {
	wrong *limits.Quota

	mu       sync.Mutex
	byCode   map[Secret]waitingCode
	byPlayer map[*Player]Secret
}

// Issuer is where a code came from.
type Issuer struct {
	Player     *Player          // whom the code joins a key to
	Credential keys.Credential  // that asked for it
	Sponsor    keys.Fingerprint // the key by which a browser that enters it is let in
}

type waitingCode struct {
	issuer  Issuer
	expires time.Time
}

func newCodes() *Codes {
	return &Codes{
		wrong:    limits.NewQuota(limits.Guesses),
		byCode:   map[Secret]waitingCode{},
		byPlayer: map[*Player]Secret{},
	}
}

// Issue returns a code that joins another key to a player. It replaces any earlier code of theirs.
func (c *Codes) Issue(by Issuer) (Secret, error) {
	if by.Player.Guest() {
		return "", ErrGuest
	}

	by.Player = by.Player.Now()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.cancel(by.Player)
	if len(c.byCode) >= maxCodes {
		c.cancelExpired()
	}
	if len(c.byCode) >= maxCodes {
		return "", errManyCodes
	}

	code := Secret(rand.Text()[:codeLength])
	c.byCode[code] = waitingCode{issuer: by, expires: time.Now().Add(CodeLife)}
	c.byPlayer[by.Player] = code
	return code, nil
}

// Cancel ends a player's code, if they have one.
func (c *Codes) Cancel(of *Player) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.cancel(of)
}

func (c *Codes) cancel(of *Player) {
	delete(c.byCode, c.byPlayer[of])
	delete(c.byPlayer, of)
}

func (c *Codes) cancelExpired() {
	now := time.Now()
	for _, waiting := range c.byCode {
		if now.After(waiting.expires) {
			c.cancel(waiting.issuer.Player)
		}
	}
}

// IssuerOf returns whose a code is, and leaves the code as it is.
func (c *Codes) IssuerOf(code Secret, from limits.Origin) (issuer Issuer, err error) {
	err = c.guess(from, ErrWrongCode, func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		waiting := c.byCode[code]
		issuer = waiting.issuer
		return time.Now().Before(waiting.expires)
	})
	return issuer, err
}

// guess counts a wrong secret against an address, and returns ifWrong. An address that is
// over its limit is refused even a right one, or it could go on guessing until one worked.
func (c *Codes) guess(from limits.Origin, ifWrong error, isRight func() bool) error {
	if !c.wrong.Has(from) {
		return ErrGuessing
	}
	if isRight() {
		return nil
	}
	c.wrong.Take(from)
	return ifWrong
}
