package sshdoor

import (
	"io"
	"net"
	"net/netip"
	"strings"
	"testing"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/internal/sshtest"
)

// behindProxy makes loopback a proxy. The IPv6 spelling must match its IPv4 addresses.
func behindProxy(s *setup) {
	s.door.Proxies = admission.Networks{netip.MustParsePrefix("::ffff:127.0.0.0/104")}
}

// dialFrom connects with a PROXY header that claims an address.
func (s *testServer) dialFrom(address, name string) (*sshtest.Client, error) {
	s.t.Helper()
	header := "PROXY TCP4 " + address + " 192.0.2.1 5555 22\r\n"
	if netip.MustParseAddr(address).Is6() {
		header = "PROXY TCP6 " + address + " 2001:db8::1 5555 22\r\n"
	}

	socket := s.openSocket()
	_, err := io.WriteString(socket, header)
	must(s.t, err)
	return sshtest.Over(s.t, socket, sshtest.Config(name))
}

func TestTheServerGoesByTheAddressInAProxysHeader(t *testing.T) {
	t.Parallel()
	srv := startServer(t, func(s *setup) {
		s.door.Proxies = admission.Networks{netip.MustParsePrefix("127.0.0.0/8")}
		s.Config.Admission.MaxSessionsPerIP = 1
	})
	root, err := srv.dialFrom("2001:db8:a::7", "root")
	must(t, err)
	wantText(t, root.Run("admin who").Stdout, "2001:db8:a::7")

	_, err = srv.dialFrom("2001:db8:a::8", "ana")
	wantError(t, err, "too many connections from your address")
}

func TestAProxyMustSendAHeader(t *testing.T) {
	t.Parallel()
	_, err := startServer(t, behindProxy).tryDial(sshtest.Config("ana"))
	if err == nil {
		t.Error("a proxy's address got in without a header")
	}
}

func TestAProxyHeaderIsBelievedOnlyFromAProxy(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	srv.Dial("root").Run("admin ban 2001:db8:a::7")

	// SSH may take the header for a stray line or for a bad greeting, but never for an address.
	_, err := srv.dialFrom("2001:db8:a::7", "ana")
	if err != nil && strings.Contains(err.Error(), "banned") {
		t.Error("a header from no proxy was believed")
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
		socket := srv.openSocket()
		_, err := io.WriteString(socket, sent)
		must(t, err)
		must(t, socket.(*net.TCPConn).CloseWrite())
		_, _ = io.ReadAll(socket) // until the server hangs up

		if logged := srv.Log.String(); strings.Contains(logged, "WARN") != wantWarning {
			t.Errorf("after %q, the log has: %s", sent, logged)
		}
	}
}
