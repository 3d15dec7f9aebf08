package session

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games/maze"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/play"
)

// seatMany opens the room "hall" with a command, and seats that many racers in it.
func (w *world) seatMany(count int, line string) []*player {
	names := strings.Fields("ana ben cyrus dee emilia farid gus hana ivo jun kofi lena mo")
	var racers []*player
	for i := range count {
		name := fmt.Sprint(names[i%len(names)], i)
		racers = append(racers, w.connect(name, line+" --seed lunch --room hall"))
	}
	return racers
}

// raceMany is seatMany, and returns once the first round has started.
func (w *world) raceMany(count int, line string) []*player {
	racers := w.seatMany(count, line)
	racers[0].press("enter")
	pass(room.Countdown)
	return racers
}

// spreadOut has all the racers walk at once. The first takes every step, and the later ones fewer and fewer.
func spreadOut(racers []*player, steps string) {
	for taken, step := range steps {
		for _, p := range racers[:len(racers)-taken*len(racers)/len(steps)] {
			p.update(tea.KeyPressMsg{Code: step, Text: string(step)})
		}
		pass(maze.Pace)
	}
	pass(time.Second / 4)
}

func TestGoldenKnockoutRoundOf200(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		racers := w.seatMany(room.MaxRacers, "race maze --size small --knockout")
		racers[0].press("enter")
		racers[156].golden(t, "knockout-countdown")
		pass(room.Countdown)

		way := route("small", "lunch-1")
		spreadOut(racers, way[:20])
		racers[156].golden(t, "knockout-danger")

		racers[0].press(way[20:], "c", "That last corner is a trap", "enter")
		racers[0].golden(t, "knockout-finisher")
	})
}

func TestGoldenLargeRoundWithHiddenBoards(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		w.raceMany(30, "race mines --knockout")
		w.connect("late", "join hall").golden(t, "knockout-progress")
	})
}

func TestAWatcherOfHiddenBoardsCanScrollToTheLastRacer(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.raceMany(30, "race mines")
		fan := w.connect("fan", "watch hall")
		for range 30 {
			fan.press("down")
		}
		fan.sees(t, "ana0")
		fan.sees(t, "dee29")
	})
}

func TestALargeRoundShowsTheLeaderAndYourPlaceAtEverySize(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		racers := w.raceMany(40, "race maze")
		spreadOut(racers, route("medium", "lunch")[:20])

		last := racers[39]
		for _, size := range []tea.WindowSizeMsg{
			{Width: 45, Height: 20}, {Width: 80, Height: 24}, {Width: 80, Height: 40}, {Width: 200, Height: 50},
		} {
			last.update(size)
			last.sees(t, "ana0")
			last.sees(t, "40th of 40")
		}
	})
}

func TestALargeRoundsBoardShowsOnlyTheLeaderAndYourNeighbours(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		racers := w.raceMany(20, "race maze")
		spreadOut(racers, route("medium", "lunch")[:60])

		rows := strings.Split(racers[10].screen(), "\n")
		board := strings.Join(rows[1:len(rows)-2], "\n")
		if rivals := regexp.MustCompile(`[A-Z]`).FindAllString(board, -1); len(rivals) != 3 {
			t.Errorf("the rivals are %v on:\n%s", rivals, board)
		}
	})
}

func TestFollowingInALargeRoundGoesThroughTheStandings(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		racers := w.raceMany(20, "race maze")
		racers[7].press(route("medium", "lunch")[:20])
		pass(time.Second)

		fan := w.connect("fan", "watch hall")
		fan.sees(t, "Following hana7")
		fan.press("right")
		fan.sees(t, "Following ana0")
	})
}

func TestTheCountdownAndTheHeaderSayWhichRoundItIs(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.raceMany(1, "race maze --size small --rounds 5")[0]
		ana.sees(t, "Round 1 of 5")

		ana.press(route("small", "lunch-1"))
		pass(5 * time.Second)
		ana.press("enter")
		ana.sees(t, "Round 2 of 5")
	})
}

func TestAKnockoutsLastDuelIsCalledTheFinal(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.raceMany(2, "race maze --knockout")[0].sees(t, "The final")
	})
}

func TestTheHeaderWarnsOnlyWhileYouAreInDanger(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		racers := w.raceMany(3, "race maze --size small --knockout")
		racers[0].press(route("small", "lunch-1")[:5])
		racers[1].press(route("small", "lunch-1")[:3])
		pass(time.Second)
		racers[2].sees(t, "In danger!")

		racers[2].press(route("small", "lunch-1")[:10])
		pass(time.Second)
		racers[2].lacks(t, "In danger!")
		racers[1].sees(t, "In danger!")
	})
}

func TestSomeoneWhoIsOutIsMarkedAndToldSo(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		racers := w.raceMany(3, "race maze --size small --knockout")
		for _, p := range racers {
			p.press(route("small", "lunch-1"))
		}
		pass(5 * time.Second)
		racers[0].press("enter")
		racers[2].sees(t, "You are out, but can race for fun.")

		pass(room.Countdown)
		racers[2].sees(t, "You are out: race for fun.")
		racers[0].sees(t, "cyrus2 out")
	})
}

func TestSomeoneWhoSitsOutIsToldSo(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		racers := w.seatMany(3, "race maze")
		if err := racers[2].model.stack.top().(*play.Room).Seat().SitOut(true); err != nil {
			t.Fatal(err)
		}
		racers[0].press("enter")
		pass(room.Countdown)
		racers[2].sees(t, "You are sitting out.")
	})
}

func TestSomeoneWhoComesLateToACupIsToldSo(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.raceMany(2, "race maze --rounds 3")
		w.connectAt("late", "join hall", 45, 20).sees(t, "You came late")
	})
}

func TestThoseWhoWaitChatAndRacersSeeNoneOfIt(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		racers := w.raceMany(2, "race maze --size small")
		fan := w.connect("fan", "watch hall")
		racers[0].press(route("small", "lunch"), "c", "keep left", "enter")
		pass(time.Second)

		fan.sees(t, "ana0: keep left")
		racers[1].lacks(t, "keep left")
	})
}

func TestARacerHasNoChatOrMenuInTheFooter(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		racers := w.raceMany(2, "race maze")
		racers[0].press("g", "y")

		racers[0].sees(t, "c chat  m menu")
		racers[1].lacks(t, "c chat")
		racers[1].lacks(t, "m menu")
	})
}
