// Package server is what every door leads to. It decides who gets in and within
// which limits, runs their commands, and shuts everything down in order. It knows
// no protocol: door.go states what a door provides.
//
// A client is one connection. A visit is one command that a client runs, the menu included.
//
// Invariants:
//   - Admin rights and a place on the allow list belong to the key that a client proved.
//   - Clients get games and nothing else: none of their input reaches a file path or a process.
//   - A visit ends when its client leaves, is sent away, or the server shuts down.
//   - A panic ends one visit, with a message and a log line.
package server

import (
	"sync"
	"sync/atomic"
	"time"

	"charm.land/log/v2"

	"play.example/warren/internal/budget"
	"play.example/warren/internal/quota"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/strain"
	"play.example/warren/internal/venue"
	"play.example/warren/keys"
)

// Config is what an operator chooses. For a limit, 0 means none.
type Config struct {
	Scores *scores.Scores
	Log    *log.Logger
	// Venue is the server's name and welcome; nil for the defaults.
	Venue *venue.Venue
	// Budget limits what each address can take; nil for budget.DefaultLimits.
	Budget *budget.Budget

	MaxSessions      int
	MaxSessionsPerIP int     // 0 lifts every limit by address
	ConnectRate      float64 // each second, from one address
	IdleTimeout      time.Duration
	// Drain is how long running rounds get to finish at shutdown.
	Drain time.Duration

	AdminKeys string // a path; empty for no admins
	AllowKeys string // a path; empty to let everybody in
}

// Server is one Warren, behind any number of doors.
type Server struct {
	config      Config
	lobby       *room.Lobby
	metrics     *metrics
	places      places
	sentAway    sentAway
	connectRate *quota.Quota

	access       atomic.Pointer[access]
	accessChange sync.Mutex // puts changes of access in order

	// Shutdown waits for these. Nothing is added to them once closing is set.
	openClients sync.WaitGroup
	openVisits  sync.WaitGroup

	mu       sync.Mutex
	closing  bool
	clients  map[*Client]bool
	visits   map[*visit]bool
	byPlayer map[keys.PlayerID][]*visit
	lastID   int // of a client or a visit
}

// New returns a server that is ready to Serve.
func New(config Config) (*Server, error) {
	if config.Budget == nil {
		config.Budget = budget.New(budget.DefaultLimits)
	}

	s := &Server{
		config:      config,
		lobby:       room.NewLobby(config.Scores, config.Log),
		connectRate: quota.New(config.ConnectRate, max(connectBurst, 4*config.MaxSessionsPerIP)),
		clients:     map[*Client]bool{},
		visits:      map[*visit]bool{},
		byPlayer:    map[keys.PlayerID][]*visit{},
	}
	s.lobby.Strain = strain.New(strain.SchedulerWaits())
	s.metrics = newMetrics(s)

	s.access.Store(new(access))
	if err := s.Reload(); err != nil {
		return nil, err
	}
	s.applySanctions()
	return s, nil
}

// ReloadWelcome reads the welcome file again, and has open menus show it. After an error the old welcome stays.
func (s *Server) ReloadWelcome() error {
	if err := s.config.Venue.Reload(); err != nil {
		return err
	}
	s.lobby.Changed.Publish() // every menu follows the lobby
	return nil
}

// Size returns how many connections are open, and how many commands they are running.
func (s *Server) Size() (clients, visits int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.clients), len(s.visits)
}
