package sshdoor

import (
	"fmt"
	"slices"

	"charm.land/ssh"

	"play.example/warren/internal/limits"

	gossh "golang.org/x/crypto/ssh"
)

// handshakeConfig offers the algorithms that x/crypto holds to be sound, with two
// exceptions: the MAC that uses SHA-1, and key exchanges in groups so large that a
// client could keep a core busy with them.
func handshakeConfig(ssh.Context) *gossh.ServerConfig {
	offered := gossh.SupportedAlgorithms()
	unwanted := func(name string) bool {
		return name == gossh.HMACSHA1 || name == gossh.KeyExchangeDH16SHA512 || name == gossh.KeyExchangeDHGEXSHA256
	}
	return &gossh.ServerConfig{
		Config: gossh.Config{
			KeyExchanges: slices.DeleteFunc(offered.KeyExchanges, unwanted),
			Ciphers:      offered.Ciphers,
			MACs:         slices.DeleteFunc(offered.MACs, unwanted),
		},
		MaxAuthTries: limits.LoginKeys / 2, // x/crypto turns down this many keys before it starts to count
	}
}

func addHostKeys(srv *ssh.Server, hostKeys []gossh.Signer) error {
	for _, key := range hostKeys {
		signer, err := withoutSHA1(key)
		if err != nil {
			return fmt.Errorf("the RSA host key: %w", err)
		}
		srv.AddHostKey(signer)
	}
	return nil
}

// withoutSHA1 makes an RSA key sign with SHA-2 alone. It returns any other key as it is.
func withoutSHA1(key gossh.Signer) (gossh.Signer, error) {
	signer, ok := key.(gossh.AlgorithmSigner)
	if !ok || key.PublicKey().Type() != gossh.KeyAlgoRSA {
		return key, nil
	}
	return gossh.NewSignerWithAlgorithms(signer, []string{gossh.KeyAlgoRSASHA512, gossh.KeyAlgoRSASHA256})
}
