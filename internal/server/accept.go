package server

import (
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/pires/go-proxyproto"
	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/internal/quota"
	"play.example/warren/internal/scores"
)

const (
	connectBurst = 128 // connections at once from one address, before ConnectRate applies
	maxAuthTries = 20  // an agent may offer many keys to a friends-only server
	maxRefusing  = 256
	proxyWait    = 5 * time.Second
)

// refusal is why a client is turned away: a label for metrics, and words for them.
type refusal struct{ label, words string }

func (r *refusal) Error() string { return r.words }

var (
	refuseFull    = &refusal{"full", "the server is full: try again in a few minutes"}
	refuseCrowded = &refusal{"address", "too many connections from your address: close some first"}
	refuseHasty   = &refusal{"rate", "your address is connecting too fast: wait a few seconds"}
	refuseBanned  = &refusal{"banned", "you are banned from this server"}
	refusePrivate = &refusal{"private", "this server is for friends only: send its owner your public key"}
)

// accept applies the limits before any of the handshake's work is done.
func (s *Server) accept(raw net.Conn) {
	c := s.newConn(raw)
	s.mu.Lock()
	full := s.MaxSessions > 0 && len(s.conns) >= s.MaxSessions
	if s.lastID++; !full {
		s.conns[c] = true
	}
	c.origin = quota.Origin(fmt.Sprint("connection ", s.lastID))
	s.mu.Unlock()
	s.handlers.Go(func() {
		defer s.release(c)
		if full {
			s.refuse(c, refuseFull)
		} else if err := s.readProxyHeader(c); err != nil {
			s.Log.Warn("no PROXY header from a proxy", "from", raw.RemoteAddr(), "err", err)
		} else if why := s.admit(c); why != nil {
			s.refuse(c, why)
		} else {
			c.account = s.budget.Open(c.origin)
			defer c.account.Close()
			s.ssh.HandleConn(c)
		}
	})
}

// readProxyHeader gives c the addresses of its header. Only a listed proxy's is
// read: from anyone else it is just a stray line before the SSH version.
func (s *Server) readProxyHeader(c *conn) error {
	if !slices.ContainsFunc(s.Proxies, func(p netip.Prefix) bool { return p.Contains(c.addr) }) {
		return nil
	}
	proxied := proxyproto.NewConn(c.socket, proxyproto.WithPolicy(proxyproto.REQUIRE), proxyproto.SetReadHeaderTimeout(proxyWait))
	if proxied.ProxyHeader() == nil {
		_, err := proxied.Read(make([]byte, 1)) // which repeats what went wrong
		return fmt.Errorf("reading it: %w", err)
	}
	c.Conn, c.addr = proxied, addrPort(proxied.RemoteAddr()).Addr()
	return nil
}

// network is the addresses that count as one: a subscriber gets a whole IPv6 /64.
func network(a netip.Addr) netip.Prefix {
	p, _ := a.Prefix(min(a.BitLen(), 64)) // it fails only for a length that does not fit
	return p
}

func (s *Server) admit(c *conn) *refusal {
	if s.access.Load().penalises(scores.Ban, "", c.addr) {
		return refuseBanned
	}
	if s.MaxSessionsPerIP == 0 {
		return nil
	}
	origin := quota.Origin(network(c.addr).String())
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.byOrigin[origin] >= s.MaxSessionsPerIP:
		return refuseCrowded
	case s.ConnectRate == 0:
	case s.connects.Has(origin):
		s.connects.Spend(origin, 1)
	default:
		return refuseHasty
	}
	c.origin = origin
	s.byOrigin[origin]++
	return nil
}

func (s *Server) release(c *conn) {
	c.Close()
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.conns, c)
	if s.byOrigin[c.origin]--; s.byOrigin[c.origin] <= 0 {
		delete(s.byOrigin, c.origin)
	}
}

// refuse sends SSH's own disconnect message, which clients print even before
// any keys are exchanged (RFC 4253, sections 6 and 11.1).
func (s *Server) refuse(c *conn, why *refusal) {
	s.metrics.refusals.WithLabelValues(why.label).Inc()
	s.Log.Debug("refused", "from", c.addr, "why", why.label)
	s.mu.Lock()
	delete(s.conns, c) // it must not keep anyone else out
	s.mu.Unlock()
	const disconnect, byApplication = 1, 11
	payload := append([]byte{disconnect}, gossh.Marshal(struct {
		Reason            uint32
		Message, Language string
	}{byApplication, why.words, ""})...)
	padding := 4 + (8-(len(payload)+9)%8)%8
	packet := binary.BigEndian.AppendUint32([]byte("SSH-2.0-Warren\r\n"), uint32(1+len(payload)+padding))
	_ = c.socket.SetDeadline(time.Now().Add(time.Second)) // errors only mean that the client has gone
	_, _ = c.socket.Write(slices.Concat(packet, []byte{byte(padding)}, payload, make([]byte, padding)))
	// Closing with the client's greeting unread would reset the connection, and lose the message.
	select {
	case s.refusing <- struct{}{}:
		_, _ = io.CopyN(io.Discard, c.socket, 16<<10)
		<-s.refusing
	default:
	}
}
