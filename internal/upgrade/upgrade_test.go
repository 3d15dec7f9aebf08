package upgrade_test

import (
	"bytes"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/archive"
	"play.example/warren/internal/archive/archivetest"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/sshtest"
	"play.example/warren/keys"
)

// The releases of formats 1 and 2 wrote the stores in testdata, for visitors who came by SSH with sshtest's
// keys, and by WebSocket. Beside each is what its release printed of it, which cmd/sshd's tests compare.
var written = time.Date(2026, time.December, 30, 5, 15, 0, 0, time.UTC)

var must = archivetest.Must

func released(t *testing.T, format string) []byte {
	t.Helper()
	return archivetest.Unpack(t, "testdata/format-"+format+".db.gz")
}

// upgraded runs a test on the day when a store was written, at the start after its upgrade.
func upgraded(t *testing.T, test func(*testing.T, *archivetest.World), formats ...string) {
	t.Helper()
	for _, format := range formats {
		synctest.Test(t, func(t *testing.T) {
			<-time.After(time.Until(written))
			w := archivetest.Open(t, archivetest.WithFile(t, t.TempDir(), released(t, format)))
			defer func() { w.Close() }()
			w.Restart()
			t.Log("format", format)
			test(t, w)
		})
	}
}

func login(w *archivetest.World, key, login string) *players.Player {
	return w.Players.Meet(keys.Identify(sshtest.Key(key).PublicKey(), login), "newcomer")
}

// browser comes with a token of one letter, and the name that is still in its cookie, if any.
func browser(w *archivetest.World, letter byte, cookie string) *players.Player {
	c := keys.IdentifyBrowser(string(bytes.Repeat([]byte{letter}, 26)))
	c.Login = cookie
	return w.Players.Meet(c, "newcomer")
}

func wantName(t *testing.T, p *players.Player, want string) {
	t.Helper()
	if got := p.Name().String(); got != want {
		t.Errorf("the player is %s; want %s", got, want)
	}
}

func TestTodaysDailyKeepsItsRowItsTryAndItsStreak(t *testing.T) {
	upgraded(t, func(t *testing.T, w *archivetest.World) {
		ben := login(w, "ben", "ben")
		daily := scores.Leaderboard{Kind: scores.Daily, Rules: games.Shared(archivetest.Catalog[0])}
		rank := w.Scores.Read(daily, ben, 0, 1).Own.Rank
		tried := w.Scores.Dailies.Tried(ben, "maze", archivetest.Today())
		if streak := w.Scores.Profile(ben).Streak; rank != 1 || !tried || streak != 1 {
			t.Errorf("rank %d, tried %v, streak %d", rank, tried, streak)
		}
	}, "1", "2")
}

func TestSettingsAreKept(t *testing.T) {
	upgraded(t, func(t *testing.T, w *archivetest.World) {
		if login(w, "cy", "cy").Account().Settings.Get("run") != players.On {
			t.Error("the setting is back at its default")
		}
	}, "1", "2")
}

func TestMinesweeperGamesAreCountedOnceAndHaveTheirSpeed(t *testing.T) {
	upgraded(t, func(t *testing.T, w *archivetest.World) {
		sweeper := login(w, "sweeper", "sweeper")
		if levels := w.Scores.Profile(sweeper).Levels; len(levels) != 1 || levels[0].Games != 2 || levels[0].Wins != 1 {
			t.Errorf("the statistics are %+v", levels)
		}
		if win := w.Scores.Runs(sweeper)[1]; win.Speed == 0 {
			t.Errorf("the win is %+v", win)
		}
	}, "1", "2")
}

func TestEveryWinReplaysToAWin(t *testing.T) {
	upgraded(t, func(t *testing.T, w *archivetest.World) {
		replayed := 0
		for _, p := range w.Players.All() {
			for _, run := range w.Scores.Runs(p) {
				if run.State != games.Won {
					continue
				}
				replay, err := w.Scores.Replay(run.ID, p)
				must(t, err)
				board, err := replay.Run.Rules.Deal(replay.Run.Seed)
				must(t, err)
				if replay.Run.End(board).Status().State != games.Won {
					t.Errorf("the run %s of %s does not", run.ID, p.Name())
				}
				replayed++
			}
		}
		if replayed < 13 {
			t.Errorf("there are only %d wins", replayed)
		}
	}, "1", "2")
}

func TestARaceWithoutItsRivalsCountsAsOne(t *testing.T) {
	upgraded(t, func(t *testing.T, w *archivetest.World) {
		row := w.Scores.Read(archivetest.MazeRaces, login(w, "fay", "fay"), 0, 0).Own
		if row.RivalsToGo != scores.RivalsToEstablish-1 {
			t.Errorf("got %+v", row)
		}
	}, "1")
}

func TestALoginThatWasCutShortGoesToTheFirstWhoComesWithIt(t *testing.T) {
	upgraded(t, func(t *testing.T, w *archivetest.World) {
		wantName(t, login(w, "domain", `lincoln-highschool\dora`), "lincoln-highscho")
		w.Restart()
		wantName(t, login(w, "domain", `lincoln-highschool\ben`), "newcomer")
		wantName(t, login(w, "domain", `lincoln-highschool\dora`), "lincoln-highscho")
	}, "1", "2")
}

func TestABrowserIsTheSamePlayerWithOrWithoutItsNameCookie(t *testing.T) {
	for _, cookie := range []string{"Webby", "", "Another"} {
		upgraded(t, func(t *testing.T, w *archivetest.World) { wantName(t, browser(w, 'A', cookie), "Webby") }, "2")
	}
}

func TestATokenWithTwoNamesBecomesTheOneInItsCookieOrElseTheLastToPlay(t *testing.T) {
	for cookie, want := range map[string]string{"First": "First", "Second": "Second", "": "Second"} {
		upgraded(t, func(t *testing.T, w *archivetest.World) {
			wantName(t, browser(w, 'B', cookie), want)
			w.Restart()
			wantName(t, browser(w, 'B', ""), want)
		}, "2")
	}
}

func TestAGuestsTicketCanStillBeClaimed(t *testing.T) {
	upgraded(t, func(t *testing.T, w *archivetest.World) {
		runs, err := w.Claim(login(w, "gus", "gus"), players.ParseSecret("KSQ7-QRM4-NDHB-HULE"), "here")
		if runs != 1 || err != nil {
			t.Errorf("claimed %d runs: %v", runs, err)
		}
	}, "2")
}

func TestABrowserThatWasDeletedKeepsItsSpentTryAndNoName(t *testing.T) {
	upgraded(t, func(t *testing.T, w *archivetest.World) {
		if bytes.Contains(bytes.ToLower(w.BackupBytes()), []byte("deletee")) {
			t.Error("the name is in a backup")
		}
		back := browser(w, 'D', "")
		wantName(t, back, "newcomer")
		if !w.Scores.Dailies.Tried(back, "maze", archivetest.Today()) {
			t.Error("it has a second try")
		}
	}, "2")
}

func TestRoomsResultsAndTeamsFollowALaterRename(t *testing.T) {
	upgraded(t, func(t *testing.T, w *archivetest.World) {
		must(t, w.Players.ChooseName(login(w, "host", "host"), "zed"))
		friday, _ := w.Reports.Find("friday", 0)
		if got := friday.Standings[0].Name().Text; got != "zed" {
			t.Errorf("the host is %s", got)
		}

		ida := login(w, "ida", "ida")
		must(t, w.Players.ChooseName(ida, "una"))
		replay, err := w.Scores.Replay(w.Scores.Runs(ida)[0].ID, nil)
		must(t, err)
		if got := replay.Team.Names(); !slices.Equal(got, []string{"una", "~jo"}) {
			t.Errorf("the team is %v", got)
		}
	}, "2")
}

func TestASpoiltBucketNameIsNotTakenForAMissingBucket(t *testing.T) {
	spoilt := bytes.ReplaceAll(released(t, "2"), []byte("reports"), []byte("rePorts"))
	if _, err := archive.Open(archivetest.WithFile(t, t.TempDir(), spoilt)); err == nil {
		t.Error("it opened")
	}
}

func TestARoomsResultsBecomeItsFirstEvent(t *testing.T) {
	upgraded(t, func(t *testing.T, w *archivetest.World) {
		friday, ok := w.Reports.Find("friday", 1)
		if !ok || friday.Events != 1 || !friday.Over || len(friday.Rounds) == 0 || len(friday.Standings) == 0 {
			t.Errorf("got %+v", friday)
		}
	}, "2")
}
