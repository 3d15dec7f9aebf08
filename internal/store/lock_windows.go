package store

import (
	"errors"
	"io/fs"
	"os"

	"golang.org/x/sys/windows"
)

// claim returns errLocked if another process has the file open. There is nothing
// to release, as Windows refuses to move or remove a file that anyone has open.
func claim(path string) (release func(), err error) {
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return nil, err
	}

	const unshared = 0
	handle, err := windows.CreateFile(name, windows.GENERIC_READ, unshared, nil, windows.OPEN_EXISTING, 0, 0)
	if errors.Is(err, windows.ERROR_SHARING_VIOLATION) {
		return nil, errLocked
	}
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: path, Err: err}
	}
	return func() {}, windows.CloseHandle(handle)
}

// hold has nothing to do, as claim fails for any file that is open.
func hold(*os.File) error { return nil }

// syncDir has nothing to do, as Windows cannot sync a directory.
func syncDir(string) error { return nil }
