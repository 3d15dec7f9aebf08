package session

import (
	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/menu"
	"play.example/warren/session/internal/ranks"
	"play.example/warren/session/internal/replay"
	"play.example/warren/session/internal/ui"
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
		n.Push(n.leaderboard(c))
	case command.Settings:
		n.Push(menu.NewSettings(n.visit))
	case command.Friends:
		n.Push(menu.NewFriends(n.visit))
	case command.You:
		n.Push(menu.NewYou(n.visit))
	case command.News:
		n.Push(menu.NewNews(n.visit))
	case command.Profile:
		return n.show(n.profile(c.Name))
	case command.Replay:
		return n.show(replay.New(n.visit, c.Run))
	case command.Stage:
		return n.usher.openStage(c)
	case command.Daily:
		return n.usher.openDaily(c)
	default:
		return n.usher.askToEnter(c)
	}
	return nil
}

// leaderboard is the list if the command names neither a leaderboard nor a later page.
// A page alone is one of the player's last leaderboard, as it is in text.
func (n *navigator) leaderboard(c command.Command) ui.Screen {
	board := c.Leaderboard
	if board.Rules == nil && c.Page <= 1 {
		open := func(chosen scores.Leaderboard) { n.Push(ranks.NewListed(n.visit, chosen)) }
		return menu.NewLeaderboards(n.visit, open)
	}
	if board.Rules == nil {
		board = n.visit.Server.Scores.LastLeaderboard(n.visit.Player.Identity)
	}
	return ranks.NewLeaderboard(n.visit, board, (c.Page-1)*command.PageRows)
}

// profile is that of the player with a name, or of the visitor if the name is zero.
func (n *navigator) profile(name players.Name) (ui.Screen, error) {
	viewer := n.visit.Player.Identity
	if name == (players.Name{}) {
		return ranks.NewProfile(n.visit, viewer), nil
	}
	owner, err := n.visit.Server.Archive.PlayerNamed(name, viewer)
	if err != nil {
		return nil, err
	}
	return ranks.NewProfile(n.visit, owner), nil
}

func (n *navigator) ReplayRace(view room.View, index int) {
	n.visit.Status.Report(n.show(replay.NewRace(n.visit, n.room().Seat(), view, index)))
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
	c := command.Command{Verb: command.Race, Rules: setup.Rules, Seed: setup.Seed, Plan: setup.Plan, Room: code}
	c.Programs = setup.SeatsPrograms()
	if setup.Together() {
		c.Verb = command.Coop
	}
	seat, err := n.visit.Server.Lobby.OpenNew(n.usher.visitor(c), setup, code)
	if err != nil {
		return err
	}
	old := n.room()
	n.usher.sit(seat, c)
	n.room().CarryOn(old)
	return nil
}
