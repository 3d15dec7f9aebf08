package format

import (
	"testing"
	"time"
)

// win plays a round in which the winners tie for first place.
func win(table *Table[int], winners ...int) {
	times := map[int]time.Duration{}
	for _, winner := range winners {
		times[winner] = time.Second
	}
	table.EndRound(race(times))
}

func wantChampion(t *testing.T, table *Table[int], want int) {
	t.Helper()
	if got, decided := table.Champion(); !decided || got != want {
		t.Errorf("racer %d leads, and decided is %v; want %d as champion", got, decided, want)
	}
}

func wantNoChampion(t *testing.T, table *Table[int]) {
	t.Helper()
	if got, decided := table.Champion(); decided {
		t.Errorf("racer %d is champion", got)
	}
}

func TestTheFirstToTheTargetIsChampion(t *testing.T) {
	table := NewTable[int](Plan{FirstTo: 2})
	win(table, 1)
	win(table, 2)
	wantNoChampion(t, table)

	win(table, 2)
	wantChampion(t, table, 2)
}

func TestAChampionMustLeadEveryone(t *testing.T) {
	table := NewTable[int](Plan{FirstTo: 1})
	win(table, 1, 2)
	win(table, 3)
	wantNoChampion(t, table)

	win(table, 3)
	wantChampion(t, table, 3)
}

func TestARoundThatNobodyFinishesHasNoWinner(t *testing.T) {
	table := NewTable[int](Plan{FirstTo: 1})
	table.EndRound(race(map[int]time.Duration{1: 0}))
	wantNoChampion(t, table)
}

func TestRoundsWithNoPlanHaveNoChampion(t *testing.T) {
	table := NewTable[int](Plan{})
	win(table, 1)
	wantNoChampion(t, table)
}

func TestALongSeriesKeepsTheWinsOfItsEarliestRounds(t *testing.T) {
	table := NewTable[int](Plan{FirstTo: MaxRounds + 1})
	for range MaxRounds + 1 {
		win(table, 1)
	}
	wantChampion(t, table, 1)
}
