package room

import (
	"math/rand/v2"
	"regexp"
	"strings"
)

const (
	codeLength = 5
	// codeLetters leaves out the characters that are easily confused: 0 and O;
	// 1, I and L; 2 and Z; 5 and S; 8 and B; U and V.
	codeLetters = "34679ACDEFGHJKMNPQRTWXY"
)

// Friends paste a room's name into a shell, so it must need no quoting.
var roomName = regexp.MustCompile(`^[A-Za-z0-9]([A-Za-z0-9-]{0,18}[A-Za-z0-9])?$`)

func randomCode() Code {
	var code [codeLength]byte
	for i := range code {
		code[i] = codeLetters[rand.N(len(codeLetters))]
	}
	return Code(code[:])
}

// ParseCode accepts a code or a room name. Spaces inside it become hyphens.
func ParseCode(typed string) (Code, error) {
	name := strings.Join(strings.Fields(typed), "-")
	if !roomName.MatchString(name) {
		return "", errRoomName(strings.TrimSpace(typed))
	}

	return Code(name), nil
}
