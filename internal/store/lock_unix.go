//go:build unix

package store

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// claim keeps every other process from locking the file until release is called.
// It returns errLocked if one has it already. bbolt takes the same kind of lock.
func claim(path string) (release func(), err error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	if err := flock(f, syscall.LOCK_EX); err != nil {
		f.Close()
		return nil, err
	}
	return func() { f.Close() }, nil
}

// hold makes claim fail for as long as f is open. bbolt can still read the file.
func hold(f *os.File) error { return flock(f, syscall.LOCK_SH) }

func flock(f *os.File, kind int) error {
	err := syscall.Flock(int(f.Fd()), kind|syscall.LOCK_NB)
	if errors.Is(err, syscall.EWOULDBLOCK) {
		return errLocked
	}
	if err != nil {
		return &fs.PathError{Op: "lock", Path: f.Name(), Err: err}
	}
	return nil
}

// syncDir makes the directory's names outlast a power cut.
func syncDir(dir string) error {
	f, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer f.Close()

	// Some file systems have no way to do it, which is no reason to stop.
	if err := f.Sync(); !errors.Is(err, syscall.EINVAL) && !errors.Is(err, errors.ErrUnsupported) {
		return err
	}
	return nil
}
