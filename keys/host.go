package keys

import (
	"crypto/ed25519"
	"crypto/rand"
	"encoding/pem"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/crypto/ssh"
)

// HostKey reads the server's key from dir, making it on the first start.
func HostKey(dir string) (ssh.Signer, error) {
	path := filepath.Join(dir, "host_ed25519")
	data, err := readOrMake("the host key", path, newHostKey)
	if err != nil {
		return nil, err
	}

	signer, err := parseHostKey(data, "restore it, or move it away to get a new one")
	if err != nil {
		return nil, fmt.Errorf("the host key %s %w", path, err)
	}
	return signer, nil
}

func newHostKey() ([]byte, error) {
	_, key, _ := ed25519.GenerateKey(nil) // the system's randomness cannot fail
	block, err := ssh.MarshalPrivateKey(key, "warren")
	if err != nil {
		return nil, err
	}
	return pem.EncodeToMemory(block), nil
}

// OtherHostKeys reads host_ecdsa and host_rsa from dir, where they exist. It never
// makes them, because some clients would prefer them to the key they have pinned.
func OtherHostKeys(dir string) ([]ssh.Signer, error) {
	var signers []ssh.Signer
	for _, algorithm := range []string{"ecdsa", "rsa"} {
		path := filepath.Join(dir, "host_"+algorithm)
		if isMissing(path) {
			continue
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, fmt.Errorf("cannot read the host key: %w", err)
		}

		signer, err := parseHostKey(data, "restore it, or move it away to do without it")
		if err != nil {
			return nil, fmt.Errorf("the host key %s %w", path, err)
		}
		keyType := signer.PublicKey().Type()
		if !strings.Contains(keyType, algorithm) {
			return nil, fmt.Errorf("the host key %s is of type %s: replace it with one from ssh-keygen -t %s",
				path, keyType, algorithm)
		}
		signers = append(signers, signer)
	}
	return signers, nil
}

// parseHostKey returns errors that complete a sentence beginning "the host key PATH".
// Only a key that it cannot recognise is called damaged, since the operator may discard that one.
func parseHostKey(data []byte, adviceIfDamaged string) (ssh.Signer, error) {
	text := decodeText(data)
	signer, err := ssh.ParsePrivateKey([]byte(text))
	if err == nil {
		// A key can parse and yet be too short to sign with.
		if _, err := signer.Sign(rand.Reader, nil); err != nil {
			return nil, fmt.Errorf("cannot sign (%w): replace it with one from ssh-keygen", err)
		}
		return signer, nil
	}

	_, locked := errors.AsType[*ssh.PassphraseMissingError](err)
	switch {
	case locked || strings.Contains(text, "BEGIN ENCRYPTED PRIVATE KEY"):
		return nil, errors.New("has a passphrase, which a server cannot type: remove that with ssh-keygen -p")
	case encodedKey.MatchString(firstLine(text)) || strings.Contains(firstLine(text), "PUBLIC KEY"):
		return nil, errors.New("is a public key: put the private key there, which is the file without .pub")
	case strings.HasPrefix(text, "PuTTY-User-Key-File"):
		return nil, errors.New("is in PuTTY's format: convert it with puttygen -O private-openssh")
	case dropbearKey.Match(data):
		return nil, errors.New("is in Dropbear's format: convert it with dropbearconvert")
	case isUnsupported(err):
		return nil, fmt.Errorf("is of a kind that Warren cannot use (%w): replace it with one from ssh-keygen", err)
	default:
		return nil, fmt.Errorf("is damaged (%w): %s", err, adviceIfDamaged)
	}
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

// isUnsupported has to read the message, because the ssh package gives these errors no type.
func isUnsupported(err error) bool {
	return strings.Contains(err.Error(), "supported") || strings.Contains(err.Error(), "unhandled")
}

// dropbearKey matches how Dropbear's files begin: four bytes of length, and the name of the key's type.
var dropbearKey = regexp.MustCompile(`(?s)^\x00\x00\x00.(ssh|ecdsa)-`)
