package session

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/games/mines"
)

// crew is a room of people on the shared field of the seed "lunch". The first is ana, the host.
type crew struct {
	players []*player
	ana     sweeper
}

var crewNames = strings.Fields("ana ben cleo dmitri eve farouk gus hannelore ivo jo kwame lu maximiliana ned oona pia")

func (w *world) gatherCrew(level string, size int) crew {
	rules, err := mines.Game{}.Rules(games.Choices{"level": level})
	if err != nil {
		w.t.Fatal(err)
	}
	board, err := rules.Deal("lunch")
	if err != nil {
		w.t.Fatal(err)
	}

	var c crew
	for _, name := range crewNames[:size] {
		c.players = append(c.players, w.connect(name, "coop mines --seed lunch --room den --level "+level))
	}
	c.ana = sweeper{player: c.players[0], play: board.Start(games.Together).(*mines.Play)}
	pass(time.Second)
	return c
}

func (w *world) startCrew(level string, size int) crew {
	c := w.gatherCrew(level, size)
	c.ana.press("enter")
	pass(4 * time.Second)
	return c
}

func (c crew) sweeper(i int) sweeper { return sweeper{player: c.players[i], play: c.ana.play} }

// win has ben open the first cell, and ana all the others.
func (c crew) win() {
	c.players[1].press("space")
	c.ana.open(c.ana.cells(false)...)
	pass(5 * time.Second)
}

func (c crew) lose() {
	c.ana.press("space")
	mined := c.ana.cells(true)
	c.sweeper(1).open(mined[0], mined[len(mined)-1])
	c.ana.open(mined[len(mined)/2])
	pass(5 * time.Second)
}

func TestTheMenuOpensARoomForATeam(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "")
		ana.choose("Friends", "Together")
		ana.sees(t, "together")
		ana.sees(t, "1 player")
	})
}

func TestARoomThatPlaysTogetherHidesTheRowsOfARace(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race mines")
		ana.turnTo("Play")
		ana.sees(t, "Format")
		ana.press("right")
		ana.sees(t, "together")
		ana.lacks(t, "Format")
		ana.lacks(t, "Bots")
	})
}

func TestAGameThatCannotBeSharedTurnsTheRoomBackToRacing(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "coop mines")
		ana.press("left", "o")
		ana.sees(t, "maze")
		ana.sees(t, "Format")
		ana.lacks(t, "together")
	})
}

func TestTheMenuSaysThatAPublicRoomPlaysTogether(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "coop mines")
		ana.turnTo("Room")
		ana.press("right")
		ben := w.connect("ben", "")
		ben.choose("Friends")
		ben.sees(t, "1/16 together")
	})
}

func TestCoopSaysWhenTheNamedRoomIsARace(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.connect("ana", "race mines --room den")
		w.connect("ben", "coop mines --room den").sees(t, "is a race")
	})
}

func TestPointingShowsForThreeSeconds(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		c := w.startCrew("beginner", 2)
		c.ana.press("x")
		pass(2 * time.Second)
		c.players[1].sees(t, "ana points at a cell")
		pass(1100 * time.Millisecond)
		c.players[1].lacks(t, "points at")
	})
}

func TestTheTeamIsToldWhoLostALife(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		c := w.startCrew("beginner", 2)
		c.ana.press("space")
		c.ana.open(c.ana.cells(true)[0])
		pass(time.Second / 2)
		c.players[1].sees(t, "2 lives")
		c.players[1].sees(t, "ana hit a mine")
	})
}

func TestChatInMidGameLeavesTheFieldWhereItIs(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		c := w.startCrew("expert", 2)
		field := func() string { return strings.Join(strings.Split(c.ana.screen(), "\n")[:17], "\n") }
		before := field()
		c.ana.press("c", "left side", "enter", "c", "and")
		pass(time.Second)
		c.players[1].sees(t, "ana: left side")
		if field() != before {
			t.Errorf("the field was:\n%s\nand is:\n%s", before, field())
		}
	})
}

func TestSomeoneWhoJoinsInMidGamePlaysAtOnce(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		c := w.startCrew("beginner", 2)
		w.connect("zed", "join den").press("space")
		pass(time.Second)
		c.ana.sees(t, "zed")
		c.ana.sees(t, "100%")
	})
}

func TestLeavingATeamSaysThatItPlaysOn(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		c := w.startCrew("beginner", 2)
		c.ana.press("q")
		c.ana.sees(t, "The team plays on")
	})
}

func TestAHintAsksBeforeItUnranksTheTeam(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		c := w.startCrew("beginner", 2)
		c.ana.press("space", "i")
		c.ana.sees(t, "leave the team unranked")
		c.players[1].lacks(t, "unranked")
		c.ana.press("y")
		pass(time.Second)
		c.players[1].sees(t, "unranked")
	})
}

func TestANarrowWindowListsEveryNameOnRequest(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		c := w.startCrew("expert", 16)
		c.ana.update(tea.WindowSizeMsg{Width: 45, Height: 20})
		c.ana.press("e")
		for _, name := range crewNames[1:] {
			c.ana.sees(t, name[:min(len(name), 4)])
		}
	})
}

func TestEnterPlaysAgainAfterATeamsResults(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		c := w.startCrew("beginner", 2)
		c.lose()
		c.ana.press("enter")
		pass(4 * time.Second)
		c.players[1].sees(t, "3 lives")
	})
}

func TestATeamsResultsHaveTheFiguresOfItsRun(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		c := w.startCrew("beginner", 2)
		c.win()
		c.ana.sees(t, "Shares")
		c.ana.sees(t, "3BV/s")
	})
}

func TestAProfileDoesNotCallATeamsWinUnranked(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.startCrew("beginner", 2).win()
		w.connect("ana", "profile").sees(t, "Team games have no chart.")
	})
}

func TestATeamsResultsReplayItsRun(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		c := w.startCrew("beginner", 2)
		c.win()
		c.players[1].press("p")
		c.players[1].sees(t, "pause")
	})
}

func TestATeamOfOneIsToldWhyItIsNotRanked(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		c := w.startCrew("beginner", 1)
		c.ana.win()
		pass(5 * time.Second)
		c.ana.sees(t, "two")
	})
}

func TestATeamOutlivesManyWhoComeAndGo(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		c := w.startCrew("expert", 2)
		for i := range 24 {
			w.connect(fmt.Sprint("passer", i), "join den").press("d", "q", "y")
			pass(time.Second)
		}
		c.ana.sees(t, "ben")
		c.ana.sees(t, "3 lives")
	})
}

func TestGoldenSixteenOnExpert(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		c := w.startCrew("expert", 16)
		stage := w.connect("projector", "stage den")
		c.ana.press("space")
		safe := c.ana.cells(false)
		for i := range c.players {
			c.sweeper(i).open(safe[i*len(safe)/len(c.players)])
		}
		c.sweeper(3).open(c.ana.cells(true)[40])
		c.players[1].press("c", "I take the left side", "enter")
		pass(4 * time.Second)
		c.players[2].press("x")
		c.ana.golden(t, "team-expert")
		stage.golden(t, "team-stage")

		c.lose()
		c.ana.golden(t, "team-lost")
		stage.golden(t, "team-stage-lost")
	})
}

func TestGoldenTeamWin(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		c := w.startCrew("beginner", 3)
		c.win()
		c.ana.golden(t, "team-won")
	})
}

func TestAWatcherWhoTakesASeatPlaysOnTheSharedFieldAtOnce(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.startCrew("beginner", 2)
		fan := w.connect("fan", "watch den")
		fan.press("enter")
		fan.sees(t, "space open")
	})
}

func TestTheHelpOfASharedFieldHasTheKeyThatGoesToACell(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.startCrew("beginner", 2).ana
		ana.update(tea.WindowSizeMsg{Width: 80, Height: 40})
		ana.press("?")
		ana.sees(t, "go to the cell that a teammate points at")
	})
}

func TestGoingToAPointedCellTakesTheCursorFromTheMouse(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		c := w.startCrew("beginner", 2)
		c.ana.hover(c.ana.placeOf(t, 80))
		c.players[1].press("x")
		pass(time.Second / 2)
		c.ana.sees(t, "v goes there")
		c.ana.press("v")
		c.players[1].press("left")
		pass(time.Second / 2)
		c.ana.lacks(t, "v goes there")
	})
}
