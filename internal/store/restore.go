package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Restore makes a backup the store in dir, once it has passed every check of a start
// and the loader has accepted every record. It returns the path under which the earlier
// store is kept, or "" if there was none. It refuses while a server has the store open.
func Restore(dir string, backup io.Reader, loader Loader) (keptOld string, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", fmt.Errorf("cannot make the data directory: %w", err)
	}
	path := filepath.Join(dir, FileName)

	// This first claim spares the wait for a long copy that could not be installed.
	release, err := claimStore(path)
	if err != nil {
		return "", err
	}
	release()

	draft, err := os.CreateTemp(dir, draftPrefix)
	if err != nil {
		return "", fmt.Errorf("cannot write in the data directory: %w", err)
	}
	defer os.Remove(draft.Name()) //nolint:errcheck // it is gone if it was installed
	defer draft.Close()

	if err := copyBackup(draft, backup); err != nil {
		return "", fmt.Errorf("cannot copy the backup, and changed nothing: %w", err)
	}
	if err := checkBackup(draft.Name(), loader); err != nil {
		return "", fmt.Errorf("cannot use the backup, and changed nothing: %w", err)
	}
	return installStore(draft, path)
}

func copyBackup(draft *os.File, backup io.Reader) error {
	if err := hold(draft); err != nil {
		return err
	}
	if _, err := io.Copy(draft, backup); err != nil {
		return err
	}
	return draft.Sync()
}

var errHeaderLost = Damaged("one of its two headers is spoilt, so part of it may be missing")

func checkBackup(path string, loader Loader) error {
	found, err := loader.load(path)
	if found.upgraded != "" { // A backup is installed in its own format, which an earlier release may need.
		err = os.Remove(found.upgraded)
	}
	if err == nil && found.headerLost {
		return errHeaderLost
	}
	return err
}

// claimStore keeps servers from opening the store, if there is one, until release is called.
func claimStore(path string) (release func(), err error) {
	release, err = claim(path)
	switch {
	case errors.Is(err, errLocked):
		return nil, fmt.Errorf("the store %s is in use, so nothing was changed: stop the server first", path)
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, fs.ErrPermission):
		// A store that this user cannot read, such as one that root copied in, is
		// not one that this user's server has open.
		return func() {}, nil
	case err != nil:
		return nil, fmt.Errorf("cannot tell whether the store is in use, and changed nothing: %w", err)
	}
	return release, nil
}

func installStore(draft *os.File, path string) (keptOld string, err error) {
	release, err := claimStore(path)
	if err != nil {
		return "", err
	}
	defer release()

	// Windows cannot rename an open file. Touching the draft renews its grace.
	now := time.Now()
	if err := errors.Join(os.Chtimes(draft.Name(), now, now), draft.Close()); err != nil {
		return "", fmt.Errorf("cannot copy the backup, and changed nothing: %w", err)
	}

	keptOld, err = keepOld(path, now)
	if err != nil {
		return "", fmt.Errorf("cannot keep the old store, and changed nothing: %w", err)
	}
	err = os.Rename(draft.Name(), path)
	if err == nil {
		err = syncDir(filepath.Dir(path))
	}
	if err != nil && keptOld != "" {
		return keptOld, fmt.Errorf("cannot install the backup (the old store is kept as %s): %w", keptOld, err)
	}
	if err != nil {
		return "", fmt.Errorf("cannot install the backup: %w", err)
	}
	return keptOld, nil
}

// keepOld gives the store, if there is one, a dated name that nothing else has.
func keepOld(path string, now time.Time) (string, error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}

	name, err := unusedName(path + restoredSuffix + now.UTC().Format("20060102-150405"))
	if err != nil {
		return "", err
	}

	// With a link there is a store at every moment. Some file systems have no
	// links, though, and Linux allows none to the file of another user.
	err = os.Link(path, name)
	if err != nil && !errors.Is(err, fs.ErrExist) {
		err = os.Rename(path, name)
	}
	if err == nil {
		_ = os.Chtimes(name, now, now) // Its copyLife begins now. Only the file of another user refuses.
	}
	return name, err
}

// unusedName returns the path, with a number on its end if a file has it already.
func unusedName(path string) (string, error) {
	name := path
	for n := 2; ; n++ {
		_, err := os.Lstat(name)
		if errors.Is(err, fs.ErrNotExist) {
			return name, nil
		}
		if err != nil {
			return "", err
		}
		name = fmt.Sprintf("%s-%d", path, n)
	}
}
