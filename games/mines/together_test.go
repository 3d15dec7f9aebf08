package mines

import (
	"testing"
	"time"

	"play.example/warren/games"
)

const (
	ana games.Teammate = iota
	ben
	cy
)

// moment is the time between the moves of playTogether.
const moment = 100 * time.Millisecond

func playTogether(b games.Board, moves ...games.Move) *Play {
	p := b.Start(games.Together).(*Play)
	for i, move := range moves {
		p = press(p, time.Duration(i)*moment, move)
	}
	return p
}

// threeMineBoard has its mines down the right edge, in the cells 3, 7 and 11.
func threeMineBoard() *board {
	b := twoMineBoard()
	b.level.mines = 3
	mine := make([]bool, b.level.cells())
	for _, c := range []Cell{3, 7, 11} {
		mine[c] = true
	}
	b.field = newField(b.level, mine)
	return b
}

func TestATeamsMovesFollowTheRules(t *testing.T) {
	for claim, c := range map[string]struct {
		moves []games.Move
		faces string
	}{
		"two flags at nearly the same moment leave the flag": {
			moves: []games.Move{Flag(3).By(ana), Flag(3).By(ben)},
			faces: "###F #### ####",
		},
		"two marks at nearly the same moment leave a flag, not a question mark": {
			moves: []games.Move{Mark(3).By(ana), Mark(3).By(ben)},
			faces: "###F #### ####",
		},
		"three people leave the flag": {
			moves: []games.Move{Mark(3).By(ana), Flag(3).By(ben), Mark(3).By(cy)},
			faces: "###F #### ####",
		},
		"two flags on a question mark leave the flag": {
			moves: []games.Move{Mark(3).By(cy), Mark(3).By(cy), Flag(3).By(ana), Flag(3).By(ben)},
			faces: "###F #### ####",
		},
		"a flag elsewhere does not end the guard": {
			moves: []games.Move{Flag(3).By(ana), Flag(11).By(cy), Flag(3).By(ben)},
			faces: "###F #### ###F",
		},
		"whoever set a flag can take it off at once": {
			moves: []games.Move{Flag(3).By(ana), Flag(3).By(ben), Flag(3).By(ana)},
			faces: "#### #### ####",
		},
		"a flag that is set again belongs to its new setter": {
			moves: []games.Move{Flag(3).By(ana), Flag(3).By(ana), Flag(3).By(ben), Flag(3).By(ana)},
			faces: "###F #### ####",
		},
		"one teammate's flag serves another's chord": {
			moves: []games.Move{Open(0).By(ana), Flag(3).By(ben), Open(2).By(cy)},
			faces: "..1F ..22 ..1#",
		},
		"a hit mine counts as a flag for a chord": {
			moves: []games.Move{Open(0).By(ana), Open(3).By(ben), Open(2).By(cy)},
			faces: "..1* ..22 ..1#",
		},
		"a hit mine stays marked": {
			moves: []games.Move{Open(3).By(ana), Flag(3).By(ana), Mark(3).By(ben)},
			faces: "###* #### ####",
		},
	} {
		t.Run(claim, func(t *testing.T) {
			if got := shown(playTogether(twoMineBoard(), c.moves...)); got != c.faces {
				t.Errorf("the faces are %s; want %s", got, c.faces)
			}
		})
	}
}

func TestAnyoneCanTakeOffAFlagOnceItsGuardIsOver(t *testing.T) {
	flagged := playTogether(twoMineBoard(), Flag(3).By(ana))
	for at, want := range map[time.Duration]Face{flagGuard - time.Millisecond: Flagged, flagGuard: Closed} {
		if got := press(flagged, at, Flag(3).By(ben)).Face(3); got != want {
			t.Errorf("after %v the face is %c; want %c", at, got.letter(), want.letter())
		}
	}
}

func TestATeamLosesWithItsThirdMine(t *testing.T) {
	hits := []games.Move{Open(3).By(ana), Open(7).By(ben), Open(11).By(ana)}
	for count, want := range []games.State{games.Playing, games.Playing, games.Playing, games.Lost} {
		p := playTogether(threeMineBoard(), hits[:count]...)
		left, all := p.Lives()
		if left != 3-count || all != 3 || p.Status().State != want {
			t.Errorf("after %d mines, %d of %d lives are left and the state is %d", count, left, all, p.Status().State)
		}
	}
}

func TestTwoPeopleWhoHitOneMineCostOneLife(t *testing.T) {
	for name, moves := range map[string][]games.Move{
		"by opening it":              {Open(3).By(ana), Open(3).By(ben)},
		"by a chord on a wrong flag": {Open(0), Flag(7), Open(2).By(ana), Open(2).By(ben)},
	} {
		p := playTogether(twoMineBoard(), moves...)
		if left, _ := p.Lives(); left != 2 || p.ShareOf(ben).Mistakes != 0 {
			t.Errorf("%s: %d lives are left, and the second has %+v", name, left, p.ShareOf(ben))
		}
	}
}

func TestAHitMineSaysWhoHitIt(t *testing.T) {
	p := playTogether(twoMineBoard(), Open(0), Flag(7), Open(2).By(cy), Open(11).By(ben), Open(11).By(ana))
	for mine, want := range map[Cell]games.Teammate{3: cy, 11: ben} {
		if got, ok := p.BlownBy(mine); !ok || got != want {
			t.Errorf("cell %d was blown by %d (%t); want %d", mine, got, ok, want)
		}
	}
	if _, ok := p.BlownBy(2); ok {
		t.Error("the number that was chorded is blown")
	}
}

func TestSharesAreTheCellsThatEachOpenedAndTheMinesThatEachHit(t *testing.T) {
	p := playTogether(twoMineBoard(), Open(0).By(cy), Open(0).By(ana), Open(3).By(ana), Open(2).By(ben))
	shares := map[games.Teammate]games.Share{ana: {Mistakes: 1}, ben: {Work: 1}, cy: {Work: 9}, 9: {}}
	for teammate, want := range shares {
		if got := p.ShareOf(teammate); got != want {
			t.Errorf("teammate %d has %+v; want %+v", teammate, got, want)
		}
	}
}

func TestATeamsMoveLeavesTheEarlierPositionAlone(t *testing.T) {
	before := playTogether(twoMineBoard(), Flag(11).By(ana))
	press(before, moment, Open(3).By(ana))
	if _, blown := before.BlownBy(3); blown || before.ShareOf(ana) != (games.Share{}) {
		t.Errorf("the earlier position has %+v", before.team)
	}
}

func TestAClassicBoardCannotBeShared(t *testing.T) {
	if games.CanShare(rules{classic: true}) {
		t.Error("a team may be made to guess")
	}
}
