package keys

import (
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"os"
	"testing"

	"golang.org/x/crypto/ssh"
)

func TestOtherHostKeysAreNeverMade(t *testing.T) {
	dir := t.TempDir()
	signers, err := OtherHostKeys(dir)
	must(t, err)
	if len(signers) != 0 {
		t.Errorf("got %d keys", len(signers))
	}

	files, err := os.ReadDir(dir)
	must(t, err)
	if len(files) != 0 {
		t.Errorf("%d files were made", len(files))
	}
}

func TestAHostKeyOfTheWrongTypeIsReported(t *testing.T) {
	key := ecdsaKey(t, elliptic.P256())
	dir := dirWith(t, map[string]string{"host_rsa": keyFile(t, key)})

	_, err := OtherHostKeys(dir)
	wantError(t, err, "host_rsa is of type ecdsa-sha2-nistp256")
}

func TestOnlyADamagedHostKeyIsCalledDamaged(t *testing.T) {
	key := ecdsaKey(t, elliptic.P256())
	locked, err := ssh.MarshalPrivateKeyWithPassphrase(key, "", []byte("secret"))
	must(t, err)
	oddCurve, err := x509.MarshalECPrivateKey(ecdsaKey(t, elliptic.P224()))
	must(t, err)
	oddCurveFile := pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: oddCurve})
	_, public := publicKey(1)
	whole := keyFile(t, key)

	for contents, want := range map[string]string{
		whole[:len(whole)/2]:               "is damaged",
		string(pem.EncodeToMemory(locked)): "has a passphrase",
		public:                             "is a public key",
		"PuTTY-User-Key-File-3: ssh-rsa\n": "is in PuTTY's format",
		"\x00\x00\x00\x07ssh-rsa\x00":      "is in Dropbear's format",
		string(oddCurveFile):               "is of a kind",
	} {
		dir := dirWith(t, map[string]string{"host_ed25519": contents, "host_ecdsa": contents})

		_, err := HostKey(dir)
		wantError(t, err, "host_ed25519 "+want)

		_, err = OtherHostKeys(dir)
		wantError(t, err, "host_ecdsa "+want)
	}
}

func TestAHostKeyTooShortToSignIsReported(t *testing.T) {
	t.Setenv("GODEBUG", "rsa1024min=0")
	short, err := rsa.GenerateKey(rand.Reader, 768)
	must(t, err)
	dir := dirWith(t, map[string]string{"host_rsa": keyFile(t, short)})
	t.Setenv("GODEBUG", "")

	_, err = OtherHostKeys(dir)
	wantError(t, err, "cannot sign")
}
