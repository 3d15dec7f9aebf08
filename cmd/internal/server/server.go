// Package server is Warren's SSH front: who gets in, within which limits, what
// their commands do, and how it all stops.
//
// Invariants:
//   - Identity is the key that a client proved, read once it has authenticated.
//     The authentication handlers store nothing.
//   - Clients get games and nothing else: no forwarding, subsystem or shell, and
//     none of their input reaches a file path or a process.
//   - Nothing outlives its channel or its connection, and a client that stops
//     answering is dropped. One that answers may read its text as slowly as it likes.
//   - A panic ends one command, with a message and a log line.
package server

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/log/v2"
	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/internal/budget"
	"play.example/warren/internal/command"
	"play.example/warren/internal/quota"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/keys"
)

// Config is what an operator chooses. For a limit, 0 means none.
type Config struct {
	HostKey gossh.Signer
	// OtherHostKeys are offered too, for clients that cannot use HostKey's type.
	OtherHostKeys []gossh.Signer
	Scores        *scores.Scores
	Log           *log.Logger
	// Public is for invite lines. What it leaves out comes from the socket.
	Public command.Address

	MaxSessions      int
	MaxSessionsPerIP int     // 0 lifts every limit by address
	ConnectRate      float64 // each second, from one address
	IdleTimeout      time.Duration

	AdminKeys, AllowKeys string         // paths; empty for none
	Proxies              []netip.Prefix // that must send a PROXY header, and are believed
}

// patience is how long the server waits for things. Only tests change it.
type patience struct {
	handshake time.Duration // people confirm host keys and type passphrases in it
	stall     time.Duration // for a write to a screen or a socket that is not read
	keepalive time.Duration // between checks on a connection, and twice that for its answer
	answer    time.Duration // for a keepalive's answer, when a newcomer is waiting on it
	drain     time.Duration // for running rounds at shutdown
	goodbye   time.Duration // for a client to take its last bytes
}

var defaultPatience = patience{
	handshake: time.Minute,
	stall:     15 * time.Second,
	keepalive: 15 * time.Second,
	answer:    3 * time.Second,
	drain:     10 * time.Second,
	goodbye:   2 * time.Second,
}

// Server serves Warren on one listener.
type Server struct {
	Config
	wait    patience
	ssh     *ssh.Server
	lobby   *room.Lobby
	budget  *budget.Budget
	metrics *metrics
	access  atomic.Pointer[access]
	reloads sync.Mutex // puts changes of access in order

	places   places
	connects *quota.Quota
	refusing chan struct{} // a token for each refusal that is being delivered
	closing  atomic.Bool
	handlers sync.WaitGroup // of connections
	commands sync.WaitGroup

	mu       sync.Mutex
	conns    map[*conn]bool
	byPlayer map[keys.PlayerID][]*visit
	visits   map[*visit]bool
	lastID   int
}

// New returns a server that is ready to Serve.
func New(c Config) (*Server, error) {
	s := &Server{
		Config:   c,
		wait:     defaultPatience,
		lobby:    room.NewLobby(c.Scores, c.Log),
		budget:   budget.New(budget.DefaultLimits),
		connects: quota.New(c.ConnectRate, max(connectBurst, 4*c.MaxSessionsPerIP)),
		refusing: make(chan struct{}, maxRefusing),
		conns:    map[*conn]bool{},
		visits:   map[*visit]bool{},
		byPlayer: map[keys.PlayerID][]*visit{},
	}
	s.metrics = newMetrics(s)
	s.access.Store(new(access))
	if err := s.Reload(); err != nil {
		return nil, err
	}
	s.applySanctions()
	var err error
	s.ssh, err = wish.NewServer(
		wish.WithVersion("Warren"),
		// A friends-only server turns other keys down, so that a client goes on to its next.
		wish.WithPublicKeyAuth(func(_ ssh.Context, key ssh.PublicKey) bool { return s.access.Load().invites(key) }),
		// Guests are asked nothing. NoClientAuth would let them in too, but before anyone could show a key.
		wish.WithKeyboardInteractiveAuth(func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }),
		wish.WithMiddleware(s.runCommand, s.track), // the last is outermost
		func(srv *ssh.Server) error {
			srv.ChannelHandlers = map[string]ssh.ChannelHandler{"session": s.serveChannel}
			srv.ServerConfigCallback = handshakeConfig
			srv.ConnCallback = func(ctx ssh.Context, c net.Conn) net.Conn { return c.(*conn).attach(ctx) }
			srv.ConnectionFailedCallback = func(c net.Conn, err error) {
				s.Log.Debug("handshake failed", "from", c.RemoteAddr(), "err", err)
			}
			return addHostKeys(srv, append([]gossh.Signer{c.HostKey}, c.OtherHostKeys...))
		},
	)
	return s, err
}

// Serve accepts connections until ctx is done, and then shuts down in order.
func (s *Server) Serve(ctx context.Context, l net.Listener) {
	s.ssh.HandshakeTimeout = s.wait.handshake
	defer context.AfterFunc(ctx, func() {
		s.closing.Store(true)
		l.Close()
	})()
	for pause := time.Millisecond; ; {
		raw, err := l.Accept()
		switch {
		case err == nil:
			pause = time.Millisecond
			s.accept(raw)
		case errors.Is(err, net.ErrClosed):
			s.shutDown()
			return
		default: // most likely out of descriptors, which passes
			s.Log.Error("cannot accept", "err", err)
			pause = min(2*pause, time.Second)
			time.Sleep(pause)
		}
	}
}

var errShutdown = errors.New("the server is shutting down. Please come back in a moment")

// shutDown ends the programs before the connections, so that terminals are restored.
func (s *Server) shutDown() {
	s.closing.Store(true)
	_, rounds := s.lobby.Size()
	s.Log.Info("shutting down", "rounds", rounds)

	deadline := time.Now().Add(s.wait.drain)
	for _, screen := range s.screens() {
		screen.AnnounceShutdown(deadline)
	}
	ctx, cancel := context.WithDeadline(context.Background(), deadline)
	defer cancel()
	s.lobby.Drain(ctx)
	if rounds > 0 {
		select { // the last to finish get a look at their result
		case <-ctx.Done():
		case <-time.After(s.wait.goodbye):
		}
	}
	s.lobby.Close()
	for _, v := range s.listVisits() {
		v.end(errShutdown)
	}
	s.mu.Lock()
	for c := range s.conns {
		c.closeSoon()
	}
	s.mu.Unlock()
	s.handlers.Wait()
	s.commands.Wait()
}

// Address returns where players reach a socket of this server.
func (s *Server) Address(local net.Addr) command.Address {
	public, socket := s.Public, addrPort(local)
	if public.Port == 0 {
		public.Port = int(socket.Port())
	}
	switch {
	case public.Host != "":
	case socket.Addr().IsUnspecified(), socket.Addr() == netip.IPv6Loopback(),
		socket.Addr() == netip.AddrFrom4([4]byte{127, 0, 0, 1}):
		public.Host = "localhost"
	default:
		public.Host = socket.Addr().String()
	}
	return public
}

func addrPort(a net.Addr) netip.AddrPort {
	tcp, ok := a.(*net.TCPAddr)
	if !ok {
		return netip.AddrPort{}
	}
	return netip.AddrPortFrom(plainAddr(tcp.AddrPort().Addr()), tcp.AddrPort().Port())
}
