package store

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

// errLocked is a timeout because that is all that bbolt says of a lock that it did not get.
var errLocked = bolterrors.ErrTimeout

// damageError says what is wrong with the bytes of a file. A file that could not
// be read, or that needs another release, is not damaged.
type damageError struct{ error }

// Damaged returns the error for bytes that no release can have written.
func Damaged(format string, args ...any) error {
	return damageError{error: fmt.Errorf(format, args...)}
}

// IsDamage reports whether an error is about the bytes of a file.
func IsDamage(err error) bool { return errors.As(err, new(damageError)) }

// readChecked checks the structure of a store, and then has it read.
// It changes nothing. With headerLost, what was read may lack the last commit.
func readChecked(path string, read func(File) error) (headerLost bool, err error) {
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
	return headerLost, db.View(func(tx *bolt.Tx) error { return checkAndRead(tx, read) })
}

func openReadOnly(file *os.File) (*bolt.DB, error) {
	// bbolt would take a failed read of these bytes for a file that is not its own.
	start := make([]byte, 512)
	n, err := file.ReadAt(start, 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if n == 0 {
		return nil, Damaged("it is empty")
	}

	db, err := bolt.Open(file.Name(), 0, &bolt.Options{ReadOnly: true, Timeout: lockWait})
	if err == nil || errors.Is(err, errLocked) || errors.As(err, new(syscall.Errno)) {
		return db, err
	}
	return nil, describeOtherFile(start[:n])
}

// describeOtherFile says what a file that bbolt cannot open seems to be, from its start.
func describeOtherFile(start []byte) error {
	magic := native.AppendUint32(nil, boltMagic)
	firstLine, _, _ := bytes.Cut(start, []byte("\n"))
	switch {
	case bytes.HasPrefix(start, []byte("\xff\xfe")):
		return Damaged("it was turned into UTF-16 text, as the > of Windows PowerShell does; " +
			"take backups from cmd.exe, or PowerShell 7.4 or later")
	case bytes.HasPrefix(start, []byte("\x1f\x8b")):
		return Damaged("it is compressed with gzip, and must be unpacked first")
	case len(start) > pageHeadSize && bytes.HasPrefix(start[pageHeadSize:], magic):
		return Damaged("it is cut short, or both of its headers are spoilt")
	case !bytes.Contains(start, []byte{0}) && utf8.Valid(firstLine):
		return Damaged("it is text and not a store, and begins %.60q", bytes.TrimSpace(firstLine))
	default:
		return Damaged("it does not begin as a store does")
	}
}

func checkAndRead(tx *bolt.Tx, read func(File) error) (err error) {
	// bbolt meets a damaged page with a panic, or a fault in its mapped memory.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if r := recover(); r != nil {
			err = Damaged("%v", r)
		}
	}()

	var first error
	for fault := range tx.Check() {
		first = cmp.Or(first, fault)
	}
	if first != nil {
		return damageError{error: first}
	}

	format, err := readVersion(tx)
	if err != nil {
		return err
	}
	return read(File{Format: format, tx: tx})
}
