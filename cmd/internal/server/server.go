// Package server is what every door leads to. It takes each connection through the gate, hands each of
// its commands to whatever runs it, and shuts everything down in order. It knows no protocol.
//
// For each connection a door calls Server.Connect, and then the Client's Admit, Identify, Run and Disconnect.
// What it must provide in turn is in package visit. The Library needs no connection.
//
// Invariants:
//   - Clients get games and nothing else: none of their input reaches a file path or a process.
//   - A visit ends when its client leaves, is sent away or stops being its player, or the server shuts down.
//   - A panic ends one visit, with a message and a log line.
package server

import (
	"context"
	"sync"
	"time"

	"charm.land/log/v2"

	"play.example/warren/cmd/internal/server/admin"
	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/cmd/internal/server/commands"
	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/games"
	"play.example/warren/internal/archive"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/internal/venue"
	"play.example/warren/internal/wake"
	"play.example/warren/keys"
)

// Door is a way for clients to reach the server, such as SSH.
type Door interface {
	// Serve takes new connections until ctx is done. It leaves open those that it
	// has taken, because the server closes them once their commands have ended.
	Serve(ctx context.Context)
}

// Config is what an operator chooses.
type Config struct {
	Archive   *archive.Archive
	Log       *log.Logger
	Admission admission.Config
	// Venue is the server's name and welcome; nil for the defaults.
	Venue *venue.Venue
	// Budget limits what each address can take; nil for limits.DefaultShares.
	Budget *limits.Budget

	IdleTimeout time.Duration // 0 for none
	// Drain is how long running rounds get to finish at shutdown.
	Drain time.Duration
}

// Server joins the parts of one Warren, for any number of doors.
type Server struct {
	Metrics *Metrics
	Library *Library

	config   Config
	gate     *admission.Gate
	clients  visit.Running[*Client]
	visits   visit.Registry
	lobby    *room.Lobby
	commands commands.Runner
	admin    *admin.Admin

	reloading sync.Mutex // so that the files of two reloads are not mixed
}

// New returns a server that is ready to Serve.
func New(config Config) (*Server, error) {
	if config.Budget == nil {
		config.Budget = limits.NewBudget(limits.DefaultShares)
	}
	kept := config.Archive
	gate, err := admission.New(config.Admission, kept.Players.Sanctions)
	if err != nil {
		return nil, err
	}

	lobby := room.NewLobby(kept, config.Log)
	lobby.Reopen()
	s := &Server{config: config, gate: gate, lobby: lobby}
	s.commands = commands.Runner{Archive: kept, Lobby: lobby, Gate: gate}
	s.admin = admin.New(admin.Config{
		Archive: kept, Lobby: lobby, Gate: gate, Visits: &s.visits, Log: config.Log, Reload: s.Reload,
	})
	s.Metrics = newMetrics(lobby, kept.Scores, func() int { return len(s.openClients()) })
	s.Library = &Library{archive: kept, lobby: lobby, gate: gate, budget: config.Budget, metrics: s.Metrics}
	kept.Players.Changed = s.follow
	s.warnOfEmptyKeyFiles()
	return s, nil
}

// Why a visit stops being its player's.
var (
	errDeleted = &visit.Farewell{
		Title: "Player deleted",
		Words: "your player has been deleted, with all their runs. If you come back, you start as a new player",
	}
	errUnlinked = &visit.Farewell{
		Title: "Unlinked",
		Words: "this device has been unlinked from its player. Connect again to be a new player, or to enter a code",
	}
	errClaimed = &visit.Farewell{
		Title: "Claimed",
		Words: "your ticket has been claimed, and your results with it. Connect with the key that claimed it to go on",
	}
)

// lossOfPlayer returns why a visit's credential no longer stands for its player, or nil.
func lossOfPlayer(v *visit.Visit) *visit.Farewell {
	switch {
	case v.Player.Deleted():
		return errDeleted
	case v.Player.IsOnlooker():
		return nil
	case v.Credential.Guest() && !v.Player.Guest():
		return errClaimed
	case !v.Credential.Guest() && !v.Player.HasKey(v.Credential.Key):
		return errUnlinked
	}
	return nil
}

// follow is told of each player who has been renamed, linked, unlinked, claimed or deleted.
func (s *Server) follow(p *players.Player) {
	for _, v := range s.visits.Of(p) {
		loss := lossOfPlayer(v)
		refusal := s.gate.RefusalFor(v.Caller())
		switch {
		case loss != nil:
			v.End(loss)
		case refusal != nil: // A browser may have lost the key that let it in.
			v.SendAway(refusal)
		case v.Screen() != nil:
			v.Box.Post(wake.AtOnce)
		}
	}
	s.lobby.Finder.Follow(p)
	s.config.Archive.Scores.Changed.Publish()
	s.lobby.Changed.Publish() // Menus name players in their news.
}

// Games returns the games that the server offers.
func (s *Server) Games() games.Catalog { return s.config.Archive.Scores.Games }

// Allows reports whether the allow list would let a key in. Client.Run checks
// this too, so a door need ask only if its clients can offer another key.
func (s *Server) Allows(key keys.Fingerprint) bool { return s.gate.Allows(key) }

// Size returns how many connections are open, and how many commands they are running.
func (s *Server) Size() (clients, visits int) { return len(s.openClients()), len(s.visits.All()) }

func (s *Server) openClients() []*Client {
	return s.clients.Where(func(c *Client) bool { return !c.refused.Load() })
}
