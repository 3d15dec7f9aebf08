package visit

import (
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/words"
)

// Challenge is a line to send to a friend, which leads to the ghost of a run. It has nothing about the board.
type Challenge struct {
	Run    scores.RunID
	Dare   string
	Invite Invite
}

// ChallengeOf returns the challenge to beat one of a player's runs.
func (s *Server) ChallengeOf(p *Player, run scores.RunID, rules games.Rules, took time.Duration) Challenge {
	return Challenge{
		Run:    run,
		Dare:   words.Challenge(p.Name(), rules, took),
		Invite: s.InviteTo(p, command.Ghost, run.String()),
	}
}

// String returns the whole challenge, to be copied.
func (c Challenge) String() string { return c.Dare + "\n" + c.Invite.String() }

// KeepChallenge leaves a Challenge on the terminal after the visit, in place of any earlier one.
func (p *Player) KeepChallenge(c Challenge) { p.challenge = &c }
