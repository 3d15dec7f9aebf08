//go:build unix

package main

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"

	"play.example/warren/internal/sshtest"
	"play.example/warren/keys"
)

func installHostKey(t *testing.T, path string, key crypto.Signer) ssh.PublicKey {
	block, err := ssh.MarshalPrivateKey(key, "")
	must(t, err)
	must(t, os.WriteFile(path, pem.EncodeToMemory(block), 0o600))
	public, err := ssh.NewPublicKey(key.Public())
	must(t, err)
	return public
}

func TestAClientWithoutEd25519GetsTheOperatorsOtherHostKeys(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	ecdsaKey, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	rsaKey, err := rsa.GenerateKey(rand.Reader, 2048)
	must(t, err)
	installed := map[string]ssh.PublicKey{
		ssh.KeyAlgoECDSA256:  installHostKey(t, filepath.Join(data, "host_ecdsa"), ecdsaKey),
		ssh.KeyAlgoRSASHA256: installHostKey(t, filepath.Join(data, "host_rsa"), rsaKey),
	}
	srv := start(t, data)

	for algorithm, key := range installed {
		config := sshtest.Config("ana")
		config.HostKeyAlgorithms = []string{algorithm}
		config.HostKeyCallback = ssh.FixedHostKey(key)
		socket, err := net.Dial("tcp", srv.address)
		must(t, err)
		if _, err := sshtest.Over(t, socket, config); err != nil {
			t.Errorf("%s: %v", algorithm, err)
		}
	}
}

func TestAnotherHostKeyNeverReplacesThePinnedOne(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	for _, name := range []string{"host_ed25519", "host_ecdsa"} {
		key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
		must(t, err)
		installHostKey(t, filepath.Join(data, name), key)
	}

	_, err := keys.ReadSecrets(data)
	if err == nil {
		t.Fatal("two host keys of one type were accepted")
	}
	if !strings.Contains(err.Error(), "both of type") {
		t.Errorf("the error does not name the cause: %v", err)
	}
}

func TestAnEmptyKeyFileIsWarnedOf(t *testing.T) {
	t.Parallel()
	for _, flag := range []string{"--admin-keys", "--allow-keys"} {
		t.Run(flag+" at the start", func(t *testing.T) {
			srv := launch(t, t.TempDir(), flag, tempFile(t, "keys", "# nobody yet\n"))
			line := srv.awaitLog(flag + " holds no keys")
			if line["level"] != "warn" {
				t.Errorf("this is not a warning: %v", line)
			}
		})
		t.Run(flag+" on SIGHUP", func(t *testing.T) {
			file := tempFile(t, "keys", keyLine("root"))
			srv := start(t, t.TempDir(), flag, file)
			must(t, os.Truncate(file, 0))
			srv.signal(syscall.SIGHUP)
			srv.awaitLog(flag + " holds no keys")
		})
	}
}
