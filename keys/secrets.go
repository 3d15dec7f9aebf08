package keys

import (
	"crypto/ed25519"
	"crypto/rand"
	"encoding/hex"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/crypto/ssh"
)

// HostKey reads the server's key from dir, making it on the first start.
func HostKey(dir string) (ssh.Signer, error) {
	path := filepath.Join(dir, "host_ed25519")
	data, err := readOrMake(path, func() ([]byte, error) {
		_, key, _ := ed25519.GenerateKey(nil) // the system's randomness cannot fail
		block, err := ssh.MarshalPrivateKey(key, "warren")
		if err != nil {
			return nil, err
		}
		return pem.EncodeToMemory(block), nil
	})
	if err != nil {
		return nil, fmt.Errorf("cannot read the host key: %w", err)
	}
	signer, err := ssh.ParsePrivateKey([]byte(strings.TrimPrefix(string(data), bom)))
	if err != nil {
		return nil, fmt.Errorf("the host key %s is damaged (%w): restore it, or move it away to get a new one", path, err)
	}
	return signer, nil
}

// DailySecret reads the secret behind the daily seeds from dir, making it on
// the first start.
func DailySecret(dir string) (secret [32]byte, err error) {
	path := filepath.Join(dir, "daily_secret")
	data, err := readOrMake(path, func() ([]byte, error) {
		_, err := rand.Read(secret[:])
		return fmt.Appendf(nil, "%x\n", secret), err
	})
	if err != nil {
		return secret, fmt.Errorf("cannot read the daily secret: %w", err)
	}
	raw, err := hex.DecodeString(strings.TrimSpace(strings.TrimPrefix(string(data), bom)))
	if err != nil || len(raw) != len(secret) {
		return secret, fmt.Errorf("the daily secret %s is damaged: restore it, or move it away to get a new one", path)
	}
	return [32]byte(raw), nil
}

func readOrMake(path string, contents func() ([]byte, error)) ([]byte, error) {
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return os.ReadFile(path)
	}
	data, err := contents()
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".draft")
	if err != nil {
		return nil, err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return nil, err
	}
	// A link, unlike a rename, loses to another server that starts at this moment.
	// Some file systems have no links, though.
	if err := os.Link(draft.Name(), path); err != nil && !errors.Is(err, fs.ErrExist) {
		return data, os.Rename(draft.Name(), path)
	}
	return os.ReadFile(path)
}
