package room

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
)

// Code names a room: five characters from the server, or a name from its host.
type Code string

// codeLetters has no 0 or O, 1, I or L, 2 or Z, 5 or S, 8 or B, U or V.
const codeLetters = "34679ACDEFGHJKMNPQRTWXY"

func newCode() Code {
	var code [5]byte
	for i := range code {
		code[i] = codeLetters[rand.N(len(codeLetters))]
	}
	return Code(code[:])
}

// Friends paste a name into a shell, so it holds nothing that a shell would read.
var roomName = regexp.MustCompile(`^[A-Za-z0-9]([A-Za-z0-9-]{0,18}[A-Za-z0-9])?$`)

// ParseCode accepts a code or a room name.
func ParseCode(typed string) (Code, error) {
	typed = strings.TrimSpace(typed)
	if !roomName.MatchString(typed) {
		return "", fmt.Errorf("%.40q cannot name a room: use up to 20 ASCII letters, digits and inner hyphens, such as friday-lunch", typed)
	}
	return Code(typed), nil
}

// Folded returns the form in which codes are compared.
func (c Code) Folded() Code { return Code(strings.ToUpper(string(c))) }
