package scores_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/archive"
	"play.example/warren/internal/scores"
)

var teamTimes = scores.Leaderboard{Rules: games.Default(mines.Game{}), Together: true}

// teamWin is a ranked win by the players whom names lists with spaces between. Each makes one move.
func teamWin(s *world, names string, ms int) scores.Result {
	result := scores.Result{
		Run:    games.Run{Rules: teamTimes.Rules, Seed: "lunch", Mode: games.Together},
		Began:  time.Now(),
		State:  games.Won,
		Time:   time.Duration(ms) * time.Millisecond,
		Counts: scores.MainLeaderboard,
	}
	for i, name := range strings.Fields(names) {
		result.Team = append(result.Team, s.Who(name))
		move := mines.Open(mines.Cell(i)).By(games.Teammate(i))
		result.Run.Moves = append(result.Run.Moves, games.TimedMove{At: result.Time, Move: move})
	}
	return result
}

func wantTeams(t *testing.T, s *world, l scores.Leaderboard, want string) {
	t.Helper()
	var rows []string
	for _, row := range s.Scores.Read(l, nil, 0, 100).Rows {
		rows = append(rows, fmt.Sprint(row.Team, " ", row.Time.Milliseconds()))
	}
	if got := strings.Join(rows, "; "); got != want {
		t.Errorf("%s has %q; want %q", l.Name(), got, want)
	}
}

// wantTeamsKept makes changes, and checks the rows at once, in a backup and after a restart.
func wantTeamsKept(t *testing.T, want string, change func(*world)) {
	t.Helper()
	c := config(t.TempDir())
	s := open(t, c)
	change(s)
	wantTeams(t, s, teamTimes, want)
	backup := s.BackupBytes()
	must(t, s.Close())

	for _, source := range []archive.Config{c, withFile(t, backup)} {
		reopened := open(t, source)
		wantTeams(t, reopened, teamTimes, want)
		must(t, reopened.Close())
	}
}

func TestASetOfPlayersHasOneRowWhateverTheirOrder(t *testing.T) {
	wantTeamsKept(t, "ben, ana 800; ana, ben, cy 850", func(s *world) {
		s.Scores.Record(teamWin(s, "ana ben", 900))
		s.Scores.Record(teamWin(s, "ben ana", 800))
		s.Scores.Record(teamWin(s, "ana ben cy", 850))
	})
}

func TestATeamRanksForEachPeriodAndOnItsSeed(t *testing.T) {
	s := open(t, config(""))
	s.Scores.Record(teamWin(s, "ana ben", 900))
	for _, period := range teamTimes.Periods() {
		wantTeams(t, s, scores.Leaderboard{Rules: teamTimes.Rules, Together: true, Period: period}, "ana, ben 900")
	}
	wantTeams(t, s, scores.Leaderboard{Rules: teamTimes.Rules, Together: true, Seed: "lunch"}, "ana, ben 900")
}

func TestASharedRunMovesNoSoloRecord(t *testing.T) {
	s := open(t, config(""))
	s.Scores.Record(teamWin(s, "ana ben", 900))
	s.WantRows(scores.Leaderboard{Rules: teamTimes.Rules}, "")
	s.WantRows(scores.Leaderboard{Rules: teamTimes.Rules, Seed: "lunch"}, "")
	if profile := s.Scores.Profile(s.Who("ana")); !reflect.DeepEqual(profile, scores.Profile{}) {
		t.Errorf("the profile is %+v", profile)
	}
}

func TestARowIsEachMembersOwn(t *testing.T) {
	s := open(t, config(""))
	s.Scores.Record(teamWin(s, "ana ben", 800))
	s.Scores.Record(teamWin(s, "ben cy", 900))
	for name, rank := range map[string]int{"ana": 1, "ben": 1, "cy": 2, "dee": 0} {
		if own := s.Scores.Read(teamTimes, s.Who(name), 0, 9).Own; own.Rank != rank || own.Own != (rank > 0) {
			t.Errorf("%s's own row is %+v", name, own)
		}
	}
}

func TestASharedRunIsAmongEachMembersRecentRuns(t *testing.T) {
	s := open(t, config(""))
	id := s.Scores.Record(teamWin(s, "ana ~ben", 900)).Replay
	for _, name := range []string{"ana", "~ben"} {
		recent := s.Scores.Recent(s.Who(name))
		if len(recent) != 1 || recent[0].ID != id || recent[0].Leaderboard != teamTimes {
			t.Errorf("%s's recent runs are %+v", name, recent)
		}
	}
}

func TestASharedRunReplaysWithWhoMadeEachMoveAfterARestart(t *testing.T) {
	c := config(t.TempDir())
	s := open(t, c)
	result := teamWin(s, "cy ~ben ana", 900)
	id := s.Scores.Record(result).Replay
	s.Restart()
	defer s.Close()
	replay, err := s.Scores.Replay(id, nil)
	must(t, err)
	if replay.Team.String() != "cy, ~ben, ana" || !reflect.DeepEqual(replay.Run, result.Run) {
		t.Errorf("the replay is %+v", replay)
	}
}

func TestNewTeammatesWithOneLoginGetTwoNames(t *testing.T) {
	s := open(t, config(""))
	s.Scores.Record(teamWin(s, "k1/ana k2/ana", 900))
	if team := s.Scores.Read(teamTimes, nil, 0, 1).Rows[0].Team; team[0].Name() == team[1].Name() {
		t.Errorf("the team is %s", team)
	}
}

func TestATeamOutlastsItsGuestsUnderTheirLatestNames(t *testing.T) {
	wantTeamsKept(t, "ana, ~bea 900", func(s *world) {
		s.Config.Scores.Bounds.Guests = 1
		s.Restart()
		s.Scores.Record(teamWin(s, "ana ~ben", 900))
		must(t, s.Players.ImposeName(s.Who("~ben"), "bea"))
		s.Play("~cy", "x", 500, scores.SeedOnly)
	})
}

func TestAClaimJoinsAGuestsTeamToThePlayers(t *testing.T) {
	wantTeamsKept(t, "ana, ben 800", func(s *world) {
		s.Scores.Record(teamWin(s, "ben ana", 900))
		s.Scores.Record(teamWin(s, "ana ~gus", 800))
		must(t, s.ClaimFor("ben", "~gus"))
	})
}

func TestARunStopsRankingWhenTwoOfItsMembersBecomeOne(t *testing.T) {
	wantTeamsKept(t, "", func(s *world) {
		s.Scores.Record(teamWin(s, "ana ~gus", 800))
		must(t, s.ClaimFor("ana", "~gus"))
	})
}

func TestDeletingAPlayerDeletesOnlyTheirTeams(t *testing.T) {
	wantTeamsKept(t, "ana, cy 900", func(s *world) {
		s.Scores.Record(teamWin(s, "ana ben", 800))
		s.Scores.Record(teamWin(s, "ana cy", 900))
		must(t, s.Delete(s.Who("ben")))
	})
}

func TestARunIsNotKeptIfAMemberWasDeletedDuringIt(t *testing.T) {
	wantTeamsKept(t, "", func(s *world) {
		result := teamWin(s, "ana ben", 800)
		must(t, s.Delete(s.Who("ben")))
		s.Scores.Record(result)
	})
}

func TestAnAdminFindsAndRemovesASharedRunByAMembersName(t *testing.T) {
	wantTeamsKept(t, "", func(s *world) {
		s.Scores.Record(teamWin(s, "ana ben", 800))
		for _, r := range s.Scores.Runs(s.Players.Named("BEN")) {
			must(t, s.Scores.Remove(r.ID))
		}
	})
}

func TestSlowTeamsCannotPushOutFastOnes(t *testing.T) {
	wantTeamsKept(t, "ana, ben 800; ana, ~g0 900", func(s *world) {
		s.Config.Scores.Bounds.Teams = 2
		s.Restart()
		s.Scores.Record(teamWin(s, "ana ben", 800))
		for i := range 20 {
			s.Scores.Record(teamWin(s, fmt.Sprint("ana ~g", i), 900+i))
		}
	})
}
