package webdoor

import (
	"net/http"
	"testing"
	"time"

	"play.example/warren/cmd/internal/server/servertest"
	"play.example/warren/games"
	"play.example/warren/internal/scores"
)

// recordWin returns the path of the ghost of a run of ana's.
func (s *site) recordWin(veil *scores.Veil) string {
	kept := s.Config.Archive.Scores
	verdict := kept.Record(scores.Result{
		Player: s.Player("ana"),
		Run:    games.Run{Rules: games.Default(kept.Games[0]), Seed: "lunch", Moves: []games.TimedMove{{}}},
		Began:  time.Now(),
		State:  games.Won,
		Time:   12300 * time.Millisecond,
		Veil:   veil,
	})
	return "/ghost/" + verdict.Replay.String()
}

const namelessChallenge = `og:title" content="You are challenged"`

func TestAChallengesPreviewHasItsRunOnceTheReplayIsOpen(t *testing.T) {
	s := startSite(t)
	veil := new(scores.Veil)
	path := s.recordWin(veil)
	s.newBrowser().wantPage(path, http.StatusOK, namelessChallenge)
	veil.Lift()
	s.newBrowser().wantPage(path, http.StatusOK, `og:title" content="ana challenges you: Maze, medium, 12.30s"`)
}

func TestAChallengesPreviewTellsAStrangerNothingOnAFriendsServer(t *testing.T) {
	s := startSite(t, func(s *site) { servertest.ForFriends("ana")(s.Server) })
	s.newBrowser().wantPage(s.recordWin(nil), http.StatusOK, namelessChallenge)
}
