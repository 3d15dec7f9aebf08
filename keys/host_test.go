package keys

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func ecdsaKey(t *testing.T, curve elliptic.Curve) *ecdsa.PrivateKey {
	key, err := ecdsa.GenerateKey(curve, rand.Reader)
	must(t, err)
	return key
}

func keyFile(t *testing.T, key crypto.PrivateKey) string {
	block, err := ssh.MarshalPrivateKey(key, "")
	must(t, err)
	return string(pem.EncodeToMemory(block))
}

func dirWith(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, contents := range files {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(contents), 0o600))
	}
	return dir
}

func TestOtherHostKeysAreNeverMade(t *testing.T) {
	dir := t.TempDir()
	signers, err := OtherHostKeys(dir)
	files, _ := os.ReadDir(dir)
	if len(signers) != 0 || len(files) != 0 || err != nil {
		t.Errorf("got %d keys, %d files and %v", len(signers), len(files), err)
	}
}

func TestAHostKeyOfTheWrongTypeIsReported(t *testing.T) {
	_, err := OtherHostKeys(dirWith(t, map[string]string{"host_rsa": keyFile(t, ecdsaKey(t, elliptic.P256()))}))
	if err == nil || !strings.Contains(err.Error(), "host_rsa is of type ecdsa-sha2-nistp256") {
		t.Error(err)
	}
}

func TestOnlyADamagedHostKeyIsCalledDamaged(t *testing.T) {
	key := ecdsaKey(t, elliptic.P256())
	locked, err := ssh.MarshalPrivateKeyWithPassphrase(key, "", []byte("secret"))
	must(t, err)
	oddCurve, err := x509.MarshalECPrivateKey(ecdsaKey(t, elliptic.P224()))
	must(t, err)
	_, public := publicKey(1)
	whole := keyFile(t, key)

	for contents, want := range map[string]string{
		whole[:len(whole)/2]:               "is damaged",
		string(pem.EncodeToMemory(locked)): "has a passphrase",
		public:                             "is a public key",
		"PuTTY-User-Key-File-3: ssh-rsa\n": "is in PuTTY's format",
		"\x00\x00\x00\x07ssh-rsa\x00":      "is in Dropbear's format",
		string(pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: oddCurve})): "is of a kind",
	} {
		dir := dirWith(t, map[string]string{"host_ed25519": contents, "host_ecdsa": contents})
		if _, err := HostKey(dir); err == nil || !strings.Contains(err.Error(), "host_ed25519 "+want) {
			t.Errorf("got %v; want %q", err, want)
		}
		if _, err := OtherHostKeys(dir); err == nil || !strings.Contains(err.Error(), "host_ecdsa "+want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}

func TestAHostKeyTooShortToSignIsReported(t *testing.T) {
	t.Setenv("GODEBUG", "rsa1024min=0")
	short, err := rsa.GenerateKey(rand.Reader, 768)
	must(t, err)
	dir := dirWith(t, map[string]string{"host_rsa": keyFile(t, short)})
	t.Setenv("GODEBUG", "")

	if _, err := OtherHostKeys(dir); err == nil || !strings.Contains(err.Error(), "cannot sign") {
		t.Error(err)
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
