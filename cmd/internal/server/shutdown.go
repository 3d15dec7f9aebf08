package server

import (
	"context"
	"sync"
	"time"

	"play.example/warren/cmd/internal/server/visit"
)

// DefaultDrain is the Config.Drain that docs/hosting.md states.
const DefaultDrain = 10 * time.Second

// resultsTime is how long the last players to finish get to read their result at shutdown.
const resultsTime = 2 * time.Second

var errShutdown = &visit.Farewell{
	Title:   "Back soon",
	Words:   "the server is shutting down. Please come back in a moment",
	Passing: true,
}

// Serve runs the doors until ctx is done or one of them stops. It then stops them
// all, shuts down in order, and returns once every client has gone.
func (s *Server) Serve(ctx context.Context, doors ...Door) {
	ctx, stopDoors := context.WithCancel(ctx)
	defer stopDoors()

	var serving sync.WaitGroup
	serving.Go(func() { s.admin.Warden.Watch(ctx) })
	for _, door := range doors {
		serving.Go(func() {
			door.Serve(ctx)
			stopDoors()
		})
	}
	<-ctx.Done()

	s.clients.Close()
	s.visits.Close()
	s.Metrics.closing.Store(true)
	serving.Wait()
	s.drainRounds()

	// Visits end before their connections do, so that terminals are restored.
	for _, v := range s.visits.All() {
		v.End(errShutdown)
	}
	for _, client := range s.openClients() {
		client.connection.Conn.CloseSoon()
	}
	// They end before their rooms do too, so that each can say where its player was, and how things stood.
	s.visits.Wait()
	s.lobby.Control.Close()
	s.clients.Wait()
}

// drainRounds warns every screen, and gives running rounds time to finish.
func (s *Server) drainRounds() {
	_, rounds := s.lobby.Control.Size()
	s.config.Log.Info("shutting down", "rounds", rounds)

	deadline := time.Now().Add(s.config.Drain)
	for _, screen := range s.visits.Screens() {
		screen.AnnounceShutdown(deadline)
	}

	ctx, cancel := context.WithDeadline(context.Background(), deadline)
	defer cancel()
	s.lobby.Control.Drain(ctx)
	if rounds > 0 {
		select {
		case <-ctx.Done():
		case <-time.After(resultsTime):
		}
	}
}
