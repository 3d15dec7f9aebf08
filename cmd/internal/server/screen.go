package server

import (
	"errors"
	"slices"
	"sync"

	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/roster"
	"play.example/warren/session"
)

// showScreen makes a session for the command, and has the door run it. It returns the lines that it leaves behind.
func (c *Client) showScreen(v *visit.Visit, cmd command.Command) (exitLines string, err error) {
	s := c.server
	likeness := v.Likeness()
	s.dropDeadScreens(v, cmd, likeness)

	profile, _ := v.Console.Terminal()
	screen, err := session.New(session.Config{
		Lobby:       s.lobby,
		Archive:     s.config.Archive,
		Venue:       s.config.Venue,
		Address:     v.Invite,
		FriendsOnly: s.gate.IsPrivate(),
		Player:      v.Player,
		Credential:  v.Credential,
		Sponsor:     s.gate.SponsorOf(v.Caller()),
		Likeness:    likeness,
		Origin:      v.Origin,
		Profile:     profile,
		IdleTimeout: s.config.IdleTimeout,
		Budget:      v.Account,
		Box:         v.Box,
		Admin:       func() bool { return s.gate.IsAdmin(v.Credential.Key) },
		Muted:       func() error { return c.muteOn(v.Caller()).AsMute() },
		Delay:       v.Console.Delay(),
	}, cmd)
	if err != nil {
		return "", err
	}

	err = v.Show(screen, screen)
	if errors.Is(err, errShutdown) {
		return screen.CloseForShutdown(), err
	}
	exitLines = screen.Close()
	if screen.DeletedSelf() {
		return exitLines, nil // The visit was ended for that, but it has done what it was asked.
	}
	return exitLines, err
}

// dropDeadScreens ends the screens that v's player left behind on connections
// that have died silently, so that their seats are free to take back.
func (s *Server) dropDeadScreens(v *visit.Visit, cmd command.Command, likeness roster.Likeness) {
	// A guest is a new player on each connection. So their screens may be those of
	// namesakes who have a seat where the command leads.
	visitor := room.Visitor{Player: v.Player, Likeness: likeness, Via: cmd.Canonical()}
	earlier := s.lobby.Finder.SeatedNamesakes(visitor, cmd.SeatRoom())
	if s.config.Archive.Players.VisitsOf(v.Player) > 1 {
		earlier = append(earlier, v.Player)
	}
	if len(earlier) == 0 {
		return
	}

	isEarlier := func(old *visit.Visit) bool { return slices.ContainsFunc(earlier, old.Player.Is) }
	var checks sync.WaitGroup
	for _, old := range s.visits.Where(isEarlier) {
		if old.Connection != v.Connection && old.Screen() != nil {
			checks.Go(old.EndIfDead)
		}
	}
	checks.Wait()
}
