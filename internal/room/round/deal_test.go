package round

import (
	"testing"

	"play.example/warren/games"
	"play.example/warren/games/mines"
)

func TestOnlyASeedThatTheServerPickedIsReplacedForBeingEasy(t *testing.T) {
	rules := games.Default(mines.Game{})
	var easy games.Seed
	for board := games.Board(nil); !isTrivial(board); {
		easy += "x"
		var err error
		if board, err = rules.Deal(easy); err != nil {
			t.Fatal(err)
		}
	}

	for source, stays := range map[Source]bool{FromHost: true, FromServer: false} {
		rd, err := Deal(Plan{Rules: rules, Seed: Seed{Value: easy, Source: source}})
		if err != nil {
			t.Fatal(err)
		}
		if isTrivial(rd.board) != stays || (rd.Plan().Seed.Value == easy) != stays {
			t.Errorf("from source %d the seed is %q", source, rd.Plan().Seed.Value)
		}
	}
}
