package scores

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/players"
	"play.example/warren/internal/quota"
	"play.example/warren/keys"
)

var teamTimes = Leaderboard{Rules: games.Default(mines.Game{}), Together: true}

// teamWin is a ranked win by the players whom names lists with spaces between. Each makes one move.
func teamWin(names string, ms int) Result {
	result := Result{
		Run:    games.Run{Rules: teamTimes.Rules, Seed: "lunch", Mode: games.Together},
		Began:  time.Now(),
		State:  games.Won,
		Time:   time.Duration(ms) * time.Millisecond,
		Counts: MainLeaderboard,
	}
	for i, name := range strings.Fields(names) {
		result.Team = append(result.Team, Teammate{Player: who(name), Name: players.ParseName(name)})
		move := mines.Open(mines.Cell(i)).By(games.Teammate(i))
		result.Run.Moves = append(result.Run.Moves, games.TimedMove{At: result.Time, Move: move})
	}
	return result
}

func wantTeams(t *testing.T, s *Scores, l Leaderboard, want string) {
	t.Helper()
	var rows []string
	for _, row := range s.Read(l, keys.Player{}, 0, 100).Rows {
		rows = append(rows, fmt.Sprint(row.Team, " ", row.Time.Milliseconds()))
	}
	if got := strings.Join(rows, "; "); got != want {
		t.Errorf("%s has %q; want %q", l.Name(), got, want)
	}
}

// wantTeamsKept makes changes, and checks the rows at once, in a backup and after a restart.
func wantTeamsKept(t *testing.T, want string, change func(*Scores)) {
	t.Helper()
	c := config(t.TempDir())
	s := openUnsynced(t, c)
	change(s)
	wantTeams(t, s, teamTimes, want)
	backup := backupOf(t, s)
	must(t, s.Close())

	for _, source := range []Config{c, withFile(t, backup)} {
		reopened := open(t, source)
		wantTeams(t, reopened, teamTimes, want)
		must(t, reopened.Close())
	}
}

func claimFor(t *testing.T, s *Scores, player, guest string) {
	t.Helper()
	ticket, ok := s.Ticket(who(guest))
	if !ok {
		t.Fatalf("%s has no ticket", guest)
	}
	var from quota.Origin
	_, err := s.Claim(who(player), ticket, from)
	must(t, err)
}

// ticketHolder is a guest whose ID is long enough to hold a ticket.
const ticketHolder = "~guest 0123456789abcdef"

func withTicketHolder(result Result) Result {
	result.Team = append(result.Team, Teammate{Player: who(ticketHolder), Name: players.ParseName("~gus")})
	return result
}

func TestASetOfPlayersHasOneRowWhateverTheirOrder(t *testing.T) {
	wantTeamsKept(t, "ben, ana 800; ana, ben, cy 850", func(s *Scores) {
		s.Record(teamWin("ana ben", 900))
		s.Record(teamWin("ben ana", 800))
		s.Record(teamWin("ana ben cy", 850))
	})
}

func TestATeamRanksForEachPeriodAndOnItsSeed(t *testing.T) {
	s := open(t, config(""))
	s.Record(teamWin("ana ben", 900))
	for _, period := range teamTimes.Periods() {
		wantTeams(t, s, Leaderboard{Rules: teamTimes.Rules, Together: true, Period: period}, "ana, ben 900")
	}
	wantTeams(t, s, Leaderboard{Rules: teamTimes.Rules, Together: true, Seed: "lunch"}, "ana, ben 900")
}

func TestASharedRunMovesNoSoloRecord(t *testing.T) {
	s := open(t, config(""))
	s.Record(teamWin("ana ben", 900))
	wantRows(t, s, Leaderboard{Rules: teamTimes.Rules}, "")
	wantRows(t, s, Leaderboard{Rules: teamTimes.Rules, Seed: "lunch"}, "")
	if profile := s.Profile(who("ana")); !reflect.DeepEqual(profile, Profile{}) {
		t.Errorf("the profile is %+v", profile)
	}
}

func TestARowIsEachMembersOwn(t *testing.T) {
	s := open(t, config(""))
	s.Record(teamWin("ana ben", 800))
	s.Record(teamWin("ben cy", 900))
	for name, rank := range map[string]int{"ana": 1, "ben": 1, "cy": 2, "dee": 0} {
		if own := s.Read(teamTimes, who(name), 0, 9).Own; own.Rank != rank || own.Own != (rank > 0) {
			t.Errorf("%s's own row is %+v", name, own)
		}
	}
}

func TestASharedRunIsAmongEachMembersRecentRuns(t *testing.T) {
	s := open(t, config(""))
	id := s.Record(teamWin("ana ~ben", 900)).Replay
	for _, name := range []string{"ana", "~ben"} {
		if recent := s.Recent(who(name)); len(recent) != 1 || recent[0].ID != id || recent[0].Leaderboard != teamTimes {
			t.Errorf("%s's recent runs are %+v", name, recent)
		}
	}
}

func TestASharedRunReplaysWithWhoMadeEachMoveAfterARestart(t *testing.T) {
	c := config(t.TempDir())
	s := openUnsynced(t, c)
	result := teamWin("cy ~ben ana", 900)
	id := s.Record(result).Replay
	must(t, s.Close())

	s = open(t, c)
	defer s.Close()
	replay, err := s.Replay(id, keys.Player{})
	must(t, err)
	if replay.Team.String() != "cy, ~ben, ana" || !reflect.DeepEqual(replay.Run, result.Run) {
		t.Errorf("the replay is %+v", replay)
	}
}

func TestNewTeammatesWithOneLoginGetTwoNames(t *testing.T) {
	s := open(t, config(""))
	s.Record(teamWin("k1/ana k2/ana", 900))
	if team := s.Read(teamTimes, keys.Player{}, 0, 1).Rows[0].Team; team[0] == team[1] {
		t.Errorf("the team is %s", team)
	}
}

func TestATeamOutlastsItsGuestsUnderTheirLatestNames(t *testing.T) {
	wantTeamsKept(t, "ana, ~bea 900", func(s *Scores) {
		s.Bounds.Guests = 1
		s.Record(teamWin("ana ~ben", 900))
		must(t, s.Rename(who("~ben"), "bea"))
		s.Record(win("~cy", "x", 500, SeedOnly))
	})
}

func TestAClaimJoinsAGuestsTeamToThePlayers(t *testing.T) {
	wantTeamsKept(t, "ana, ben 800", func(s *Scores) {
		s.Record(teamWin("ben ana", 900))
		s.Record(withTicketHolder(teamWin("ana", 800)))
		claimFor(t, s, "ben", ticketHolder)
	})
}

func TestARunStopsRankingWhenTwoOfItsMembersBecomeOne(t *testing.T) {
	wantTeamsKept(t, "", func(s *Scores) {
		s.Record(withTicketHolder(teamWin("ana", 800)))
		claimFor(t, s, "ana", ticketHolder)
	})
}

func TestDeletingAPlayerDeletesOnlyTheirTeams(t *testing.T) {
	wantTeamsKept(t, "ana, cy 900", func(s *Scores) {
		s.Record(teamWin("ana ben", 800))
		s.Record(teamWin("ana cy", 900))
		must(t, s.Delete(who("ben")))
	})
}

func TestARunIsNotKeptIfAMemberWasDeletedDuringIt(t *testing.T) {
	wantTeamsKept(t, "", func(s *Scores) {
		result := teamWin("ana ben", 800)
		result.Began = result.Began.Add(-time.Second)
		must(t, s.Delete(who("ben")))
		s.Record(result)
	})
}

func TestAnAdminFindsAndRemovesASharedRunByAMembersName(t *testing.T) {
	wantTeamsKept(t, "", func(s *Scores) {
		s.Record(teamWin("ana ben", 800))
		for _, r := range s.RunsOf("BEN") {
			must(t, s.Remove(r.ID))
		}
	})
}

func TestSlowTeamsCannotPushOutFastOnes(t *testing.T) {
	wantTeamsKept(t, "ana, ben 800; ana, ~g0 900", func(s *Scores) {
		s.Bounds.Teams = 2
		s.Record(teamWin("ana ben", 800))
		for i := range 20 {
			s.Record(teamWin(fmt.Sprint("ana ~g", i), 900+i))
		}
	})
}
