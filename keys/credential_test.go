package keys

import (
	"testing"

	"golang.org/x/crypto/ssh"
)

func TestTheCaseOfALoginDoesNotMatter(t *testing.T) {
	key, _ := publicKey(1)
	if Identify(key, "ALICE").ID != Identify(key, "alice").ID {
		t.Error("one player has two identities")
	}
}

func TestACertificateIsThePlayerOfItsKey(t *testing.T) {
	key, _ := publicKey(1)
	if Identify(&ssh.Certificate{Key: key}, "alice").ID != Identify(key, "alice").ID {
		t.Error("one player has two identities")
	}
}

func TestTwoLoginsWithOneKeyAreTwoPlayers(t *testing.T) {
	key, _ := publicKey(1)
	if Identify(key, "alice").ID == Identify(key, "bob").ID {
		t.Error("they have one identity")
	}
}

func TestTwoKeysWithOneLoginAreTwoPlayers(t *testing.T) {
	first, _ := publicKey(1)
	second, _ := publicKey(2)
	if Identify(first, "alice").ID == Identify(second, "alice").ID {
		t.Error("they have one identity")
	}
}

func TestTwoGuestsWithOneLoginAreTwoPlayers(t *testing.T) {
	first := Identify(nil, "alice")
	second := Identify(nil, "alice")
	if first.ID == second.ID {
		t.Error("they have one identity")
	}
}
