package server

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/session"
)

// seatReleaseWait is how long a returning player waits for their dead screen to let go of its seat.
const seatReleaseWait = 3 * time.Second

// showScreen makes a session for the command, and has the door run it.
func (s *Server) showScreen(v *visit, cmd command.Command) error {
	s.dropDeadScreens(v, cmd)

	screen, err := s.newSession(v, cmd)
	if err != nil {
		return err
	}
	v.screen.Store(screen)

	showErr := v.request.Console.Show(v.ctx, screen, v.client.account)
	exitLines := screen.Close()
	if exitLines == "" {
		return showErr
	}
	sayErr := v.sayLast(exitLines)
	return cmp.Or(showErr, sayErr)
}

func (s *Server) newSession(v *visit, cmd command.Command) (*session.Model, error) {
	client := v.client
	profile, _ := v.request.Console.Terminal()
	return session.New(session.Config{
		Lobby:        s.lobby,
		Scores:       s.config.Scores,
		Venue:        s.config.Venue,
		Address:      v.request.Invite,
		Player:       v.player(),
		Proven:       client.proven,
		KeysChanged:  func() { s.followKeyChanges(v) },
		Deleted:      func() { s.endVisitsOfDeleted(v.player().ID, v) },
		GuestResumed: v.resumeGuest,
		Origin:       client.origin,
		Profile:      profile,
		IdleTimeout:  s.config.IdleTimeout,
		Budget:       client.account,
		Admin:        client.isAdmin,
		Muted:        client.isMuted,
		Delay:        v.request.Console.Delay(),
	}, cmd)
}

// dropDeadScreens ends the screens that v's player left behind on connections
// that have died silently, so that their seats are free to take back.
func (s *Server) dropDeadScreens(v *visit, cmd command.Command) {
	var checks sync.WaitGroup
	for _, old := range s.listEarlierVisits(v, cmd) {
		if old.client != v.client && old.screen.Load() != nil {
			checks.Go(old.endIfDead)
		}
	}
	checks.Wait()
}

// listEarlierVisits returns the visits that may be of v's player. For a guest, those are
// the visits of namesakes at the same address who have a seat where the command leads.
func (s *Server) listEarlierVisits(v *visit, cmd command.Command) []*visit {
	if !v.player().Guest() {
		return s.listVisitsOf(v.player().ID)
	}

	guest := room.Visitor{Player: v.player(), Origin: v.client.origin, Via: cmd.Canonical()}
	seated := s.lobby.SeatedNamesakes(guest, cmd.SeatRoom())
	if len(seated) == 0 {
		return nil
	}
	return slices.DeleteFunc(s.listVisits(), func(old *visit) bool { return !seated[old.player().ID] })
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
