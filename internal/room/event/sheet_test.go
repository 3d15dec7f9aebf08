package event

import (
	"testing"

	"play.example/warren/games"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/roster"
)

func TestALateArrivalIsOutOfAKnockoutAndATallyFollowsTheSheet(t *testing.T) {
	bots := roster.New("friday")
	gate := roster.NewGate(bots, func() roster.Seats { return roster.Seats{Count: 4} })
	for range 4 {
		if err := gate.AddBot(games.Easy); err != nil {
			t.Fatal(err)
		}
	}
	all := bots.Racers()
	s := New(format.Plan{Knockout: true})
	s.Tally(all, len(all))
	s.Score(PlayedRound{}, []Placing{
		{Racer: all[1], Finished: true}, {Racer: all[0], Place: 1, Finished: true}, {Racer: all[2], Place: 2},
	})
	if tally := s.Tally(all, 0); tally.Standings[0].Racer.ID != all[1].ID() || !s.Describe(all[3], s.Plan()).Out {
		t.Errorf("after a round the tally is %+v", tally)
	}

	s.Disqualify(all[1])
	if tally := s.Tally(all, 0); tally.Standings[0].Racer.ID != all[0].ID() || !tally.Over {
		t.Errorf("without its leader the tally is %+v", tally)
	}
}
