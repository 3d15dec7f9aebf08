package server

import (
	"fmt"
	"slices"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

// maxLoginKeys is how many keys a client may try. An agent may offer many to a friends-only server.
const maxLoginKeys = 40

// handshakeConfig offers the algorithms that x/crypto holds to be sound, but for
// its last use of SHA-1, and for key exchanges in groups so large that a client
// could keep a core busy with them.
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
		MaxAuthTries: maxLoginKeys / 2, // x/crypto turns down this many keys before it starts to count
	}
}

// addHostKeys offers the keys. One of RSA signs with SHA-2 alone.
func addHostKeys(srv *ssh.Server, hostKeys []gossh.Signer) error {
	for _, key := range hostKeys {
		signer, ok := key.(gossh.AlgorithmSigner)
		if ok && key.PublicKey().Type() == gossh.KeyAlgoRSA {
			var err error
			key, err = gossh.NewSignerWithAlgorithms(signer, []string{gossh.KeyAlgoRSASHA512, gossh.KeyAlgoRSASHA256})
			if err != nil {
				return fmt.Errorf("the RSA host key: %w", err)
			}
		}
		srv.AddHostKey(key)
	}
	return nil
}
