package session

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games/maze"
	"play.example/warren/internal/rivalry"
	"play.example/warren/internal/room"
)

// finishMaze walks the player's maze, and waits for the results.
func (p *player) finishMaze() {
	pass(maze.Pace) // for the frame that ends a countdown
	view := p.model.stack.room().View()
	p.press(routeThrough(view.Play(view.Own()).(*maze.Play).Maze()))
	pass(5 * time.Second)
}

// ownGhost returns the command that races the player's latest run.
func (p *player) ownGhost() string {
	return "ghost " + p.model.stack.room().View().Own().Verdict.Replay.String()
}

// challengeOnLunch has ana set a time that can be beaten.
func (w *world) challengeOnLunch() (ana *player, ghost string) {
	ana = w.connect("ana", "maze --size small --seed lunch")
	way := route("small", "lunch")
	ana.press(way[:1])
	pass(time.Second)
	ana.press(way[1:])
	pass(5 * time.Second)
	return ana, ana.ownGhost()
}

// challengesTo returns those in a player's news.
func (w *world) challengesTo(p *player) (ghosts []string) {
	for _, item := range w.config.Archive.News.For(p.identity()) {
		if item.Kind == rivalry.Challenged {
			ghosts = append(ghosts, "ghost "+item.Replay.String())
		}
	}
	return ghosts
}

func TestAChallengeIsCopiedShownAndLeftOnTheTerminal(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, ghost := w.challengeOnLunch()
		line := "ssh -t play.example -p 2222 " + ghost
		ana.sees(t, "v challenge  b board")
		ana.press("v")
		ana.sees(t, "ana challenges you: Maze, small, ")
		ana.sees(t, line)

		left := ana.model.visit.Player.ExitLines(w.config.Address)
		if len(left) != 1 || !strings.HasSuffix(left[0], line) {
			t.Fatalf("the terminal keeps %q", left)
		}
		ana.copiesWithY(t, left[0])
	})
}

func TestARunThatWasGivenUpIsNoChallenge(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "maze")
		ana.press("gyv")
		ana.lacks(t, "challenge")
	})
}

func TestAChallengeFromACupWaitsForItsSeed(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --size small --seed lunch --rounds 2")
		ana.press("enter")
		pass(room.Countdown)
		ana.finishMaze()
		ana.press("v")
		ana.sees(t, "It opens when this cup is over")
		ana.lacks(t, "lunch")
	})
}

func TestAFriendLearnsWhoseGhostItIsAndWhoWon(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		_, ghost := w.challengeOnLunch()
		path := "/" + strings.Replace(ghost, " ", "/", 1)
		ben := w.connectBrowser("ben", ghost)
		ben.sees(t, "ana challenges you")
		ben.isAt(t, path)
		ben.press("enter")
		ben.sees(t, "Beat ana's ghost")
		ben.sees(t, "Reach the exit")
		ben.isAt(t, path)
		pass(room.Countdown)
		ben.finishMaze()
		ben.sees(t, "You win by ")
		ben.sees(t, "So far: ben 1, ana 0")
	})
}

func TestAReplyIsTheFirstFinishEvenAfterGivingUpAndDropping(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, ghost := w.challengeOnLunch()
		ben := w.connect("ben", ghost)
		pass(room.Countdown)
		ben.finishMaze()
		ben.sees(t, "enter send one back")
		ben.press("enter")
		ben.sees(t, "Maze, small, for ana")
		ben.press("gy")
		pass(5 * time.Second)
		ben.sees(t, "Your next finish goes to ana.")
		ben.press("enter")
		ben.model.stack.room().Seat().Drop()

		ben = w.connect("ben", "")
		ben.finishMaze()
		reply := ben.ownGhost()
		ben.sees(t, "Sent! It is in ana's news.")
		ben.sees(t, reply)

		ben.press("enter")
		ben.finishMaze()
		ben.lacks(t, "ana")
		if got := w.challengesTo(ana); len(got) != 1 || got[0] != reply {
			t.Errorf("ana has %q, want only %q", got, reply)
		}
	})
}

func TestAReplyIsNeverARetryOfABoardThatWasShown(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		_, ghost := w.challengeOnLunch()
		ben := w.connect("ben", ghost)
		pass(room.Countdown)
		ben.finishMaze()
		ben.press("enter")
		ben.press("gy")
		pass(5 * time.Second)
		ben.press("r")
		ben.sees(t, "Your next finish goes to ana.")

		ben.press("enter")
		ben.finishMaze()
		ben.sees(t, "Sent!")
		ben.press("r")
		ben.sees(t, "give up")
	})
}

func TestNewsOpensByItsLinkEvenWhenThereIsNone(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectBrowser("ana", "news")
		ana.press("down", "enter", "v")
		ana.sees(t, "Nothing new.")
	})
}

func TestNobodySendsOneBackToThemselves(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		_, ghost := w.challengeOnLunch()
		ana := w.connect("ana", ghost)
		pass(room.Countdown)
		ana.finishMaze()
		ana.lacks(t, "one back")
	})
}

func TestOneIsSentBackOnlyAfterAMoveAgainstTheGhost(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana, ghost := w.challengeOnLunch()
		ben := w.connect("ben", ghost)
		pass(room.Countdown)
		ben.press("gy")
		pass(5 * time.Second)
		ben.lacks(t, "one back")

		ben.press("r")
		pass(room.Countdown)
		ben.press("dgy")
		pass(5 * time.Second)
		ben.press("enter")
		ben.finishMaze()
		if got := w.challengesTo(ana); len(got) != 1 {
			t.Errorf("ana has %q", got)
		}
	})
}

func TestADailysChallengeFollowsTheFriendsOwnTryByEitherDoor(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "daily maze")
		ana.finishMaze()
		for _, friend := range []*player{w.connect("ben", ana.ownGhost()), w.connectBrowser("cy", ana.ownGhost())} {
			friend.sees(t, "Play today's first")
			friend.press("enter")
			friend.finishMaze()
			friend.sees(t, "enter race the ghost")
			friend.press("enter")
			friend.sees(t, "Beat ana's ghost")
		}
	})
}

func TestADuelSaysHowItWasDecided(t *testing.T) {
	way := route("small", "lunch")
	for want, keys := range map[string][2]string{
		"You win as the only one to finish!": {way, "gy"},
		"ben wins as the only one to finish": {"gy", way},
		"Neither finished":                   {"gy", "gy"},
		"So far: ana 1, ben 0":               {way, way},
	} {
		inWorld(t, func(t *testing.T, w *world) {
			ana := w.connect("ana", "race maze --size small --seed lunch --room friday")
			ben := w.connect("ben", "join friday")
			ana.press("enter")
			pass(room.Countdown)
			ana.press(keys[0])
			ben.press(keys[1])
			pass(5 * time.Second)
			ana.sees(t, want)
		})
	}
}

func TestGoldenDuelOfLongAndWideNames(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("anastasia-the-ii", "maze --size small --seed lunch")
		ana.finishMaze()
		ben := w.connectBrowser("兎兎兎兎兎兎兎兎", ana.ownGhost())
		ben.update(tea.WindowSizeMsg{Width: 45, Height: 20})
		ben.press("enter")
		ben.golden(t, "countdown-ghost")
		pass(room.Countdown + time.Second)
		ben.finishMaze()
		ben.golden(t, "results-ghost")
	})
}
