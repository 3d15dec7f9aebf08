package scores

import (
	"fmt"
	"math"
	"testing"

	"play.example/warren/keys"
)

// fieldOf returns the names of a race's field, with its winner first.
func fieldOf(size int, winner string) []string {
	names := []string{winner}
	for i := 1; i < size; i++ {
		names = append(names, fmt.Sprint("rival", i))
	}
	return names
}

func raceRow(s *Scores, name string) Row {
	return s.Read(mazeRaces, who(name), 0, 0).Own
}

func TestTwoDuelsRankBelowTwoWinsInAFieldOfSixteen(t *testing.T) {
	s := open(t, config(""))
	for range 2 {
		race(s, "duellist", "friend")
		race(s, fieldOf(16, "champion")...)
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
	if moved := race(s, fieldOf(RivalsToEstablish, "ana")...); !moved["ana"].Provisional {
		t.Error("established one rival early")
	}
	if moved := race(s, "ana", "ben"); moved["ana"].Provisional {
		t.Error("still provisional")
	}
}

func TestGuestsDoNotEstablishARating(t *testing.T) {
	s := open(t, config(""))
	for range RivalsToEstablish {
		race(s, "ana", "~guest")
	}
	if row := raceRow(s, "ana"); row.RivalsToGo != RivalsToEstablish {
		t.Errorf("ana has %+v", row)
	}
}

func TestRivalsAreRememberedAcrossARestart(t *testing.T) {
	c := config(t.TempDir())
	s := openUnsynced(t, c)
	race(s, fieldOf(6, "ana")...)
	s.Close()

	s = open(t, c)
	defer s.Close()
	if row := raceRow(s, "ana"); row.RivalsToGo != RivalsToEstablish-5 {
		t.Errorf("ana has %+v", row)
	}
}

func TestAStoredRaceWithoutItsRivalsCountsAsOne(t *testing.T) {
	s := open(t, withFile(t, version1(t)))
	defer s.Close()

	rows := s.Read(mazeRaces, keys.Player{}, 0, 100).Rows
	if len(rows) == 0 {
		t.Fatal("the store has no ratings")
	}
	for _, row := range rows {
		if row.RivalsToGo != max(0, RivalsToEstablish-row.Played) {
			t.Errorf("got %+v", row)
		}
	}
}

func TestARaceOf200MovesRatingsInOrderAndNoMoreThanADuel(t *testing.T) {
	s := open(t, config(""))
	duelGain := race(s, "ana", "ben")["ana"].Change
	field := fieldOf(200, "winner")
	moved := race(s, field...)

	above := math.MaxInt
	for _, name := range field {
		change := moved[who(name).ID].Change
		if change > above || max(change, -change) > duelGain {
			t.Fatalf("%s moved by %d, and the racer above by %d", name, change, above)
		}
		above = change
	}
	if moved["winner"].Change <= 0 {
		t.Errorf("the winner moved by %d", moved["winner"].Change)
	}
}

func BenchmarkRateARaceOf200(b *testing.B) {
	before := make([]skill, 200)
	places := make([]int, len(before))
	for i := range before {
		before[i] = newSkill
		places[i] = i
	}
	for b.Loop() {
		rate(before, places)
	}
}
