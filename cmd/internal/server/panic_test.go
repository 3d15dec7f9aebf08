package server_test

import (
	"testing"
	"testing/synctest"

	"play.example/warren/games"
)

// brokenGame was never given a view, and panics when its size is "boom".
type brokenGame struct{ games.Game }

type brokenRules struct {
	games.Rules
	game brokenGame
}

func (g brokenGame) Rules(choices games.Choices) (games.Rules, error) {
	if choices["size"] == "boom" {
		panic("in a command")
	}
	rules, err := g.Game.Rules(choices)
	return brokenRules{Rules: rules, game: g}, err
}

func (r brokenRules) Game() games.Game { return r.game }

func TestAPanicEndsOneSessionWithAMessageAndALogLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		srv := startServer(t, func(s *testServer) {
			catalog := s.Config.Archive.Scores.Games
			s.Config.Archive.Scores.Games = games.Catalog{brokenGame{Game: catalog[0]}, catalog[1]}
		})
		defer srv.Log.Clear()
		bystander := srv.Connect("ben", "mines")

		wantFailure(t, srv.Dial("ana").Run("maze print --size boom"), "something went wrong")
		wantText(t, srv.Log.String(), "in a command")

		screen := srv.Connect("ana", "maze")
		screen.WaitFor("omething went wrong")
		screen.Exit()
		wantText(t, srv.Log.String(), "no view for")

		bystander.Press("f")
		bystander.WaitFor("9 mines left")
	})
}
