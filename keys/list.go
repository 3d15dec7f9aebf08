package keys

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const bom = "\uFEFF"

// List is a set of keys.
type List map[Fingerprint]bool

// ReadList reads a file in authorized_keys format.
func ReadList(path string) (List, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	list, err := parseList(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return list, nil
}

// parseList takes UTF-16 too, which is what PowerShell's > writes.
func parseList(data []byte) (List, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, err
	}
	list := List{}
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)), "\n") {
		// Files joined with cat have a mark at the start of each part.
		if line = strings.TrimSpace(strings.TrimPrefix(line, bom)); line == "" || line[0] == '#' {
			continue
		}
		key, _, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
		if err != nil {
			return nil, fmt.Errorf("line %d is not a public key: paste the one line of a .pub file, such as \"ssh-ed25519 AAAA... name\"", i+1)
		}
		for _, option := range options {
			// Ignoring one of these would let in more than the file says.
			switch name, _, _ := strings.Cut(strings.ToLower(option), "="); name {
			case "from", "expiry-time", "cert-authority", "principals", "command":
				return nil, fmt.Errorf("line %d has the option %s, which Warren cannot enforce: remove it or the line", i+1, name)
			}
		}
		list[fingerprint(key)] = true
	}
	return list, nil
}
