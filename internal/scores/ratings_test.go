package scores_test

import (
	"fmt"
	"math"
	"reflect"
	"testing"

	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
)

// fieldOf returns the names of a race's field, with its winner first.
func fieldOf(size int, winner string) []string {
	names := []string{winner}
	for i := 1; i < size; i++ {
		names = append(names, fmt.Sprint("rival", i))
	}
	return names
}

func raceRow(s *world, name string) scores.Row {
	return s.Scores.Read(mazeRaces, s.Who(name), 0, 0).Own
}

func TestTwoDuelsRankBelowTwoWinsInAFieldOfSixteen(t *testing.T) {
	s := open(t, config(""))
	for range 2 {
		s.Race("duellist", "friend")
		s.Race(fieldOf(16, "champion")...)
	}

	champion := raceRow(s, "champion")
	if champion.Rank != 1 || champion.Provisional() {
		t.Errorf("the champion has %+v", champion)
	}
	duellist := raceRow(s, "duellist")
	if duellist.Rank != 17 || !duellist.Provisional() || duellist.Rating <= champion.Rating {
		t.Errorf("the duellist has %+v; want the higher rating, provisional, below all sixteen", duellist)
	}
}

func TestARatingIsEstablishedByItsTwentiethRival(t *testing.T) {
	s := open(t, config(""))
	if moved := s.Race(fieldOf(scores.RivalsToEstablish, "ana")...); !moved["ana"].Provisional {
		t.Error("established one rival early")
	}
	if moved := s.Race("ana", "ben"); moved["ana"].Provisional {
		t.Error("still provisional")
	}
}

func TestGuestsDoNotEstablishARating(t *testing.T) {
	s := open(t, config(""))
	for range scores.RivalsToEstablish {
		s.Race("ana", "~guest")
	}
	if row := raceRow(s, "ana"); row.RivalsToGo != scores.RivalsToEstablish {
		t.Errorf("ana has %+v", row)
	}
}

func TestRivalsAreRememberedAcrossARestart(t *testing.T) {
	c := config(t.TempDir())
	s := open(t, c)
	s.Race(fieldOf(6, "ana")...)
	s.Restart()
	defer s.Close()
	if row := raceRow(s, "ana"); row.RivalsToGo != scores.RivalsToEstablish-5 {
		t.Errorf("ana has %+v", row)
	}
}

func TestARaceOf200MovesRatingsInOrderAndNoMoreThanADuel(t *testing.T) {
	s := open(t, config(""))
	duelGain := s.Race("ana", "ben")["ana"].Change
	field := fieldOf(200, "winner")
	moved := s.Race(field...)

	above := math.MaxInt
	for _, name := range field {
		change := moved[name].Change
		if change > above || max(change, -change) > duelGain {
			t.Fatalf("%s moved by %d, and the racer above by %d", name, change, above)
		}
		above = change
	}
	if moved["winner"].Change <= 0 {
		t.Errorf("the winner moved by %d", moved["winner"].Change)
	}
}

func TestGuestsAndSharedKeysMoveNoRating(t *testing.T) {
	s := open(t, config(""))
	if moved := s.Race("a", "~g", "k/one", "k/two"); len(moved) != 0 {
		t.Errorf("moved %v", moved)
	}

	s.Race("solo")
	moved := s.Race("b", "a")
	if want := (scores.Rating{Now: 1342, Change: -158, Provisional: true}); moved["a"] != want {
		t.Errorf("moved %v; want %v for a", moved, want)
	}

	want := []scores.Row{
		{
			Rank: 1, Name: players.Name{Text: "b"}, Player: s.Who("b"),
			Played: 1, Won: 1, Rating: 1658, RivalsToGo: 19,
		},
		{
			Rank: 2, Name: players.Name{Text: "a"}, Player: s.Who("a"),
			Own: true, Played: 2, Won: 1, Rating: 1342, RivalsToGo: 19,
		},
	}
	if rows := s.Scores.Read(mazeRaces, s.Who("a"), 0, 9).Rows; !reflect.DeepEqual(rows, want) {
		t.Errorf("the leaderboard has %+v", rows)
	}
}
