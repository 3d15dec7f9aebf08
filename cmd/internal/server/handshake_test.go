package server

import (
	"crypto/rand"
	"crypto/rsa"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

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
		_, err := sshtest.Over(t, srv.socket(), config)
		contains(t, fmt.Sprint(err), "no common algorithm")
		contains(t, fmt.Sprint(err), name)
	}
}

func TestAnRSAHostKeySignsWithSHA2Alone(t *testing.T) {
	t.Parallel()
	private, err := rsa.GenerateKey(rand.Reader, 2048)
	must(t, err)
	key, err := gossh.NewSignerFromKey(private)
	must(t, err)
	srv := startServer(t, func(s *Server) { must(t, addHostKeys(s.ssh, []gossh.Signer{key})) })

	for algorithm, want := range map[string]string{
		gossh.KeyAlgoRSASHA256: "<nil>",
		gossh.KeyAlgoRSASHA512: "<nil>",
		gossh.KeyAlgoRSA:       "no common algorithm",
	} {
		config := sshtest.Config("ana")
		config.HostKeyAlgorithms = []string{algorithm}
		_, err := sshtest.Over(t, srv.socket(), config)
		contains(t, fmt.Sprint(err), want)
	}
}

func TestAClientMayTryExactlyTheStatedNumberOfKeys(t *testing.T) {
	t.Parallel()
	srv := startServer(t, func(s *Server) { s.AllowKeys = s.AdminKeys })
	must(t, srv.Reload())

	for tried, want := range map[int]string{maxLoginKeys: "<nil>", maxLoginKeys + 1: "too many authentication"} {
		var agent []gossh.Signer
		for i := range tried - 1 {
			agent = append(agent, sshtest.Key(fmt.Sprint("other", i)))
		}
		config := sshtest.Config("root")
		config.Auth = []gossh.AuthMethod{gossh.PublicKeys(append(agent, sshtest.Key("root"))...)}
		_, err := sshtest.Over(t, srv.socket(), config)
		contains(t, fmt.Sprint(err), want)
	}
}

func TestTheHealthCheckPassesWhereLoopbackIsAProxy(t *testing.T) {
	t.Parallel()
	must(t, Probe(startServer(t, behindProxy).address))
}

func TestOnlyAProxyThatSendsSomethingElseIsWarnedOf(t *testing.T) {
	t.Parallel()
	for sent, wantWarning := range map[string]bool{"": false, "SSH-2.0-OpenSSH\r\n": true} {
		srv := startServer(t, behindProxy)
		socket := srv.socket()
		_, err := io.WriteString(socket, sent)
		must(t, err)
		must(t, socket.(*net.TCPConn).CloseWrite())
		_, _ = io.ReadAll(socket) // until the server hangs up

		if logged := srv.logged.text(); strings.Contains(logged, "WARN") != wantWarning {
			t.Errorf("after %q, the log has: %s", sent, logged)
		}
	}
}
