package scores

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"syscall"
	"unicode/utf8"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

var errLocked = bolterrors.ErrTimeout // which is all that bbolt says of a lock that it did not get

// damageError says what is wrong with the bytes of a file. A file that could not
// be read, or that needs another release, is not damaged.
type damageError struct{ error }

func damaged(format string, args ...any) error {
	return damageError{error: fmt.Errorf(format, args...)}
}

func isDamage(err error) bool { return errors.As(err, new(damageError)) }

// readChecked checks the structure of a store, and gives it to read. It changes
// nothing. With headerLost, what was read may lack the last commit.
func readChecked(path string, read func(*bolt.Tx) error) (headerLost bool, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return false, err
	}
	if info.IsDir() {
		return false, errors.New("it is a directory, and must be a file")
	}
	if !info.Mode().IsRegular() {
		return false, errors.New("it is not an ordinary file")
	}

	file, err := os.Open(path)
	if err != nil {
		return false, err
	}
	defer file.Close()
	db, err := openReadOnly(file)
	if err != nil {
		return false, err
	}
	defer db.Close()

	// Only under bbolt's lock is the size sure not to change.
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return false, err
	}
	header, headerLost, err := readHeader(file, db.Info().PageSize)
	if err != nil {
		return false, err
	}
	if err := checkPages(file, size, header); err != nil {
		return false, err
	}
	return headerLost, db.View(func(tx *bolt.Tx) error { return readAndCheck(tx, read) })
}

func openReadOnly(file *os.File) (*bolt.DB, error) {
	// bbolt would take a failed read of these bytes for a file that is not its own.
	start := make([]byte, 512)
	n, err := file.ReadAt(start, 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if n == 0 {
		return nil, damaged("it is empty")
	}

	db, err := bolt.Open(file.Name(), 0, &bolt.Options{ReadOnly: true, Timeout: lockWait})
	if err == nil || errors.Is(err, errLocked) || errors.As(err, new(syscall.Errno)) {
		return db, err
	}
	return nil, describeStranger(start[:n])
}

// describeStranger says what a file that bbolt cannot open seems to be, from its start.
func describeStranger(start []byte) error {
	magic := native.AppendUint32(nil, boltMagic)
	firstLine, _, _ := bytes.Cut(start, []byte("\n"))
	switch {
	case bytes.HasPrefix(start, []byte("\xff\xfe")):
		return damaged("it was turned into UTF-16 text, as the > of Windows PowerShell does; " +
			"take backups from cmd.exe, or PowerShell 7.4 or later")
	case bytes.HasPrefix(start, []byte("\x1f\x8b")):
		return damaged("it is compressed with gzip, and must be unpacked first")
	case len(start) > pageHeadSize && bytes.HasPrefix(start[pageHeadSize:], magic):
		return damaged("it is cut short, or both of its headers are spoilt")
	case !bytes.Contains(start, []byte{0}) && utf8.Valid(firstLine):
		return damaged("it is text and not a store, and begins %.60q", bytes.TrimSpace(firstLine))
	default:
		return damaged("it does not begin as a store does")
	}
}

func readAndCheck(tx *bolt.Tx, read func(*bolt.Tx) error) (err error) {
	// bbolt meets a damaged page with a panic, or a fault in its mapped memory.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if r := recover(); r != nil {
			err = damaged("%v", r)
		}
	}()

	var first error
	for fault := range tx.Check() {
		first = cmp.Or(first, fault)
	}
	if first != nil {
		return damageError{error: first}
	}
	return read(tx)
}
