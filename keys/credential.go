// Package keys holds what Warren knows about keys: the server's own secrets, the credential
// that a proven SSH key or a browser's token gives, and lists of keys.
//
// Invariants:
//   - A Credential is a guest's unless the client has signed with a key or shown a browser's token.
//   - A secret is written whole or not at all, with mode 0600, and a file that
//     exists is never overwritten.
package keys

import (
	"cmp"
	"strings"

	"golang.org/x/crypto/ssh"

	"play.example/warren/internal/text"
)

// Fingerprint is a key's SHA-256 fingerprint, as ssh-keygen -l prints it.
type Fingerprint string

// fingerprint takes a certificate for the key inside it, so renewing one changes nothing.
func fingerprint(key ssh.PublicKey) Fingerprint {
	if cert, ok := key.(*ssh.Certificate); ok {
		key = cert.Key
	}
	return Fingerprint(ssh.FingerprintSHA256(key))
}

// Credential is what a door has learnt of who is there. It says nothing yet of which player that is.
type Credential struct {
	Key Fingerprint // empty for a guest
	// Login is the whole login name, cleaned. It tells apart those who share a key. A browser has none.
	Login string
	// Device is a few words for the program at the other end, such as "Firefox on Android". It may be empty.
	Device string
}

// Guest reports whether the client came without a key.
func (c Credential) Guest() bool { return c.Key == "" }

// maxLoginBytes limits the work that a very long login name can cause.
const maxLoginBytes = 256

// Identify returns the credential of a login name and a proven key, or with a nil key that of a guest.
func Identify(proven ssh.PublicKey, login string) Credential {
	c := Credential{Login: cleanLogin(login)}
	if proven != nil {
		c.Key = fingerprint(proven)
	}
	return c
}

func cleanLogin(login string) string { return text.Clean(login[:min(len(login), maxLoginBytes)]) }

// NameIn returns the name that a login suggests. It leaves out the domain in school\ana and ana@school.example.
func NameIn(login string) string {
	user := login[strings.LastIndexByte(login, '\\')+1:]
	user, _, _ = strings.Cut(strings.TrimLeft(user, "@"), "@")
	return cmp.Or(text.Name(user), "player")
}
