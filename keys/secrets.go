package keys

import (
	"crypto/ed25519"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"golang.org/x/crypto/ssh"
)

// ErrUnwritable reports that a secret is missing, and that its directory cannot take a new one.
var ErrUnwritable = errors.New("the data directory cannot be written")

// Secrets are what a server keeps to itself.
type Secrets struct {
	HostKey       ssh.Signer
	OtherHostKeys []ssh.Signer // that the operator has added
	Daily         [32]byte     // is behind the daily seeds
}

// ReadSecrets reads the secrets in dir, and makes those that a first start needs.
func ReadSecrets(dir string) (s Secrets, err error) {
	s.HostKey, err = HostKey(dir)
	if err != nil {
		return Secrets{}, err
	}
	s.OtherHostKeys, err = OtherHostKeys(dir)
	if err != nil {
		return Secrets{}, err
	}

	// A server has one key of each type, so the other would replace the one that players have pinned.
	keyType := s.HostKey.PublicKey().Type()
	for _, other := range s.OtherHostKeys {
		if other.PublicKey().Type() == keyType {
			return Secrets{}, fmt.Errorf("host_ed25519 and another host key in %s are both of type %s: move one away",
				dir, keyType)
		}
	}

	s.Daily, err = DailySecret(dir)
	return s, err
}

// NewSecrets returns secrets that no file holds.
func NewSecrets() (s Secrets, err error) {
	_, _ = rand.Read(s.Daily[:])          // The system's randomness cannot fail,
	_, key, _ := ed25519.GenerateKey(nil) // here or here.
	s.HostKey, err = ssh.NewSignerFromKey(key)
	return s, err
}

// isMissing is false for a broken link, which may lead to a disk that is not mounted.
func isMissing(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// readOrMake reads the file of a secret, and first makes it if it is missing.
// The description, such as "the host key", is for errors.
func readOrMake(description, path string, newContents func() ([]byte, error)) ([]byte, error) {
	if isMissing(path) {
		if err := create(path, newContents); err != nil {
			return nil, fmt.Errorf("%w, so %s cannot be made (%w)", ErrUnwritable, description, err)
		}
	}

	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", description, err)
	}
	return data, nil
}

// create writes a draft and then gives it the real name, so that nobody reads half a secret.
func create(path string, newContents func() ([]byte, error)) error {
	data, err := newContents()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}

	draft, err := os.CreateTemp(filepath.Dir(path), ".draft")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())

	_, writeErr := draft.Write(data)
	syncErr := draft.Sync()
	closeErr := draft.Close()
	if err := errors.Join(writeErr, syncErr, closeErr); err != nil {
		return err
	}

	// Another server may have made the file meanwhile. A link leaves that file alone,
	// where a rename would replace it.
	err = os.Link(draft.Name(), path)
	if err == nil || errors.Is(err, fs.ErrExist) {
		return nil
	}
	// Some file systems have no links.
	return os.Rename(draft.Name(), path)
}
