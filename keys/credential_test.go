package keys

import (
	"testing"

	"golang.org/x/crypto/ssh"
)

func TestACertificateIsTheCredentialOfItsKey(t *testing.T) {
	key, _ := publicKey(1)
	if Identify(&ssh.Certificate{Key: key}, "alice") != Identify(key, "alice") {
		t.Error("one key has two credentials")
	}
}

func TestACredentialHasTheWholeLogin(t *testing.T) {
	const login = `lincoln-highschool\ana`
	if got := Identify(nil, login).Login; got != login {
		t.Errorf("got %q", got)
	}
}

func TestALoginSuggestsANameWithoutItsDomain(t *testing.T) {
	for login, want := range map[string]string{
		`lincoln-highschool\ana`: "ana",
		"ana@school.example":     "ana",
		"@ana":                   "ana",
		"Ana María":              "Ana María",
		`school\`:                "player",
		"":                       "player",
	} {
		if got := NameIn(login); got != want {
			t.Errorf("NameIn(%q) = %q; want %q", login, got, want)
		}
	}
}
