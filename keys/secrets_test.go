package keys

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestTheHostKeyIsMadeOnce(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	first, err := HostKey(dir)
	must(t, err)
	second, err := HostKey(dir)
	must(t, err)

	if fingerprint(first.PublicKey()) != fingerprint(second.PublicKey()) {
		t.Error("the key changed")
	}
}

func TestTheDailySecretIsMadeOnce(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	first, err := DailySecret(dir)
	must(t, err)
	second, err := DailySecret(dir)
	must(t, err)

	if first != second {
		t.Error("the secret changed")
	}
}

func TestEachServerHasItsOwnDailySecret(t *testing.T) {
	first, err := DailySecret(t.TempDir())
	must(t, err)
	second, err := DailySecret(t.TempDir())
	must(t, err)

	if first == second {
		t.Errorf("both have %x", first)
	}
}

// secretReaders holds a function that reads each secret, by the name of its file.
var secretReaders = map[string]func(dir string) error{
	"host_ed25519": func(dir string) error {
		_, err := HostKey(dir)
		return err
	},
	"daily_secret": func(dir string) error {
		_, err := DailySecret(dir)
		return err
	},
}

// makeSecrets makes every secret in a new directory, and returns the files that are then in it.
func makeSecrets(t *testing.T) []os.DirEntry {
	dir := t.TempDir()
	for _, read := range secretReaders {
		must(t, read(dir))
	}

	files, err := os.ReadDir(dir)
	must(t, err)
	return files
}

func TestMakingSecretsLeavesNoDrafts(t *testing.T) {
	if files := makeSecrets(t); len(files) != len(secretReaders) {
		t.Errorf("the directory holds %v", files)
	}
}

func TestSecretsArePrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no file modes")
	}

	for _, file := range makeSecrets(t) {
		info, err := file.Info()
		must(t, err)
		if info.Mode() != 0o600 {
			t.Errorf("%s has mode %v", file.Name(), info.Mode())
		}
	}
}

var damagedContents = []string{"", "junk"}

func TestDamagedSecretsAreReported(t *testing.T) {
	for name, read := range secretReaders {
		for _, contents := range damagedContents {
			dir := dirWith(t, map[string]string{name: contents})
			wantError(t, read(dir), filepath.Join(dir, name)+" is damaged")
		}
	}
}

func TestDamagedSecretsAreLeftAlone(t *testing.T) {
	for name, read := range secretReaders {
		for _, contents := range damagedContents {
			dir := dirWith(t, map[string]string{name: contents})
			_ = read(dir)

			got, err := os.ReadFile(filepath.Join(dir, name))
			must(t, err)
			if string(got) != contents {
				t.Errorf("%s holds %q; want %q", name, got, contents)
			}
		}
	}
}

func TestSecretsCopiedThroughPowerShellAreNotDamaged(t *testing.T) {
	hostKey, err := newHostKey()
	must(t, err)
	dir := dirWith(t, map[string]string{
		"host_ed25519": utf16(strings.ReplaceAll(string(hostKey), "\n", "\r\n")),
		"daily_secret": utf16(strings.Repeat("ab", 32) + "\r\n"),
	})

	_, err = HostKey(dir)
	must(t, err)
	_, err = DailySecret(dir)
	must(t, err)
}
