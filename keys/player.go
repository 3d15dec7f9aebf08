// Package keys holds what Warren knows about keys: the server's own secrets, the player
// that a proven SSH key or a browser's token stands for, and lists of keys.
//
// Invariants:
//   - A Player is a guest unless the client has signed with a key or shown a browser's token.
//   - A secret is written whole or not at all, with mode 0600, and a file that
//     exists is never overwritten.
package keys

import (
	"cmp"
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
	login = cmp.Or(cleanLogin(login), "player")
	if proven == nil {
		return Player{ID: PlayerID("guest " + rand.Text()), Login: login}
	}
	return playerOf(fingerprint(proven), login)
}

func cleanLogin(login string) string { return text.Name(login[:min(len(login), maxLoginBytes)]) }

func playerOf(key Fingerprint, login string) Player {
	return Player{ID: PlayerID(string(key) + " " + text.Fold(login)), Key: key, Login: login}
}
