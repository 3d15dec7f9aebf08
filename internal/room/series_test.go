package room

import (
	"fmt"
	"testing"

	"play.example/warren/games/maze"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/round"
)

// seriesScore is how a series between ana and ben stands.
type seriesScore struct {
	ana      int
	ben      int
	champion string
}

// firstToTwo seats ana, who hosts, and ben.
func (w world) firstToTwo() (ana, ben *Seat) {
	seats := w.gather(smallMaze, "ana", "ben")
	w.must(seats[0].Host.Configure(Setup{Rules: smallMaze, Plan: format.Plan{FirstTo: 2}}))
	return seats[0], seats[1]
}

func (w world) seriesScore(seat *Seat) seriesScore {
	view := w.view(seat)
	score := seriesScore{ana: view.Members[0].Wins, ben: view.Members[1].Wins}
	if view.Champion != nil {
		score.champion = view.Champion.Name.String()
	}
	return score
}

func TestASeriesKeepsItsScoreAcrossRematches(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana, ben := w.firstToTwo()
		rounds := []struct {
			winner *Seat
			loser  *Seat
			want   seriesScore
		}{
			{winner: ben, loser: ana, want: seriesScore{ana: 0, ben: 1}},
			{winner: ana, loser: ben, want: seriesScore{ana: 1, ben: 1}},
			{winner: ben, loser: ana, want: seriesScore{ana: 1, ben: 2, champion: "ben"}},
			{winner: ana, loser: ben, want: seriesScore{ana: 1, ben: 0}},
		}

		for i, round := range rounds {
			w.startRace(ana)
			w.solve(round.winner)
			round.loser.GiveUp()
			wantEqual(t, fmt.Sprint("after round ", i+1), w.seriesScore(ana), round.want)
		}
	})
}

func TestADeadHeatDoesNotDecideASeries(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana, ben := w.firstToTwo()
		for range 2 {
			w.startRace(ana)
			for w.onCourse(ana) {
				move := bestMove(w.ownPlay(ana))
				ana.Move(move)
				ben.Move(move)
				pass(maze.Pace)
			}
		}
		wantEqual(t, "after two dead heats", w.seriesScore(ana), seriesScore{ana: 2, ben: 2})

		w.startRace(ana)
		w.solve(ben)
		ana.GiveUp()
		wantEqual(t, "after the decider", w.seriesScore(ana), seriesScore{ana: 2, ben: 3, champion: "ben"})
	})
}

func TestAChampionWhoLeavesIsStillNamed(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana, ben := w.firstToTwo()
		for range 2 {
			w.startRace(ana)
			w.solve(ben)
			ana.GiveUp()
		}
		ben.Leave()

		champion := w.view(ana).Champion
		if champion == nil {
			t.Fatal("there is no champion")
		}
		wantEqual(t, "the champion", champion.Name.Text, "ben")
	})
}

func TestARacerWhoLeavesAndReturnsKeepsTheirWins(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana, ben := w.firstToTwo()
		w.playRound(ana, ben, ana)
		ben.Leave()
		w.playRound(ana, w.join(w.visitor("ben")), ana)
		wantEqual(t, "the score", w.seriesScore(ana), seriesScore{ben: 2, champion: "ben"})
	})
}

func TestASeriesThatIsChangedAndChangedBackLosesNoWins(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana, ben := w.firstToTwo()
		series := w.view(ana).Setup
		w.playRound(ana, ben, ana)

		w.must(ana.Host.Configure(knockout))
		wantEqual(t, "the score under another plan", w.seriesScore(ana), seriesScore{})
		w.must(ana.Host.Configure(series))
		wantEqual(t, "the score", w.seriesScore(ana), seriesScore{ben: 1})
	})
}

var firstToOne = Setup{Rules: beginner, Plan: format.Plan{FirstTo: 1}}

func TestResultsAreOverWhenTheSeriesIsWon(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.afterOneRound(firstToOne, "ana")
		wantEqual(t, "over", w.results().Over, true)
	})
}

// shareAfterSeries has ana win a series, and set the room up for a team.
func (w world) shareAfterSeries() (ana *Seat) {
	ana = w.afterOneRound(firstToOne, "ana")[0]
	shared := firstToOne
	shared.Way = round.Together
	w.must(ana.Host.Configure(shared))
	return ana
}

func TestASharedRoundAfterASeriesHasNoChampion(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.shareAfterSeries()
		w.playRound(ana, ana)
		wantEqual(t, "the champion", w.view(ana).Champion, nil)
	})
}

func TestASharedRoundAfterASeriesCanBeCalledOff(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.shareAfterSeries()
		ben := w.join(w.visitor("ben"))
		w.must(ana.SitOut(true))
		w.must(ana.Host.Start(NewSeed))
		ben.Leave()
		wantEqual(t, "the phase", w.view(ana).Phase, Waiting)
	})
}
