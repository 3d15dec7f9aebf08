package server

import (
	"net/netip"
	"sync"
	"sync/atomic"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// unchosenName is what a newcomer is called who is muted, and so may not choose.
const unchosenName = "player"

// Client is the server's end of one connection.
type Client struct {
	server     *Server
	connection visit.Connection
	// name is the one that the client comes with, in case they are a new player.
	name string
	// onlooker stands in for a player, if the client is not to become one.
	onlooker *players.Player
	// refused is set if Admit has failed. A shutdown must not cut that message short.
	refused atomic.Bool

	mu    sync.Mutex
	guest *players.Player // who a client with no key has been so far
}

// Connect counts a new connection, so that a shutdown closes it and waits for it. The
// door must call Disconnect once it has closed. Connect fails only during a shutdown.
func (s *Server) Connect(conn visit.Conn) (*Client, error) {
	client := &Client{server: s, connection: visit.Connection{Conn: conn, Wakes: s.lobby.Wakes}}
	if !s.clients.Add(client) {
		return nil, errShutdown
	}
	return client, nil
}

// Admit applies the bans and limits for an address, and should come before any costly
// work such as a handshake. It may take a few seconds when no place is free. Its
// error is worded for the client, and the door closes the connection after sending it.
func (c *Client) Admit(addr netip.Addr) error {
	s := c.server
	connection := &c.connection
	connection.Addr = admission.PlainAddr(addr)

	origin, why := s.gate.Enter(connection.Conn, connection.Addr)
	if why != nil {
		s.Metrics.countRefusal(why)
		s.config.Log.Debug("refused", "from", connection.Addr, "why", why.Label)
		c.refused.Store(true)
		return why
	}

	connection.Origin = origin
	connection.Account = s.config.Budget.Open(connection.Origin)
	return nil
}

// Identify gives what the client has proved. A door calls it once, before the first Run.
func (c *Client) Identify(credential keys.Credential) {
	c.connection.Credential = credential
	c.name = keys.NameIn(credential.Login)
}

// caller returns who the client is to the gate, without making a player of them.
func (c *Client) caller() admission.Caller {
	credential := c.connection.Credential
	known := c.server.config.Archive.Players.Find(credential)
	return admission.Caller{Addr: c.connection.Addr, Credential: credential, Player: known}
}

func (c *Client) muteOn(caller admission.Caller) players.Term {
	return max(c.connection.GuestMute(), c.server.gate.MuteOn(caller))
}

// meet returns the client's player, who may be new. A guest stays the same one until they are claimed or deleted.
func (c *Client) meet() *players.Player {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.guest != nil && c.guest.Guest() {
		return c.guest
	}

	name := c.name
	if c.muteOn(c.caller()).Holds() {
		name = unchosenName
	}
	p := c.server.config.Archive.Players.Meet(c.connection.Credential, name)
	c.connection.NoteSanctions(c.server.config.Archive.Players, p)
	if p.Guest() {
		c.guest = p
	}
	return p
}

// AdmitConsole is for a door whose connections can carry several commands at once.
// It refuses a new console if, counting that one, too many would be open.
func (c *Client) AdmitConsole(open int) error {
	if open > limits.Consoles {
		c.server.Metrics.countRefusal(admission.ErrManyConsoles)
		return admission.ErrManyConsoles
	}
	return nil
}

// Disconnect frees the client's place, once its connection has closed.
func (c *Client) Disconnect() {
	if c.connection.Account != nil {
		c.connection.Account.Close()
	}
	c.server.gate.Leave(c.connection.Conn)
	c.server.clients.Remove(c)
}
