package keys

import (
	"bytes"
	"crypto/ed25519"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
)

func publicKey(n byte) (ssh.PublicKey, string) {
	key, _ := ssh.NewPublicKey(ed25519.NewKeyFromSeed(bytes.Repeat([]byte{n}, 32)).Public())
	return key, strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key)))
}

func TestAPlayerIsAKeyAndALogin(t *testing.T) {
	a, _ := publicKey(1)
	b, _ := publicKey(2)
	alice := Identify(a, "alice").ID
	if Identify(a, "ALICE").ID != alice || Identify(&ssh.Certificate{Key: a}, "alice").ID != alice {
		t.Error("one player has two identities")
	}
	if Identify(a, "bob").ID == alice || Identify(b, "alice").ID == alice || Identify(nil, "x").ID == Identify(nil, "X").ID {
		t.Error("two players have one identity")
	}
}

func TestSecretsAreMadeOnceAndKeptPrivate(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	first, err1 := HostKey(dir)
	second, err2 := HostKey(dir)
	secret, err3 := DailySecret(dir)
	again, _ := DailySecret(dir)
	if err1 != nil || err2 != nil || err3 != nil {
		t.Fatal(err1, err2, err3)
	}
	if fingerprint(first.PublicKey()) != fingerprint(second.PublicKey()) || secret != again || secret == [32]byte{} {
		t.Error("a secret changed")
	}
	files, _ := os.ReadDir(dir)
	for _, f := range files {
		if info, _ := f.Info(); len(files) != 2 || info.Mode() != 0o600 && runtime.GOOS != "windows" {
			t.Errorf("%s, one of %d files, has mode %v", f.Name(), len(files), info.Mode())
		}
	}
}

func TestDamagedSecretsAreReportedAndLeftAlone(t *testing.T) {
	dir := t.TempDir()
	for name, read := range map[string]func() error{
		"host_ed25519": func() error { _, err := HostKey(dir); return err },
		"daily_secret": func() error { _, err := DailySecret(dir); return err },
	} {
		for _, damage := range []string{"", "junk"} {
			path := filepath.Join(dir, name)
			if err := os.WriteFile(path, []byte(damage), 0o600); err != nil {
				t.Fatal(err)
			}
			err := read()
			if now, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), path+" is damaged") || string(now) != damage {
				t.Errorf("%s: %v, and it now holds %q", name, err, now)
			}
		}
	}
}

func TestKeyFilesAreReadAsPeopleSaveThem(t *testing.T) {
	a, lineA := publicKey(1)
	b, lineB := publicKey(2)
	plain := "# friends\n\n" + lineA + " ana@laptop\n  no-pty " + lineB
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	for _, file := range []string{
		plain, bom + plain, wide, strings.ReplaceAll(plain, "\n", "\r\n"), strings.ReplaceAll(plain, "\n", "\r"),
		strings.ReplaceAll(plain, " ", "\t"), bom + lineA + "\n" + bom + lineB,
	} {
		if list, err := parseList([]byte(file)); err != nil || len(list) != 2 || !list[fingerprint(a)] || !list[fingerprint(b)] {
			t.Errorf("%q: %v, %v", file, list, err)
		}
	}
	for _, bad := range []string{lineB[:30], `from="10.0.0.1" ` + lineB} {
		if _, err := parseList([]byte(lineA + "\r\n\r\n" + bad)); err == nil || !strings.HasPrefix(err.Error(), "line 3 ") {
			t.Errorf("%q: %v", bad, err)
		}
	}
}

func FuzzList(f *testing.F) {
	_, line := publicKey(1)
	f.Add([]byte(bom + "# x\r\n" + line + " c\n\nno-pty " + line))
	f.Fuzz(func(t *testing.T, data []byte) {
		list, err := parseList(data)
		if lines := bytes.Count(data, []byte("\n")) + bytes.Count(data, []byte("\r")) + 1; len(list) > lines || list[""] || (list == nil) == (err == nil) {
			t.Fatalf("%v, %v", list, err)
		}
	})
}
