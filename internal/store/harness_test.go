package store

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"charm.land/log/v2"
	"pgregory.net/rapid"
)

// releasedStore was written by the first release, in format 1.
const releasedStore = "../scores/testdata/v1.db.gz"

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v; want an error with %q", err, words)
	}
}

// records is all that a store holds.
type records map[address]string

// readers fill r.
func (r records) readers() []Reader {
	var readers []Reader
	for _, bucket := range []Bucket{Players, Runs, Moves, Sanctions, Reports} {
		read := func(key, value []byte) error {
			r[address{bucket: bucket, key: string(key)}] = string(value)
			return nil
		}
		readers = append(readers, Reader{Bucket: bucket, Read: read})
	}
	return readers
}

func (r records) putIn(w Writer) {
	for at, value := range r {
		w.Put(at.bucket, at.key, []byte(value))
	}
}

func numberKey(n int) string { return string(binary.BigEndian.AppendUint64(nil, uint64(n))) }

func numberedRecords(count, size int) records {
	r := records{}
	for i := range count {
		r[address{bucket: Runs, key: numberKey(i)}] = strings.Repeat("v", size)
	}
	return r
}

func unopened(dir string) *Store { return New(dir, log.New(io.Discard)) }

func open(t rapid.TB, dir string) (*Store, records) {
	t.Helper()
	s := unopened(dir)
	found := records{}
	must(t, s.Open(found.readers()))
	s.Disk().SkipSync()
	return s, found
}

func save(s *Store, r records) error {
	s.Lock()
	defer s.Unlock()
	r.putIn(s)
	return s.Save()
}

func backupOf(t *testing.T, r records) []byte {
	t.Helper()
	var backup bytes.Buffer
	must(t, unopened(t.TempDir()).Backup(&backup, r.putIn))
	return backup.Bytes()
}

func restore(dir string, backup io.Reader) (keptOld string, err error) {
	return Restore(dir, backup, records{}.readers())
}

// dirWith returns a data directory whose store is the given bytes.
func dirWith(t *testing.T, data []byte) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, FileName), data, 0o600))
	return dir
}

func recordsIn(t *testing.T, data []byte) records {
	t.Helper()
	s, found := open(t, dirWith(t, data))
	must(t, s.Close())
	return found
}

func contentsOf(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func filesIn(t *testing.T, dir string) []string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	must(t, err)

	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func version1(t *testing.T) []byte {
	t.Helper()
	r, err := gzip.NewReader(bytes.NewReader(contentsOf(t, releasedStore)))
	must(t, err)
	data, err := io.ReadAll(r)
	must(t, err)
	return data
}

// afterFirstUse is a reader or a writer that does something once, when it is first used.
type afterFirstUse struct {
	io.ReadWriter
	do func()
}

func (a *afterFirstUse) once() {
	if a.do != nil {
		a.do()
		a.do = nil
	}
}

func (a *afterFirstUse) Read(p []byte) (int, error) {
	defer a.once()
	return a.ReadWriter.Read(p)
}

func (a *afterFirstUse) Write(p []byte) (int, error) {
	defer a.once()
	return a.ReadWriter.Write(p)
}
