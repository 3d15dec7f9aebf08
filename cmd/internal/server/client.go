package server

import (
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"sync/atomic"

	"play.example/warren/internal/budget"
	"play.example/warren/internal/players"
	"play.example/warren/internal/quota"
	"play.example/warren/keys"
)

const (
	// connectBurst is how many connections an address may make before ConnectRate applies. It gives
	// a class of 128 four each: one to play, two for mistyped commands, and one after a network drop.
	connectBurst = 4 * 128
	// maxConsoles is how many consoles a client may have open at once.
	maxConsoles = 8
)

// Client is the server's end of one connection.
type Client struct {
	server *Server
	conn   Conn

	// These are set before the first visit, and do not change after it.
	addr    netip.Addr
	origin  quota.Origin
	account *budget.Account // nil unless the client was admitted
	// proven is the key and login name before any link is followed. The admin list and the allow list go by its key.
	proven keys.Player

	// A guest has no key to put a mute on, so theirs lasts as long as their connection.
	mutedAsGuest atomic.Bool
	// resumedGuest is the earlier guest whose seat this one took back, or nil.
	resumedGuest atomic.Pointer[keys.Player]
}

// Connect counts a new connection, so that a shutdown closes it and waits for it. The
// door must call Disconnect once it has closed. Connect fails only during a shutdown.
func (s *Server) Connect(conn Conn) (*Client, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closing {
		return nil, errShutdown
	}

	s.lastID++
	// The connection is its own origin, unless limits by address are on and takePlace gives it its address's.
	client := &Client{server: s, conn: conn, origin: quota.Origin(fmt.Sprint("connection ", s.lastID))}
	s.clients[client] = true
	s.openClients.Add(1)
	return client, nil
}

// Admit applies the bans and limits for an address, and should come before any costly
// work such as a handshake. It may take a few seconds when no place is free. Its
// error is worded for the client, and the door closes the connection after sending it.
func (c *Client) Admit(addr netip.Addr) error {
	s := c.server
	c.addr = plainAddr(addr)

	if why := c.takePlace(); why != nil {
		s.metrics.countRefusal(why)
		s.config.Log.Debug("refused", "from", c.addr, "why", why.label)
		s.forget(c) // so that a shutdown does not cut the message short
		return why
	}

	c.account = s.config.Budget.Open(c.origin)
	return nil
}

// takePlace returns why the client can have no place, or nil once it has one.
func (c *Client) takePlace() *refusal {
	s := c.server
	if s.access.Load().networks[players.Ban].Contains(c.addr) {
		return refusedBanned
	}

	network := NetworkOf(c.addr)
	if s.config.MaxSessionsPerIP > 0 {
		c.origin = quota.Origin(network.String())
	}
	if s.config.MaxSessionsPerIP > 0 && s.config.ConnectRate > 0 {
		withinRate := s.connectRate.Take(c.origin)
		if !withinRate {
			return refusedTooFast
		}
	}

	limits := placeLimits{overall: s.config.MaxSessions, perAddress: s.config.MaxSessionsPerIP}
	return s.places.take(c.conn, network, limits)
}

// Identify gives the key and login name that the client has proved. A door calls it once, before the first Run.
func (c *Client) Identify(proven keys.Player) {
	c.proven = proven
}

// AdmitConsole is for a door whose connections can carry several commands at once.
// It refuses a new console if, counting that one, too many would be open.
func (c *Client) AdmitConsole(open int) error {
	if open > maxConsoles {
		c.server.metrics.countRefusal(refusedTooManyConsoles)
		return refusedTooManyConsoles
	}
	return nil
}

// Disconnect frees the client's place, once its connection has closed.
func (c *Client) Disconnect() {
	if c.account != nil {
		c.account.Close()
	}
	c.server.places.leave(c.conn)
	c.server.forget(c)
	c.server.openClients.Done()
}

func (s *Server) forget(client *Client) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.clients, client)
}

func (s *Server) listClients() []*Client {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Keys(s.clients))
}
