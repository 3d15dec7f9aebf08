//go:build unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

// backupWithAna returns the backup of a server on which ana has a result.
func backupWithAna(t *testing.T) string {
	admins := tempFile(t, "admins", keyLine("root"))
	srv := start(t, t.TempDir(), "--admin-keys", admins)
	ana := srv.dial("ana").Open("maze --size 2x2 --seed x")
	ana.Solve()
	ana.WaitFor("on this seed")
	return srv.dial("root").Run("admin backup").Stdout
}

func restoreInto(t *testing.T, data, backup string) (said string, err error) {
	cmd := warren(t, "--data", data, "--restore", "-")
	cmd.Stdin = strings.NewReader(backup)
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func wantAnaIn(t *testing.T, data string) {
	t.Helper()
	srv := start(t, data)
	out := srv.dial("ben").Run("leaderboard maze/2x2 --seed x")
	if !strings.Contains(out.Stdout, "ana") {
		t.Errorf("the restored leaderboard is %+v", out)
	}
}

func TestABackupIsRestoredFromAFile(t *testing.T) {
	t.Parallel()
	data := filepath.Join(t.TempDir(), "new")
	backup := tempFile(t, "backup.db", backupWithAna(t))
	must(t, warren(t, "--data", data, "--restore", backup).Run())
	wantAnaIn(t, data)
}

func TestABackupIsRestoredFromStandardInput(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	_, err := restoreInto(t, data, backupWithAna(t))
	must(t, err)
	wantAnaIn(t, data)
}

func TestARestoreSaysWhereTheOldStoreIs(t *testing.T) {
	t.Parallel()
	data := dirWithFile(t, "warren.db", "old")
	said, err := restoreInto(t, data, backupWithAna(t))
	must(t, err)

	match := regexp.MustCompile(`kept as (.*)\.\n`).FindStringSubmatch(said)
	if match == nil {
		t.Fatalf("no file is named in: %s", said)
	}
	keptFile := match[1]
	kept, err := os.ReadFile(keptFile)
	must(t, err)
	if string(kept) != "old" {
		t.Errorf("%s holds %q", keptFile, kept)
	}
}

func TestRootRestoresAsTheOwnerOfTheDirectory(t *testing.T) {
	t.Parallel()
	if os.Geteuid() != 0 {
		t.Skip("only root can act as another user")
	}
	const owner = 65532
	private := t.TempDir()
	must(t, os.Chmod(private, 0o700))
	data := filepath.Join(private, "data")
	must(t, os.Mkdir(data, 0o700))
	must(t, os.Chown(data, owner, owner))
	store := filepath.Join(data, "warren.db")
	must(t, os.WriteFile(store, []byte("root's own copy"), 0o600))

	if said, err := restoreInto(t, data, backupWithAna(t)); err != nil {
		t.Fatal(said)
	}
	info, err := os.Stat(store)
	must(t, err)
	if uid := info.Sys().(*syscall.Stat_t).Uid; uid != owner {
		t.Errorf("the store belongs to user %d", uid)
	}
}

func TestABadRestoreStopsWithAPlainMessage(t *testing.T) {
	t.Parallel()
	inUse := t.TempDir()
	start(t, inUse)
	mistakes := []mistake{
		{args: []string{"--restore", "absent.db"}, want: "cannot read the backup"},
		{args: []string{"--restore", tempFile(t, "backup.db", "junk")}, want: "cannot use the backup"},
		{args: []string{"--restore", ""}, want: "needs a backup file"},
		{args: []string{"--restore", "-", "--health-check"}, want: "cannot go together"},
		{args: []string{"--restore", "-", "--data", inUse}, want: "stop the server first"},
	}
	for _, m := range mistakes {
		m.wantRefused(t)
	}
}

func TestRestoreHasNoEnvironmentVariable(t *testing.T) {
	t.Setenv("WARREN_RESTORE", "backup.db")
	var f flags
	_, err := newParser(&f).Parse(nil)
	must(t, err)
	if f.Restore != "" {
		t.Error("every restart would restore the backup")
	}
}
