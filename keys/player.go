// Package keys holds what Warren knows about SSH keys: the server's own secrets,
// who a proven key is, and lists of keys.
//
// Invariants:
//   - Only a key that the client has signed with makes a Player that is no guest.
//   - A secret is written whole or not at all, with mode 0600, and a file that
//     exists is never overwritten.
package keys

import (
	"crypto/rand"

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

// PlayerID tells players apart. It is never shown.
type PlayerID string

// Player is a proven key with a login name, or one connection of a guest.
type Player struct {
	ID    PlayerID
	Key   Fingerprint // empty for a guest
	Login string      // safe to show
}

// Guest reports whether the player came without a key.
func (p Player) Guest() bool { return p.Key == "" }

// maxLoginBytes limits the work that a very long login name can cause.
const maxLoginBytes = 256

// Identify returns the player for a login name and a proven key. With a nil key it returns a new guest.
func Identify(proven ssh.PublicKey, login string) Player {
	if len(login) > maxLoginBytes {
		login = login[:maxLoginBytes]
	}
	p := Player{Login: text.Name(login)}
	if p.Login == "" {
		p.Login = "player"
	}

	if proven == nil {
		p.ID = PlayerID("guest " + rand.Text())
		return p
	}

	p.Key = fingerprint(proven)
	p.ID = PlayerID(string(p.Key) + " " + text.Fold(p.Login))
	return p
}
