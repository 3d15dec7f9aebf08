package command

import (
	"testing"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
)

func TestCoopAloneTakesTheFirstGameThatCanBeShared(t *testing.T) {
	c, err := Parse(games.Catalog{maze.Game{}, mines.Game{}}, "COOP --room den")
	if err != nil || c.Verb != Coop || !games.CanShare(c.Rules) || c.SeatRoom() != "den" {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestCoopNamesWhatWorksInPlaceOfAGameThatCannotBeShared(t *testing.T) {
	const want = "coop is not for maze: use coop mines"
	_, err := Parse(games.Catalog{maze.Game{}, mines.Game{}}, "coop maze")
	if err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
