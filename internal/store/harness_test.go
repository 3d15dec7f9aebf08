package store

import (
	"bytes"
	"encoding/binary"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"charm.land/log/v2"
	bolt "go.etcd.io/bbolt"
	"pgregory.net/rapid"
)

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

// loader fills r. Its upgrade changes no record.
func (r records) loader() Loader {
	var parts []Part
	for _, bucket := range buckets {
		read := func(key, value []byte) error {
			r[address{bucket: bucket, key: string(key)}] = string(value)
			return nil
		}
		parts = append(parts, Part{Bucket: bucket, Read: read})
	}
	return Loader{Parts: parts, Upgrade: File.copyTo}
}

func (r records) putIn(w Writer) error {
	for at, value := range r {
		w.Put(at.bucket, at.key, []byte(value))
	}
	return nil
}

func numberKey(n int) string { return string(binary.BigEndian.AppendUint64(nil, uint64(n))) }

func numberedRecords(count, size int) records {
	r := records{}
	for i := range count {
		r[address{bucket: Runs, key: numberKey(i)}] = strings.Repeat("v", size)
	}
	return r
}

func logging(dir string, to io.Writer) *Store {
	return New(Config{Dir: dir, Log: log.New(to), Disk: func() error { return nil }})
}

func unopened(dir string) *Store { return logging(dir, io.Discard) }

// limitSize has bbolt fail in the middle of any commit that needs a larger file. With 0 there is no limit.
func limitSize(s *Store, size int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.db.AllocSize = 0
	s.db.MaxSize = size
}

func open(t rapid.TB, dir string) (*Store, records) {
	t.Helper()
	s := unopened(dir)
	found := records{}
	must(t, s.Open(found.loader()))
	return s, found
}

func save(s *Store, r records) error {
	return s.Update(func(tx *Tx) error { return r.putIn(tx) })
}

func backupOf(t *testing.T, r records) []byte {
	t.Helper()
	var backup bytes.Buffer
	must(t, unopened(t.TempDir()).Backup(&backup, r.putIn))
	return backup.Bytes()
}

func restore(dir string, backup io.Reader) (keptOld string, err error) {
	return Restore(dir, backup, records{}.loader())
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

var fewRecords = records{
	{bucket: Players, key: "ana"}: "name=ana",
	{bucket: Runs, key: "one"}:    "size=medium",
	{bucket: Moves, key: "one"}:   strings.Repeat("m", 2000),
}

func smallStore(t *testing.T) []byte { return backupOf(t, fewRecords) }

// inFormat returns a store with another format's number on it.
func inFormat(t *testing.T, format int, data []byte) []byte {
	t.Helper()
	s, _ := open(t, dirWith(t, data))
	must(t, s.db.Update(func(tx *bolt.Tx) error {
		return tx.Bucket([]byte(meta)).Put([]byte(versionKey), []byte(strconv.Itoa(format)))
	}))
	must(t, s.Close())
	return contentsOf(t, s.path())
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
