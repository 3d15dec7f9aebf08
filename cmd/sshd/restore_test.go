//go:build unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"

	"play.example/warren/internal/sshtest"
)

// backupWithAna returns the backup of a server on which ana has a result.
func backupWithAna(t *testing.T) string {
	admins := write(t, "admins", ssh.MarshalAuthorizedKey(sshtest.Key("root").PublicKey()))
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
	out := start(t, data, "--persist").dial("ben").Run("leaderboard maze/2x2 --seed x")
	if !strings.Contains(out.Stdout, "ana") {
		t.Errorf("the restored leaderboard is %+v", out)
	}
}

func TestABackupIsRestoredFromAFile(t *testing.T) {
	t.Parallel()
	data := filepath.Join(t.TempDir(), "new")
	backup := write(t, "backup.db", []byte(backupWithAna(t)))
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
	data := filepath.Dir(write(t, "warren.db", []byte("old")))
	said, err := restoreInto(t, data, backupWithAna(t))
	must(t, err)

	kept := regexp.MustCompile(`kept as (.*)\.\n`).FindStringSubmatch(said)
	if kept == nil {
		t.Fatal(said)
	}
	if old, err := os.ReadFile(kept[1]); string(old) != "old" {
		t.Errorf("%s holds %q: %v", kept[1], old, err)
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
	start(t, inUse, "--persist")
	for want, args := range map[string][]string{
		"cannot read the backup": {"--restore", "absent.db"},
		"cannot use the backup":  {"--restore", write(t, "backup.db", []byte("junk"))},
		"needs a backup file":    {"--restore", ""},
		"cannot go together":     {"--restore", "-", "--health-check"},
		"stop the server first":  {"--restore", "-", "--data", inUse},
	} {
		out, err := warren(t, append(args, "--listen", "127.0.0.1:0")...).CombinedOutput()
		if err == nil || !strings.Contains(string(out), want) {
			t.Errorf("%v: %v: %s", args, err, out)
		}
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
