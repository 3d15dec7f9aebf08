package sshdoor

import (
	"crypto/rand"
	"crypto/rsa"
	"errors"
	"fmt"
	"io"
	"slices"
	"testing"

	"play.example/warren/internal/limits"

	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/cmd/internal/server/servertest"
	"play.example/warren/internal/sshtest"
)

func TestNoSHA1IsOnOffer(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	withMAC := []string{gossh.CipherAES128CTR}
	for name, only := range map[string]gossh.Config{
		"key exchange": {KeyExchanges: gossh.InsecureAlgorithms().KeyExchanges},
		"MAC":          {Ciphers: withMAC, MACs: []string{gossh.HMACSHA1, gossh.InsecureHMACSHA196}},
	} {
		config := sshtest.Config("ana")
		config.Config = only
		_, err := srv.tryDial(config)
		wantError(t, err, "no common algorithm")
		wantError(t, err, name)
	}
}

func TestAnRSAHostKeySignsWithSHA2Alone(t *testing.T) {
	t.Parallel()
	private, err := rsa.GenerateKey(rand.Reader, 2048)
	must(t, err)
	key, err := gossh.NewSignerFromKey(private)
	must(t, err)
	srv := startServer(t, func(s *setup) { s.door.OtherHostKeys = []gossh.Signer{key} })

	dialWith := func(algorithm string) error {
		config := sshtest.Config("ana")
		config.HostKeyAlgorithms = []string{algorithm}
		_, err := srv.tryDial(config)
		return err
	}
	must(t, dialWith(gossh.KeyAlgoRSASHA256))
	must(t, dialWith(gossh.KeyAlgoRSASHA512))
	wantError(t, dialWith(gossh.KeyAlgoRSA), "no common algorithm")
}

func TestAClientMayTryExactlyTheStatedNumberOfKeys(t *testing.T) {
	t.Parallel()
	srv := startServer(t, func(s *setup) { servertest.ForFriends()(s.Server) })

	// Only the last of the keys is allowed.
	dialWithKeys := func(count int) error {
		var agent []gossh.Signer
		for i := range count - 1 {
			agent = append(agent, sshtest.Key(fmt.Sprint("other", i)))
		}
		agent = append(agent, sshtest.Key("root"))

		config := sshtest.Config("root")
		config.Auth = []gossh.AuthMethod{gossh.PublicKeys(agent...)}
		_, err := srv.tryDial(config)
		return err
	}
	must(t, dialWithKeys(limits.LoginKeys))
	wantError(t, dialWithKeys(limits.LoginKeys+1), "too many authentication")
}

// impostor offers a key and cannot sign with it.
type impostor struct{ gossh.Signer }

func (impostor) Sign(io.Reader, []byte) (*gossh.Signature, error) {
	return nil, errors.New("no private key")
}

func TestOfferingAKeyWithoutProvingItMakesAGuest(t *testing.T) {
	t.Parallel()
	config := sshtest.Config("~root")
	config.Auth = slices.Insert(config.Auth, 0, gossh.PublicKeys(impostor{Signer: sshtest.Key("root")}))
	client, err := startServer(t).tryDial(config)
	must(t, err)

	wantText(t, client.Run("whoami --json").Stdout, `"guest":true,"fingerprint":""`)
	wantFailure(t, client.Run("admin who"), "--admin-keys")
}

func TestAFriendGetsInWithTheirSecondKey(t *testing.T) {
	t.Parallel()
	srv := startServer(t, func(s *setup) { servertest.ForFriends("ana")(s.Server) })
	config := sshtest.Config("ana")
	config.Auth = []gossh.AuthMethod{gossh.PublicKeys(sshtest.Key("work"), sshtest.Key("ana"))}

	ana, err := srv.tryDial(config)
	must(t, err)
	ana.Open("").WaitFor("Quick match")
}

func TestAClientIsKnownByItsKeyItsWholeLoginAndItsProgram(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	config := sshtest.Config("laptop")
	config.User = `school\ana`
	config.ClientVersion = "SSH-2.0-PuTTY_Release_0.80"
	client, err := srv.tryDial(config)
	must(t, err)

	client.Run("link " + srv.LinkCode("ana"))
	wantText(t, client.Run("keys --json").Stdout, servertest.KeyOf("laptop")+`","login":"ana","device":"PuTTY"`)
	srv.WantName(`school\ana@laptop`, "ana")
	srv.WantName("ana@laptop", "ana2")
}
