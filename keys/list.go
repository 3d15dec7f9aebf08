package keys

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"
)

// List is a set of keys.
type List map[Fingerprint]bool

// ReadList reads a file in authorized_keys format. A line that Warren cannot
// honour in full is an error, because a guess could let in the wrong people.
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

func parseList(data []byte) (List, error) {
	list := List{}
	for i, line := range strings.Split(decodeText(data), "\n") {
		// Files joined with cat have a byte order mark at the start of each part.
		line = strings.TrimSpace(strings.TrimPrefix(line, bom))
		if line == "" || line[0] == '#' {
			continue
		}

		key, err := parseLine(line)
		if err != nil {
			return nil, fmt.Errorf("line %d %w", i+1, err)
		}
		list[fingerprint(key)] = true
	}
	return list, nil
}

// encodedKey matches the start of a key of any type. Each begins with the length
// of its type's name, whose three zero bytes are AAAA in base64.
var encodedKey = regexp.MustCompile(`\sAAAA[A-Za-z0-9+/]{40}`)

// parseLine returns errors that complete a sentence beginning "line 3".
func parseLine(line string) (ssh.PublicKey, error) {
	// The parser would take a second key for part of the first one's comment.
	if len(encodedKey.FindAllString(line, 2)) > 1 {
		return nil, errors.New("holds more than one key: put each on a line of its own")
	}
	if strings.Contains(line, "\x00") {
		return nil, errors.New("holds NUL bytes, as UTF-16 added to a UTF-8 file does: save it all as UTF-8")
	}
	if strings.HasPrefix(line, "@") {
		marker := strings.Fields(line)[0]
		return nil, fmt.Errorf("has the marker %q, which belongs in known_hosts: remove the line", marker)
	}

	key, _, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
	hasEmptyOption := strings.HasPrefix(line, ",") // The parser would skip it without an error.
	if err != nil || hasEmptyOption {
		return nil, errors.New(
			`is not a public key: paste the one line of a .pub file, such as "ssh-ed25519 AAAA... name"`)
	}
	if _, isCertificate := key.(*ssh.Certificate); isCertificate {
		return nil, errors.New(
			"is a certificate, whose dates and limits Warren cannot enforce: list the key's own .pub file instead")
	}

	for _, option := range options {
		if err := checkOption(option); err != nil {
			return nil, err
		}
	}
	return key, nil
}

// Harmless options govern a shell, its terminal or forwarding, and Warren offers
// no shell and forwards nothing.
var (
	harmlessFlags = []string{
		"restrict",
		"pty", "no-pty",
		"user-rc", "no-user-rc",
		"agent-forwarding", "no-agent-forwarding",
		"port-forwarding", "no-port-forwarding",
		"x11-forwarding", "no-x11-forwarding",
	}
	harmlessSetting = regexp.MustCompile(`^(environment|permitlisten|permitopen|tunnel)="(\\"|[^"])*"$`)
)

// unenforcedOptions are OpenSSH's options that decide who gets in, or to do what.
var unenforcedOptions = []string{
	"cert-authority", "command", "expiry-time", "from", "no-touch-required", "principals", "verify-required",
}

func checkOption(option string) error {
	lower := strings.ToLower(option)
	if slices.Contains(harmlessFlags, lower) || harmlessSetting.MatchString(lower) {
		return nil
	}

	name, _, _ := strings.Cut(lower, "=")
	if slices.Contains(unenforcedOptions, name) {
		return fmt.Errorf("has the option %s, which Warren cannot enforce: remove it or the line", name)
	}
	return fmt.Errorf("has %q before its key, which is no option that Warren knows: remove it or the line", option)
}
