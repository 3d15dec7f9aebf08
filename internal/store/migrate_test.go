package store

import (
	"bytes"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"charm.land/log/v2"
	bolt "go.etcd.io/bbolt"
)

const firstCopy = FileName + ".format-1"

// inspect reads a file without migrating it.
func inspect(t *testing.T, path string) (version int, found records) {
	t.Helper()
	db, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true})
	must(t, err)
	defer db.Close()

	found = records{}
	must(t, db.View(func(tx *bolt.Tx) (err error) {
		must(t, checkAndRead(tx, found.readers()))
		version, err = readVersion(tx)
		return err
	}))
	return version, found
}

// wantReleasedRecords checks that a file is in a format, and has all of the first release's store.
func wantReleasedRecords(t *testing.T, path string, wantVersion int) {
	t.Helper()
	_, want := inspect(t, filepath.Join(dirWith(t, version1(t)), FileName))
	version, got := inspect(t, path)
	if version != wantVersion || len(got) == 0 || !maps.Equal(got, want) {
		t.Errorf("%s is in format %d with %d records; want %d with %d", path, version, len(got), wantVersion, len(want))
	}
}

// startAndStop opens the store in dir, and returns what was logged.
func startAndStop(t *testing.T, dir string) string {
	t.Helper()
	var logged strings.Builder
	s := New(dir, log.New(&logged))
	must(t, s.Open(records{}.readers()))
	must(t, s.Close())
	return logged.String()
}

func TestFormat1IsMigratedWhole(t *testing.T) {
	dir := dirWith(t, version1(t))
	startAndStop(t, dir)
	wantReleasedRecords(t, filepath.Join(dir, FileName), formatVersion)
}

func TestAMigrationKeepsACopyAndLogsItsName(t *testing.T) {
	dir := dirWith(t, version1(t))
	if logged := startAndStop(t, dir); !strings.Contains(logged, firstCopy) {
		t.Errorf("the log is %q", logged)
	}
	wantReleasedRecords(t, filepath.Join(dir, firstCopy), 1)
}

func TestASecondStartMakesNoSecondCopy(t *testing.T) {
	dir := dirWith(t, version1(t))
	startAndStop(t, dir)
	startAndStop(t, dir)
	if files := filesIn(t, dir); len(files) != 2 {
		t.Errorf("the files are %v", files)
	}
}

func TestAMigrationOverwritesNoEarlierCopy(t *testing.T) {
	dir := dirWith(t, version1(t))
	earlier := filepath.Join(dir, firstCopy)
	must(t, os.WriteFile(earlier, []byte("precious"), 0o600))
	startAndStop(t, dir)

	if string(contentsOf(t, earlier)) != "precious" {
		t.Error("the earlier copy changed")
	}
	wantReleasedRecords(t, earlier+"-2", 1)
}

func TestAFormat1BackupIsRestoredAndThenMigrated(t *testing.T) {
	dir := t.TempDir()
	_, err := restore(dir, bytes.NewReader(version1(t)))
	must(t, err)
	startAndStop(t, dir)
	wantReleasedRecords(t, filepath.Join(dir, FileName), formatVersion)
}

func dirWithoutBucket(t *testing.T, name Bucket) string {
	t.Helper()
	s, _ := open(t, t.TempDir())
	must(t, s.db.Update(func(tx *bolt.Tx) error { return tx.DeleteBucket([]byte(name)) }))
	must(t, s.Close())
	return s.dir
}

func TestAFileThatLacksAnAddedBucketIsGivenIt(t *testing.T) {
	for _, name := range addedBuckets {
		s, _ := open(t, dirWithoutBucket(t, name))
		must(t, save(s, records{{bucket: name, key: "key"}: "value"}))
		must(t, s.Close())
	}
}

func TestAFileThatLacksItsRunsIsRefused(t *testing.T) {
	wantRefusal(t, dirWithoutBucket(t, Runs), "it has no runs")
}

func TestASpoiltBucketNameIsNotTakenForAMissingBucket(t *testing.T) {
	spoilt := bytes.ReplaceAll(backupOf(t, records{}), []byte(Reports), []byte("rePorts"))
	wantRefusal(t, dirWith(t, spoilt), "is damaged")
}

// migrateDirVariable makes the test binary a process that migrates the store in that directory.
const migrateDirVariable = "WARREN_TEST_MIGRATE"

// startMigration returns once a new process is about to open the store. It writes a second byte when it has.
func startMigration(t *testing.T, dir string) (*exec.Cmd, io.Reader) {
	t.Helper()
	process := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	process.Env = append(os.Environ(), migrateDirVariable+"="+dir)
	out, err := process.StdoutPipe()
	must(t, err)
	must(t, process.Start())
	awaitByte(t, out)
	return process, out
}

func awaitByte(t *testing.T, from io.Reader) {
	t.Helper()
	_, err := io.ReadFull(from, make([]byte, 1))
	must(t, err)
}

func TestAKillDuringAMigrationLosesNothing(t *testing.T) {
	if dir := os.Getenv(migrateDirVariable); dir != "" {
		_, _ = os.Stdout.WriteString("<")
		startAndStop(t, dir)
		_, _ = os.Stdout.WriteString(">")
		return
	}

	// One migration is left to finish, so that the kills can be spread over the time that it takes.
	process, out := startMigration(t, dirWith(t, version1(t)))
	began := time.Now()
	awaitByte(t, out)
	took := time.Since(began)
	must(t, process.Wait())

	const kills = 40
	for kill := range time.Duration(kills) {
		dir := dirWith(t, version1(t))
		process, _ := startMigration(t, dir)
		<-time.After(took * kill / kills)
		_ = process.Process.Kill() // It may have ended already.
		_ = process.Wait()
		t.Log("left behind:", filesIn(t, dir))

		startAndStop(t, dir)
		wantReleasedRecords(t, filepath.Join(dir, FileName), formatVersion)
		wantReleasedRecords(t, filepath.Join(dir, firstCopy), 1)
	}
}
