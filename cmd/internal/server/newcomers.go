package server

import (
	"context"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/command"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
)

// isUnwelcome reports whether guests are off, and the client has no SSH key and is not yet a player.
func (c *Client) isUnwelcome(caller admission.Caller) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	hasSSHKey := !caller.Credential.Guest() && !caller.Credential.Key.IsBrowser()
	isPlayer := caller.Player != nil || c.guest != nil && c.guest.Guest()
	return !hasSSHKey && !isPlayer && c.server.config.Archive.Players.Sanctions.RefuseGuests()
}

func (s *Server) isStage(line string) bool {
	cmd, err := command.Parse(s.Games(), line)
	return err == nil && cmd.Verb == command.Stage
}

// onlookerFor returns a stand-in if the client is only to show a stage, and otherwise nil.
func (c *Client) onlookerFor(line string) *players.Player {
	if c.onlooker == nil && c.isUnwelcome(c.caller()) && c.server.isStage(line) {
		return players.NewOnlooker()
	}
	return c.onlooker
}

// hasSeatWaiting reports whether a guest's command leads to a place that they may have left behind.
// A guest is a new player on each connection, so this is all that tells one whose line dropped from a stranger.
func (c *Client) hasSeatWaiting(ctx context.Context, request visit.Request) bool {
	s := c.server
	cmd, err := command.Parse(s.Games(), request.Line)
	if err != nil || !c.connection.Credential.Guest() {
		return false
	}

	standIn := visit.New(ctx, &c.connection, players.NewOnlooker(), request, visit.Terms{})
	defer standIn.End(nil)
	s.dropDeadScreens(standIn, cmd, standIn.Likeness())
	visitor := room.Visitor{Player: standIn.Player, Likeness: standIn.Likeness(), Via: cmd.Canonical()}
	return len(s.lobby.Finder.Offers(visitor, cmd.SeatRoom())) > 0
}
