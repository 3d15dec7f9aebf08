package store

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
)

func TestARestoredStoreIsPrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	dir := t.TempDir()
	_, err := restore(dir, bytes.NewReader(smallStore(t)))
	must(t, err)

	info, err := os.Stat(filepath.Join(dir, FileName))
	must(t, err)
	if info.Mode() != 0o600 {
		t.Errorf("its mode is %v", info.Mode())
	}
}

func TestRestoresInTheSameSecondKeepEveryOldStoreEvenADamagedOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stores := [][]byte{[]byte("damaged"), smallStore(t), backupOf(t, numberedRecords(3, 10)), smallStore(t)}
		dir := dirWith(t, stores[0])
		var kept []string
		for _, backup := range stores[1:] {
			path, err := restore(dir, bytes.NewReader(backup))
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
	good := smallStore(t)
	utf16 := []byte{0xff, 0xfe}
	for _, b := range good {
		utf16 = append(utf16, b, 0)
	}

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
		{backup: strings.NewReader("\x1f\x8b\x08"), want: "gzip"},
		{backup: bytes.NewReader(inFormat(t, formatVersion+1, good)), want: "newer Warren"},
		{backup: bytes.NewReader(withSpoiltHeader(good, 0)), want: "headers is spoilt"},
		{backup: bytes.NewReader(withSpoiltValues(good)), want: "checksum"},
		{backup: iotest.TimeoutReader(bytes.NewReader(good)), want: "timeout"},
	} {
		dir := dirWith(t, []byte("the old store"))
		_, err := restore(dir, bad.backup)

		wantError(t, err, bad.want)
		if files := filesIn(t, dir); !slices.Equal(files, []string{FileName}) {
			t.Errorf("%s: left %v", bad.want, files)
		}
		if string(contentsOf(t, filepath.Join(dir, FileName))) != "the old store" {
			t.Errorf("%s: the store changed", bad.want)
		}
	}
}

func TestRestoreRefusesWhileAServerHasTheStoreOpen(t *testing.T) {
	dir := t.TempDir()
	s, _ := open(t, dir)
	defer s.Close()

	_, err := restore(dir, bytes.NewReader(smallStore(t)))
	wantError(t, err, "in use")
}

func TestRestoreRefusesIfAServerStartsDuringTheCopy(t *testing.T) {
	dir := t.TempDir()
	s := unopened(dir)
	defer s.Close()
	start := func() { must(t, s.Open(Loader{})) }

	_, err := restore(dir, &afterFirstUse{ReadWriter: bytes.NewBuffer(smallStore(t)), do: start})
	wantError(t, err, "in use")
}
