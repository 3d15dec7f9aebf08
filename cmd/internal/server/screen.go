package server

import (
	"cmp"
	"sync"
	"time"

	"play.example/warren/internal/command"
	"play.example/warren/session"
)

// seatReleaseWait is how long a returning player waits for their dead screen to let go of its seat.
const seatReleaseWait = 3 * time.Second

// showScreen makes a session for the command, and has the door run it.
func (s *Server) showScreen(v *visit, cmd command.Command) error {
	s.dropDeadScreens(v)

	client := v.client
	profile, _ := v.request.Console.Terminal()
	screen, err := session.New(session.Config{
		Lobby:       s.lobby,
		Scores:      s.config.Scores,
		Venue:       s.config.Venue,
		Address:     v.request.Invite,
		Player:      v.player(),
		Proven:      client.identity.Player,
		KeysChanged: func() { s.followKeyChanges(v) },
		Deleted:     func() { s.endVisitsOfDeleted(v.player().ID, v) },
		Origin:      client.origin,
		Profile:     profile,
		IdleTimeout: s.config.IdleTimeout,
		Budget:      client.account,
		Admin:       client.isAdmin,
		Muted:       client.isMuted,
		Delay:       v.request.Console.Delay(),
	}, cmd)
	if err != nil {
		return err
	}
	v.screen.Store(screen)

	showErr := v.request.Console.Show(v.ctx, screen, client.account)
	exitLines := screen.Close()
	if exitLines == "" {
		return showErr
	}
	sayErr := v.sayLast(exitLines)
	return cmp.Or(showErr, sayErr)
}

// dropDeadScreens ends the screens that v's player left behind on connections
// that have died silently, so that their seats are free to take back.
func (s *Server) dropDeadScreens(v *visit) {
	var checks sync.WaitGroup
	for _, old := range s.listVisitsOf(v.player().ID) {
		if old.client != v.client && old.screen.Load() != nil {
			checks.Go(old.endIfDead)
		}
	}
	checks.Wait()
}

// endIfDead checks the visit's connection, and waits for the visit to end if that is dead.
func (v *visit) endIfDead() {
	dropped := v.client.conn.DropIfDead()
	if !dropped {
		return
	}

	select {
	case <-v.finished:
	case <-time.After(seatReleaseWait):
	}
}
