package session

import (
	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/menu"
	"play.example/warren/session/internal/ranks"
	"play.example/warren/session/internal/replay"
	"play.example/warren/session/internal/visit"
)

// navigator opens the screen that a command leads to. It is the visit's visit.Navigator.
type navigator struct {
	*stack

	visit visit.Visit
	usher *usher
}

func (n *navigator) Go(c command.Command) { n.visit.Status.Report(n.Open(c)) }

func (n *navigator) Open(c command.Command) error { return n.offerDetour(c, n.goStraight(c)) }

func (n *navigator) goStraight(c command.Command) error {
	switch c.Verb {
	case command.Menu:
		return nil
	case command.Leaderboard:
		n.openLeaderboard(c)
		return nil
	case command.Profile:
		return n.openProfile(c.Name)
	case command.Settings:
		n.Push(menu.NewSettings(n.visit))
		return nil
	case command.Friends:
		n.Push(menu.NewFriends(n.visit))
		return nil
	case command.You:
		n.Push(menu.NewYou(n.visit))
		return nil
	case command.News:
		n.Push(menu.NewNews(n.visit))
		return nil
	case command.Replay:
		screen, err := replay.New(n.visit, c.Run)
		if err == nil {
			n.Push(screen)
		}
		return err
	case command.Stage:
		return n.usher.openStage(c)
	case command.Daily:
		return n.usher.openDaily(c)
	default:
		return n.usher.askToEnter(c)
	}
}

// openLeaderboard shows the list if the command names neither a leaderboard nor a later page.
// A page alone is one of the player's last leaderboard, as it is in text.
func (n *navigator) openLeaderboard(c command.Command) {
	board := c.Leaderboard
	if board.Rules == nil {
		if c.Page <= 1 {
			n.Push(ranks.NewChooser(n.visit))
			return
		}
		board = n.visit.Server.Scores.LastLeaderboard(n.visit.Player.Identity)
	}
	n.Push(ranks.NewLeaderboard(n.visit, board, (c.Page-1)*command.PageRows))
}

// openProfile shows the player with a name, or the visitor if the name is zero.
func (n *navigator) openProfile(name players.Name) error {
	player := n.visit.Player
	if name == (players.Name{}) {
		n.Push(ranks.NewProfile(n.visit, player.Identity))
		return nil
	}

	owner, err := n.visit.Server.Archive.PlayerNamed(name, n.visit.Player.Identity)
	if err != nil {
		return err
	}
	n.Push(ranks.NewProfile(n.visit, owner))
	return nil
}

func (n *navigator) ReplayRace(view room.View, index int) {
	screen, err := replay.NewRace(n.visit, n.room().Seat(), view, index)
	if err != nil {
		n.visit.Status.Report(err)
		return
	}
	n.Push(screen)
}

func (n *navigator) Reply(to *players.Player, rules games.Rules) {
	solo := command.Command{Verb: command.Solo, Rules: rules}
	seat, err := n.usher.takeSeat(n.usher.visitor(solo), solo)
	if err != nil {
		n.visit.Status.Report(err)
		return
	}
	seat.OweReply(to)
	n.usher.sit(seat, solo)
}

func (n *navigator) Reopen(code room.Code, setup room.Setup) error {
	return n.usher.reopen(code, setup)
}
