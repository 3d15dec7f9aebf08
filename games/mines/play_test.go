package mines

import (
	"slices"
	"strings"
	"testing"
	"time"

	"play.example/warren/games"
)

// shown returns the faces of a play, with a space between rows.
func shown(p *Play) string {
	var rows []string
	for faces := range slices.Chunk(p.faces, p.board.level.width) {
		var row []byte
		for _, face := range faces {
			row = append(row, face.letter())
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, " ")
}

func TestMovesFollowTheRules(t *testing.T) {
	for claim, c := range map[string]struct {
		moves []games.Move
		faces string
		state games.State
	}{
		"a zero floods": {
			moves: []games.Move{Open(0)},
			faces: "..1# ..2# ..1#",
		},
		"a flag blocks opening": {
			moves: []games.Move{Flag(3), Open(3)},
			faces: "###F #### ####",
		},
		"a flag blocks the flood": {
			moves: []games.Move{Flag(8), Open(0)},
			faces: "..1# ..2# F.1#",
		},
		"a question mark does not block the flood": {
			moves: []games.Move{Mark(8), Mark(8), Mark(3), Mark(3), Open(0)},
			faces: "..1? ..2# ..1#",
		},
		"a chord with too few flags does nothing": {
			moves: []games.Move{Open(0), Flag(3), Open(6)},
			faces: "..1F ..2# ..1#",
		},
		"a chord with too many flags does nothing": {
			moves: []games.Move{Open(2), Flag(3), Flag(7), Open(2)},
			faces: "##1F ###F ####",
		},
		"a chord wins": {
			moves: []games.Move{Open(0), Flag(3), Open(2)},
			faces: "..1F ..22 ..1#",
			state: games.Won,
		},
		"a chord on a wrong flag loses": {
			moves: []games.Move{Open(0), Flag(7), Open(2)},
			faces: "..1* ..2F ..1#",
			state: games.Lost,
		},
		"flags do not win": {
			moves: []games.Move{Open(0), Flag(3), Flag(11)},
			faces: "..1F ..2# ..1F",
			state: games.Playing,
		},
		"nothing moves after the end": {
			moves: []games.Move{Open(3), Open(0)},
			faces: "###* #### ####",
			state: games.Lost,
		},
	} {
		t.Run(claim, func(t *testing.T) {
			p := playSolo(twoMineBoard(), c.moves...)
			if got := shown(p); got != c.faces {
				t.Errorf("the faces are %s; want %s", got, c.faces)
			}
			if got := p.Status().State; got != c.state {
				t.Errorf("the state is %d; want %d", got, c.state)
			}
		})
	}
}

// slowWin flags at one second, opens first at five, and wins after an hour.
func slowWin() *Play {
	p := press(twoMineBoard().Start(games.Solo), time.Second, Flag(3))
	p = press(p, 5*time.Second, Open(0))
	return press(p, time.Hour, Open(7))
}

func TestTheClockRunsFromTheFirstOpenAndPast999Seconds(t *testing.T) {
	want := time.Hour - 5*time.Second
	if got := slowWin().Status().Clock(2 * time.Hour); got != want {
		t.Errorf("the game took %v; want %v", got, want)
	}
}

func TestStatsCountFlagsAsClicks(t *testing.T) {
	want := Stats{BBBV: 2, Solved: 2, Clicks: 3}
	if got := slowWin().Stats(); got != want {
		t.Errorf("got %+v; want %+v", got, want)
	}
}

// hitMines returns a race in which so many mines were opened, each as soon as
// the last freeze ended, and how long each freeze was.
func hitMines(t *testing.T, count int) (*Play, []time.Duration) {
	p := dealNoGuess(t, "beginner", "x").Start(games.Race).(*Play)
	var now time.Duration
	var freezes []time.Duration
	for c := Cell(0); len(freezes) < count; c++ {
		if !p.Mined(c) {
			continue
		}
		p = press(p, now, Open(c))
		thaw, _ := p.Thaw()
		freezes = append(freezes, thaw-now)
		now = thaw
	}
	return p, freezes
}

func TestMinesFreezeARacerForLongerEachTime(t *testing.T) {
	want := []time.Duration{5 * time.Second, 10 * time.Second, 20 * time.Second, 20 * time.Second}
	if _, got := hitMines(t, 4); !slices.Equal(got, want) {
		t.Errorf("the freezes were %v; want %v", got, want)
	}
}

func TestAFrozenRacerCannotMove(t *testing.T) {
	for count := 1; count <= 4; count++ {
		p, _ := hitMines(t, count)
		thaw, _ := p.Thaw()
		if _, moved := p.Apply(games.TimedMove{At: thaw - 1, Move: Flag(0)}); moved {
			t.Errorf("the racer moved during freeze %d", count)
		}
	}
}

func TestMinesDoNotEndARace(t *testing.T) {
	p, _ := hitMines(t, 4)
	if got := p.Status().State; got != games.Playing {
		t.Errorf("the state is %d", got)
	}
}

func TestAMineIsAFlawInARace(t *testing.T) {
	p, _ := hitMines(t, 1)
	if !p.Status().Flaw.HitMine {
		t.Error("the run has no flaw")
	}
}

func TestAHintUnranksASoloRun(t *testing.T) {
	p := playSolo(dealNoGuess(t, "beginner", "x"), Hint(0))
	if p.Status().Aid != games.Hint {
		t.Error("the hint was free")
	}
}

func TestAHintIsRefusedInARace(t *testing.T) {
	race := dealNoGuess(t, "beginner", "x").Start(games.Race)
	if press(race, 0, Hint(0)).Hinting() {
		t.Error("the racer got a hint")
	}
}

func TestAnEasyClassicBoardDoesNotRank(t *testing.T) {
	b := dealClassic(t, "beginner", "x")
	b.level.minBBBV = 80

	if got := playSolo(b, Open(0)).Status().Flaw; got.Under3BV != 80 {
		t.Errorf("the flaw is %+v; want one about the 3BV", got)
	}
}
