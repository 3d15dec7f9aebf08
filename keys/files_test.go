package keys

import (
	"bytes"
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/pem"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
)

// This file makes the keys and files that the other tests use.

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v; want an error with %q", err, text)
	}
}

// publicKey returns the same key for the same number, and its line for a key list.
func publicKey(number byte) (ssh.PublicKey, string) {
	seed := bytes.Repeat([]byte{number}, ed25519.SeedSize)
	key, _ := ssh.NewPublicKey(ed25519.NewKeyFromSeed(seed).Public())
	return key, strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key)))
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

func utf16(text string) string {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	return wide
}
