package session

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/room"
	"play.example/warren/internal/term"
)

// fillDen seats pupils in the room "den". They have no terminals, so that a large class is cheap.
func (w *world) fillDen(count int) {
	for i := range count {
		pupil := w.model(fmt.Sprintf("~pupil%03d", i), "join den")
		w.players = append(w.players, &player{model: pupil})
	}
	pass(time.Second)
}

// playFirstCupRound has ben beat ana, who hosts, and brings both back to the waiting room.
func (w *world) playFirstCupRound() (ana, ben *player) {
	ana = w.connect("ana", "race maze --size 4x4 --room den --rounds 3")
	ben = w.connect("ben", "join den")
	ana.press("enter")
	pass(room.Countdown)
	ben.press(ben.hiddenRoute())
	ana.press(ana.hiddenRoute())
	pass(5 * time.Second)
	ana.press("o")
	return ana, ben
}

func TestGoldenWaitingRoomOf200(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		w.connect("ana", "race maze --rounds 5 --room den")
		w.fillDen(198)
		zed := w.connect("zed", "join den")
		zed.press("tab")
		zed.golden(t, "waiting-200")
	})
}

func TestGoldenWaitingRoomInMidCup(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		ana, _ := w.playFirstCupRound()
		ana.golden(t, "waiting-cup")
	})
}

func TestScrollingAFullRoomShowsEveryoneAndAlwaysTheHostAndYou(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.connect("ana", "race maze --room den")
		w.fillDen(198)
		zed := w.connect("zed", "join den")
		sizes := []tea.WindowSizeMsg{{Width: 80, Height: 24}, {Width: 45, Height: 20}, {Width: 40, Height: 12}}
		for _, size := range sizes {
			zed.update(size)
			var seen strings.Builder
			for range 100 {
				zed.sees(t, "ana host")
				zed.sees(t, "@ zed")
				seen.WriteString(zed.screen())
				zed.press("tab")
			}
			for i := range 198 {
				if name := fmt.Sprintf("pupil%03d", i); !strings.Contains(seen.String(), name) {
					t.Errorf("%s never showed at %v", name, size)
				}
			}
		}
	})
}

func TestALargeWindowShowsAllOf200(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --room den")
		w.fillDen(199)
		ana.update(tea.WindowSizeMsg{Width: 200, Height: 50})
		for i := range 199 {
			ana.sees(t, fmt.Sprintf("pupil%03d", i))
		}
	})
}

func TestAClickOnTheCountScrollsTheRoster(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --room den")
		w.fillDen(60)
		ana.tapOn(t, " more")
		ana.lacks(t, "pupil000")
	})
}

func TestBetweenRoundsTheWaitingRoomTellsTheNextRoundAndPoints(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		_, ben := w.playFirstCupRound()
		ben.sees(t, "Round 2 of 3 is next. You have 2 points. You are 1st.")
	})
}

func TestRowsOfOptionsAppearOnlyWhenTheyApply(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --room den")
		ana.press("o")
		ana.lacks(t, "Grace")
		w.fillDen(1)
		ana.sees(t, "Grace")

		ana.lacks(t, "manually")
		ana.tapOn(t, "Format")
		ana.press("left")
		ana.sees(t, "manually")
	})
}

func TestThePauseAndTheGraceReachTheRoom(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --knockout --room den")
		ben := w.connect("ben", "join den")
		ana.press("o")
		ben.press("o")
		ana.tapOn(t, "manually")
		ana.tapOn(t, "auto")
		pass(time.Second)
		ben.sees(t, "after 10 s")
		ben.sees(t, "15 s")
	})
}

func TestTypingTheRoundsOfACup(t *testing.T) {
	cases := []struct{ typed, want string }{
		{typed: " 7 ", want: "7-round cup"},
		{typed: "21", want: "A cup cannot have 21 rounds: use 1 to 20"},
		{typed: "many", want: `"many" is not a number of rounds`},
	}
	for _, c := range cases {
		inWorld(t, func(t *testing.T, w *world) {
			ana := w.connect("ana", "race maze --room den")
			ana.turnTo("Format")
			ana.press("e", c.typed, "enter")
			ana.sees(t, c.want)
		})
	}
}

func TestANewFormatInMidCupAsksFirst(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, _ := w.playFirstCupRound()
		ana.tapOn(t, "3-round cup")
		ana.sees(t, "A new format ends this cup.")
		ana.press("n")
		ana.sees(t, "Round 2 of 3 is next.")
		ana.press("right", "y")
		ana.sees(t, "Round 1 of 5 is next.")
	})
}

func TestANewGameInMidCupKeepsTheCup(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, _ := w.playFirstCupRound()
		ana.press("right")
		ana.sees(t, "mines")
		ana.sees(t, "Round 2 of 3 is next.")
	})
}

func TestARoomWithAnotherFormatSaysSo(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.connect("ana", "race maze --knockout --room den")
		w.connect("ben", "race maze --rounds 3 --room den").sees(t, "with another format: knockout.")
	})
}

func TestAHostWithGuestsIsAskedBeforeLeaving(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --room den")
		w.fillDen(1)
		ana.press("q")
		ana.sees(t, "Leave? Someone else will host the room.")
		ana.press("y")
		ana.lacks(t, "Room den")
	})
}

func TestAHostWithOnlyBotsLeavesAtOnce(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --room den")
		ana.press("+", "q")
		ana.lacks(t, "Room den")
	})
}

func TestARacerIsAskedBeforeLeavingACup(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		_, ben := w.playFirstCupRound()
		ben.press("q")
		ben.sees(t, "Leave? The cup is not over.")
	})
}

func TestTheBellRingsOnceAsAClassArrives(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --room den")
		for range 60 {
			w.fillDen(1)
		}
		ana.heard(t, term.Bell{})
	})
}

func TestAFirstWaitingRoomFoldsTheOptionsAndSaysWhichAreUnusual(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --room den")
		ana.sees(t, "as usual")
		ana.lacks(t, "Format")

		ana.press("up", "enter")
		ana.sees(t, "Format")
		ana.lacks(t, "Ears up")
		ana.turnTo("Fog")
		ana.press("right")
		ana.turnTo("Format")
		ana.press("left")

		ben := w.connect("ben", "join den")
		ben.sees(t, "fog, knockout")
		ben.lacks(t, "Format")
	})
}

func TestNamingARoomLeavesItsOptionsOpenAndItsBotsSeated(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze")
		ana.turnTo("Bots")
		ana.press("right", "+", "m")
		ana.tapOn(t, "Name this room")
		ana.press("friday", "enter")
		ana.sees(t, "Room friday")
		ana.sees(t, "< sharp >")
		ana.sees(t, "2 racers")
	})
}

func TestAGameIsAsTheHostLeftIt(t *testing.T) {
	for line, wants := range map[string][]string{
		"race maze --size large --fog": {"large", "fog"},
		"coop mines --level expert":    {"expert", "together"},
	} {
		inWorld(t, func(t *testing.T, w *world) {
			ana := w.connect("ana", line)
			ana.press("right")
			ana.lacks(t, wants[0])
			ana.press("left")
			for _, want := range wants {
				ana.sees(t, want)
			}
		})
	}
}
