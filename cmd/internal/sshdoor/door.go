// Package sshdoor lets SSH clients reach the server, through Wish. It does the
// handshake, keeps channels and connections within bounds, finds dead peers, and
// runs screens on the client's terminal. Package server decides everything else.
//
// Invariants:
//   - Identity is the key that a client proved, read once it has authenticated.
//     The authentication handlers store nothing.
//   - There is no forwarding, subsystem or shell.
//   - Nothing outlives its channel or its connection, and a client that stops
//     answering is dropped. One that answers may read its text as slowly as it likes.
package sshdoor

import (
	"net"
	"net/netip"
	"strconv"
	"time"

	"charm.land/log/v2"
	"charm.land/ssh"
	"charm.land/wish/v2"

	"play.example/warren/internal/limits"

	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/internal/command"
	"play.example/warren/keys"
)

// Config is what an operator chooses.
type Config struct {
	HostKey gossh.Signer
	// OtherHostKeys are offered too, for clients that cannot use HostKey's type.
	OtherHostKeys []gossh.Signer
	Log           *log.Logger
	// Public is for invite lines. What it leaves out comes from the socket.
	Public command.Address
	// WebPort is that of the browser's page, for links when Public has no Site. It is 0 if there is no page.
	WebPort int
	// Proxies must send a PROXY header, and are believed.
	Proxies admission.Networks
}

// timeouts are how long the door waits for things. Only tests change them.
type timeouts struct {
	handshake time.Duration
	stall     time.Duration // for a write to a screen or a socket that is not read
	keepalive time.Duration // between checks on a connection, and twice that for its answer
	idle      time.Duration // between checks on a connection that has answered one, and sent nothing else
	answer    time.Duration // for a keepalive's answer, when a newcomer is waiting on it
	goodbye   time.Duration // for a client to take its last bytes
	remeasure time.Duration // between measurements of the delay to a player who is typing
}

var defaultTimeouts = timeouts{
	handshake: limits.Login,
	stall:     limits.Stall,
	keepalive: 15 * time.Second,
	idle:      2 * time.Minute,
	answer:    limits.RollCall,
	goodbye:   2 * time.Second,
	remeasure: 30 * time.Second,
}

// Door is a server.Door that serves SSH on one listener.
type Door struct {
	config   Config
	timeouts timeouts
	core     *server.Server
	listener net.Listener
	ssh      *ssh.Server
	refusing chan struct{} // holds a token for each refused client that is being waited for
}

// New returns a door to core, which core.Serve then runs. The door closes the listener when it stops.
func New(core *server.Server, listener net.Listener, config Config) (*Door, error) {
	d := &Door{
		config:   config,
		timeouts: defaultTimeouts,
		core:     core,
		listener: listener,
		refusing: make(chan struct{}, maxRefusing),
	}

	var err error
	d.ssh, err = wish.NewServer(
		wish.WithVersion(softwareName),
		wish.WithPublicKeyAuth(d.acceptsKey),
		// Guests are asked nothing. NoClientAuth would let them in too, but before anyone could show a key.
		wish.WithKeyboardInteractiveAuth(func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }),
		wish.WithMiddleware(d.runCommands),
		d.configureSSH,
	)
	if err != nil {
		return nil, err
	}
	return d, nil
}

// configureSSH sets what Wish has no option for.
func (d *Door) configureSSH(srv *ssh.Server) error {
	srv.ChannelHandlers = map[string]ssh.ChannelHandler{"session": serveChannel}
	srv.ServerConfigCallback = handshakeConfig
	srv.ConnCallback = func(ctx ssh.Context, accepted net.Conn) net.Conn {
		c := accepted.(*conn)
		c.startHandshake(ctx)
		return libraryConn{c}
	}
	srv.ConnectionFailedCallback = func(c net.Conn, err error) {
		d.config.Log.Debug("handshake failed", "from", c.RemoteAddr(), "err", err)
	}
	return addHostKeys(srv, append([]gossh.Signer{d.config.HostKey}, d.config.OtherHostKeys...))
}

// acceptsKey turns down a key that a friends-only server would refuse, so that the client tries its next.
func (d *Door) acceptsKey(_ ssh.Context, key ssh.PublicKey) bool {
	return d.core.Allows(keys.Identify(key, "").Key)
}

// AddressFor returns where a player who reached this machine at a local address reaches the door.
func (d *Door) AddressFor(local net.Addr) command.Address {
	address := d.config.Public
	if address.Port == 0 {
		address.Port = int(addrPort(d.listener.Addr()).Port())
	}
	if address.Host == "" {
		address.Host = hostName(addrPort(local).Addr())
	}
	if address.Site == "" && d.config.WebPort != 0 {
		address.Site = "http://" + net.JoinHostPort(address.Host, strconv.Itoa(d.config.WebPort))
	}
	return address
}

func hostName(addr netip.Addr) string {
	ipv4Loopback := netip.AddrFrom4([4]byte{127, 0, 0, 1})
	if addr.IsUnspecified() || addr == ipv4Loopback || addr == netip.IPv6Loopback() {
		return "localhost"
	}
	return addr.String()
}

// addrPort returns a TCP address with no zone, and with IPv4 spelled as IPv4.
func addrPort(addr net.Addr) netip.AddrPort {
	tcp, ok := addr.(*net.TCPAddr)
	if !ok {
		return netip.AddrPort{}
	}
	full := tcp.AddrPort()
	return netip.AddrPortFrom(admission.PlainAddr(full.Addr()), full.Port())
}
