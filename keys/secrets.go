package keys

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// isMissing is false for a broken link, which may lead to a disk that is not mounted.
func isMissing(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}

// readOrMake reads the file of a secret, and first makes it if it is missing.
// The description, such as "the host key", is for errors.
func readOrMake(description, path string, newContents func() ([]byte, error)) ([]byte, error) {
	if isMissing(path) {
		if err := create(path, newContents); err != nil {
			return nil, fmt.Errorf("cannot make %s %s (%w): choose a data directory that the server can write to",
				description, path, err)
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
