package session

import (
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games/maze"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/play"
)

func TestADeadHeatHasOneRankOnEveryScreen(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --size small --seed lunch --room friday")
		ben := w.connect("ben", "join friday")
		cy := w.connect("cy", "join friday")
		ana.press("enter")
		pass(room.Countdown)
		for _, key := range route("small", "lunch") {
			ana.update(tea.KeyPressMsg{Code: key, Text: string(key)})
			ben.update(tea.KeyPressMsg{Code: key, Text: string(key)})
			pass(maze.Pace)
		}
		pass(time.Second)
		ana.sees(t, "You finished #1")
		ben.sees(t, "You finished #1")
		cy.sees(t, "1 B ben")

		cy.press("gy")
		pass(5 * time.Second)
		ben.sees(t, "dead heat")
		ben.press("p")
		pass(time.Minute)
		ben.sees(t, "1st of 3")
		ben.lacks(t, "behind")
	})
}

func TestAProfileShowsThePlaceInARace(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.comeback()
		cy := w.connect("cy", "profile ben")
		cy.sees(t, "main rank") // of which a race on a typed seed gives none
		cy.sees(t, "maze/small, 2nd of 2 racers")
		cy.update(tea.WindowSizeMsg{Width: 45, Height: 20})
		cy.sees(t, "maze/small, 2nd of 2 racers")
	})
}

func TestOnlyTheHostSeesTheSeedThatTheyTyped(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --seed lunch --room friday")
		ben := w.connect("ben", "join friday")
		ana.sees(t, "lunch")
		ben.sees(t, "secret")
		ben.lacks(t, "lunch")
	})
}

func TestARaceOnARandomSeedShowsTheRatingsThatItMoved(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --size small --room friday")
		ben := w.connect("ben", "join friday")
		ana.press("enter")
		pass(room.Countdown)

		view := ana.model.stack.top().(*play.Room).View()
		way := routeThrough(view.Play(view.Own()).(*maze.Play).Maze())
		ana.press(way)
		ben.press(way)
		pass(5 * time.Second)

		for _, size := range []tea.WindowSizeMsg{{Width: 45, Height: 20}, {Width: 80, Height: 24}} {
			ben.update(size)
			ben.sees(t, "1658? +158")
			ben.sees(t, "1342? -158")
		}
	})
}

func TestNarrowResultsGiveThePlaceBesideTheRank(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --size small --seed lunch")
		ana.update(tea.WindowSizeMsg{Width: 45, Height: 20})
		ana.press("++", "enter")
		pass(room.Countdown + time.Minute)
		ana.press(route("small", "lunch"))
		pass(5 * time.Second)
		ana.sees(t, "You came 3rd of 3")
		ana.sees(t, "#1 of 1 on this seed")

		ana.press("q")
		ana.choose("You", "Profile")
		ana.sees(t, "maze/small, 3rd of 3 racers")
	})
}

func TestAProfileDoesNotSayThatSomeoneWhoRanOutOfTimeGaveUp(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		racers := w.raceMany(2, "race maze --size small --seed lunch --room den")
		winner, slow := racers[0], racers[1]
		steps := route("small", "lunch")
		winner.press(steps)
		slow.press(steps[:len(steps)-1])
		pass(2 * time.Minute)
		slow.sees(t, "the only one to finish")

		slow.press("q")
		slow.choose("You", "Profile")
		slow.sees(t, "no finish")
	})
}
