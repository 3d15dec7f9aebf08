package keys

import (
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// DailySecret reads the secret behind the daily seeds from dir, making it on
// the first start.
func DailySecret(dir string) (secret [32]byte, err error) {
	path := filepath.Join(dir, "daily_secret")
	data, err := readOrMake("the daily secret", path, func() ([]byte, error) {
		_, err := rand.Read(secret[:])
		return fmt.Appendf(nil, "%x\n", secret), err
	})
	if err != nil {
		return secret, err
	}

	raw, err := hex.DecodeString(strings.TrimSpace(decodeText(data)))
	if err != nil || len(raw) != len(secret) {
		return secret, fmt.Errorf("the daily secret %s is damaged: restore it, or move it away to get a new one", path)
	}
	return [32]byte(raw), nil
}

// missing is false for a broken link, which may lead to a disk that is not mounted.
func missing(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}

// readOrMake calls the secret what in its errors.
func readOrMake(what, path string, contents func() ([]byte, error)) ([]byte, error) {
	if missing(path) {
		if err := create(path, contents); err != nil {
			return nil, fmt.Errorf("cannot make %s %s (%w): choose a data directory that the server can write to",
				what, path, err)
		}
	}

	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", what, err)
	}
	return data, nil
}

func create(path string, contents func() ([]byte, error)) error {
	data, err := contents()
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
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}

	// A link, unlike a rename, loses to another server that starts at this moment.
	// Some file systems have no links, though.
	if err := os.Link(draft.Name(), path); err != nil && !errors.Is(err, fs.ErrExist) {
		return os.Rename(draft.Name(), path)
	}
	return nil
}
