package scores

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"

	bolt "go.etcd.io/bbolt"
)

func backupOf(t *testing.T, s *Scores) []byte {
	t.Helper()
	var backup bytes.Buffer
	must(t, s.Backup(&backup))
	return backup.Bytes()
}

func filledBackup(t *testing.T) []byte {
	t.Helper()
	s := open(t, config(""))
	fill(s)
	return backupOf(t, s)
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

// edited returns a store after a change made straight through bbolt.
func edited(t *testing.T, data []byte, change func(*bolt.Tx) error) []byte {
	t.Helper()
	path := filepath.Join(withFile(t, data).Dir, FileName)
	db, err := bolt.Open(path, 0o600, nil)
	must(t, err)
	must(t, db.Update(change))
	must(t, db.Close())
	return contentsOf(t, path)
}

func TestARestoredBackupHoldsEverything(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for name, backup := range map[string][]byte{"ours": filledBackup(t), "released": version1(t)} {
			c := config(filepath.Join(t.TempDir(), "not yet made"))
			kept, err := Restore(c, bytes.NewReader(backup))
			must(t, err)
			if kept != "" {
				t.Errorf("%s: kept %s, where there was no store", name, kept)
			}

			s := open(t, c)
			if got := summary(s); got != filled {
				t.Errorf("%s: %s", name, got)
			}
			must(t, s.Close())
		}
	})
}

func TestARestoredStoreIsPrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	c := config(t.TempDir())
	_, err := Restore(c, bytes.NewReader(version1(t)))
	must(t, err)

	info, err := os.Stat(filepath.Join(c.Dir, FileName))
	must(t, err)
	if info.Mode() != 0o600 {
		t.Errorf("its mode is %v", info.Mode())
	}
}

func TestRestoresInTheSameSecondKeepEveryOldStoreEvenADamagedOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stores := [][]byte{[]byte("damaged"), version1(t), filledBackup(t), version1(t)}
		c := withFile(t, stores[0])
		var kept []string
		for _, backup := range stores[1:] {
			path, err := Restore(c, bytes.NewReader(backup))
			must(t, err)
			kept = append(kept, path)
		}

		for i, path := range kept {
			if !bytes.Equal(contentsOf(t, path), stores[i]) {
				t.Errorf("%s is not store %d", path, i)
			}
		}
	})
}

func TestABadBackupChangesNothingAndIsNamed(t *testing.T) {
	good := filledBackup(t)
	utf16 := []byte{0xff, 0xfe}
	for _, b := range good {
		utf16 = append(utf16, b, 0)
	}
	newer := edited(t, good, func(tx *bolt.Tx) error {
		return tx.Bucket([]byte(metaBucket)).Put([]byte(versionKey), []byte("2"))
	})
	spoiltHeader := bytes.Clone(good)
	spoiltHeader[pageHeadSize+20] ^= 1

	for _, bad := range []struct {
		backup io.Reader
		want   string
	}{
		{backup: strings.NewReader(""), want: "empty"},
		{backup: strings.NewReader("only admins may do that\n"), want: `begins "only admins may do that"`},
		{backup: bytes.NewReader(good[:100]), want: "cut short"},
		{backup: bytes.NewReader(good[:len(good)/2]), want: "cut short"},
		{backup: bytes.NewReader(good[:len(good)-1]), want: "cut short"},
		{backup: bytes.NewReader(utf16), want: "PowerShell"},
		{backup: bytes.NewReader(contentsOf(t, "testdata/v1.db.gz")), want: "gzip"},
		{backup: bytes.NewReader(newer), want: "newer Warren"},
		{backup: bytes.NewReader(spoiltHeader), want: "headers is spoilt"},
		{backup: bytes.NewReader(bytes.ReplaceAll(good, []byte("=medium"), []byte("=Medium"))), want: "checksum"},
		{backup: iotest.TimeoutReader(bytes.NewReader(good)), want: "timeout"},
	} {
		c := withFile(t, []byte("the old store"))
		_, err := Restore(c, bad.backup)
		if err == nil || !strings.Contains(err.Error(), bad.want) {
			t.Errorf("got %v; want %q", err, bad.want)
		}
		if files := filesIn(t, c.Dir); !slices.Equal(files, []string{FileName}) {
			t.Errorf("%s: left %v", bad.want, files)
		}
		if string(contentsOf(t, filepath.Join(c.Dir, FileName))) != "the old store" {
			t.Errorf("%s: the store changed", bad.want)
		}
	}
}

// afterFirst is a reader or a writer that does something once, when first used.
type afterFirst struct {
	io.ReadWriter
	do func()
}

func (a *afterFirst) once() {
	if a.do != nil {
		a.do()
		a.do = nil
	}
}

func (a *afterFirst) Read(p []byte) (int, error) {
	defer a.once()
	return a.ReadWriter.Read(p)
}

func (a *afterFirst) Write(p []byte) (int, error) {
	defer a.once()
	return a.ReadWriter.Write(p)
}

func TestRestoreRefusesWhileAServerHasTheStoreOpen(t *testing.T) {
	c := config(t.TempDir())
	defer open(t, c).Close()
	if _, err := Restore(c, bytes.NewReader(version1(t))); err == nil || !strings.Contains(err.Error(), "in use") {
		t.Errorf("got %v", err)
	}
}

func TestRestoreRefusesIfAServerStartsDuringTheCopy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := config(t.TempDir())
		var s *Scores
		_, err := Restore(c, &afterFirst{ReadWriter: bytes.NewBuffer(version1(t)), do: func() { s = open(t, c) }})
		defer s.Close()
		if err == nil || !strings.Contains(err.Error(), "in use") {
			t.Errorf("got %v", err)
		}
	})
}
