package room

import (
	"testing"

	"play.example/warren/games"
)

// brokenRules are a game whose bots and moves panic.
type brokenRules struct{ games.Rules }

func (b brokenRules) Deal(seed games.Seed) (games.Board, error) {
	board, err := b.Rules.Deal(seed)
	return brokenBoard{Board: board}, err
}

type brokenBoard struct{ games.Board }

func (brokenBoard) Bot(games.Skill, *games.Rand) games.Bot {
	panic("bot")
}

func (b brokenBoard) Start(mode games.Mode) games.Play {
	return brokenPlay{Play: b.Board.Start(mode)}
}

type brokenPlay struct{ games.Play }

func (brokenPlay) Apply(games.TimedMove) (games.Play, bool) {
	panic("move")
}

func TestABotsPanicEndsOnlyItsRun(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seat := w.gather(brokenRules{Rules: smallMaze}, "ana")[0]
		w.must(seat.Host.AddBot(games.Easy))
		w.startRace(seat)

		view := w.view(seat)
		wantEqual(t, "the phase", view.Phase, Racing)
		wantEqual(t, "the bot's outcome", view.Round.Racers[1].Outcome, Left)
	})
}

func TestAPanicInAMoveClosesOnlyItsRoom(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		bystander := w.solo("ben", smallMaze)
		seat := w.race(brokenRules{Rules: smallMaze}, "ana")[0]
		seat.Move(0)

		_, err := seat.View()
		wantError(t, err, errBroken)

		w.solve(bystander)
		rooms, rounds := w.lobby.Control.Size()
		wantEqual(t, "rooms", rooms, 1)
		wantEqual(t, "running rounds", rounds, 0)
	})
}
