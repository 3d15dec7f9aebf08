package server

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/internal/players"
	"play.example/warren/internal/quota"
)

const (
	// connectBurst is how many connections an address may make before ConnectRate
	// applies. A class of 128 can connect, mistype twice and lose its network.
	connectBurst = 4 * 128
	maxRefusing  = 256
)

// refusal is why a client is turned away: a label for metrics, and words for them.
type refusal struct{ label, words string }

func (r *refusal) Error() string { return r.words }

var (
	refuseFull    = &refusal{label: "full", words: "the server is full: try again in a few minutes"}
	refuseCrowded = &refusal{label: "address", words: "too many connections from your address: close some first"}
	refuseHasty   = &refusal{label: "rate", words: "your address is connecting too fast: wait a few seconds"}
	refuseBanned  = &refusal{label: "banned", words: "you are banned from this server"}
	refusePrivate = &refusal{label: "private", words: "this server is for friends only: send its owner your public key"}
	refuseChannel = &refusal{label: "channels", words: "too many sessions on this connection"}

	refusals = []*refusal{refuseFull, refuseCrowded, refuseHasty, refuseBanned, refusePrivate, refuseChannel}
)

// accept applies the limits before any of the handshake's work is done.
func (s *Server) accept(raw net.Conn) {
	c := s.newConn(raw)
	s.mu.Lock()
	s.lastID++
	c.origin = quota.Origin(fmt.Sprint("connection ", s.lastID))
	s.conns[c] = true
	s.mu.Unlock()

	s.handlers.Go(func() {
		defer s.release(c)
		s.serveConn(c)
	})
}

func (s *Server) serveConn(c *conn) {
	err := s.readProxyHeader(c)
	if errors.Is(err, errNothingSent) {
		s.Log.Debug("a proxy checked the port", "from", c.addr)
		return
	}
	if err != nil {
		s.Log.Warn("no PROXY header from a proxy", "from", c.socket.RemoteAddr(), "err", err)
		return
	}
	if why := s.admit(c); why != nil {
		s.refuse(c, why)
		return
	}

	c.account = s.budget.Open(c.origin)
	defer c.account.Close()
	s.ssh.HandleConn(c)
}

// admit finds c a place, which may take a few seconds when there is none free.
func (s *Server) admit(c *conn) *refusal {
	if s.access.Load().penalises(players.Ban, "", c.addr) {
		return refuseBanned
	}
	address := network(c.addr)
	if s.MaxSessionsPerIP > 0 {
		c.origin = quota.Origin(address.String())
		if !s.mayConnect(c.origin) {
			return refuseHasty
		}
	}
	return s.places.take(c, address, placeLimits{overall: s.MaxSessions, perAddress: s.MaxSessionsPerIP})
}

// mayConnect counts a connection against its address's rate.
func (s *Server) mayConnect(origin quota.Origin) bool {
	if s.ConnectRate == 0 {
		return true
	}
	s.mu.Lock() // so that two connections cannot both take the last token
	defer s.mu.Unlock()
	if !s.connects.Has(origin) {
		return false
	}
	s.connects.Spend(origin, 1)
	return true
}

func (s *Server) release(c *conn) {
	c.Close()
	s.places.leave(c)

	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.conns, c)
}

// refuse sends SSH's own disconnect message, which clients print even before
// any keys are exchanged (RFC 4253, sections 6 and 11.1).
func (s *Server) refuse(c *conn, why *refusal) {
	s.metrics.refusals.WithLabelValues(why.label).Inc()
	s.Log.Debug("refused", "from", c.addr, "why", why.label)
	s.mu.Lock()
	delete(s.conns, c) // a shutdown must not cut the message short
	s.mu.Unlock()

	const disconnect, byApplication = 1, 11
	payload := append([]byte{disconnect}, gossh.Marshal(struct {
		Reason            uint32
		Message, Language string
	}{Reason: byApplication, Message: why.words})...)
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
