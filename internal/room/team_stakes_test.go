package room

import (
	"testing"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/scores"
)

func TestWhatATeamsRunCountsFor(t *testing.T) {
	// startWith returns a way to begin a round of a setup, up to which nothing else goes wrong.
	startWith := func(setup Setup, names ...string) func(world) *Seat {
		return func(w world) *Seat {
			host := w.gatherFor(setup, names...)[0]
			w.startRace(host)
			return host
		}
	}
	startPair := startWith(together, "ana", "ben")
	custom := rulesOf(mines.Game{}, games.Choices{"level": "9x9/11"})

	for name, c := range map[string]struct {
		begin func(world) *Seat
		want  credited
	}{
		"a clean run": {begin: startPair, want: credited{counts: scores.MainLeaderboard}},
		"a team of one": {
			begin: startWith(together, "ana"),
			want:  credited{counts: scores.Nowhere, cause: scores.TeamOfOne},
		},
		"one key in two seats": {
			begin: startWith(together, "k/one", "k/two"),
			want:  credited{counts: scores.SeedOnly, cause: scores.TwoSeats},
		},
		"a chosen seed": {
			begin: startWith(Setup{Rules: beginner, Way: round.Together, Seed: "lunch"}, "ana", "ben"),
			want:  credited{counts: scores.SeedOnly, cause: scores.SeedChosen},
		},
		"a custom board": {
			begin: startWith(Setup{Rules: custom, Way: round.Together}, "ana", "ben"),
			want:  credited{counts: scores.SeedOnly, cause: scores.CustomRules},
		},
		"a board that was seen": {
			begin: func(w world) *Seat {
				ana := startPair(w)
				w.must(ana.Host.EndRound())
				w.must(ana.Host.Start(SameSeed))
				pass(Countdown)
				return ana
			},
			want: credited{counts: scores.SeedOnly, cause: scores.BoardSeen},
		},
		"a late arrival": {
			begin: func(w world) *Seat {
				startPair(w)
				return w.join(w.visitor("cy"))
			},
			want: credited{counts: scores.SeedOnly, cause: scores.JoinedLate},
		},
		"a hint": {
			begin: func(w world) *Seat {
				ana := startPair(w)
				ana.Move(mines.Hint(0))
				return ana
			},
			want: credited{counts: scores.Nowhere, cause: scores.GameSaysSo},
		},
		"a mine": {
			begin: func(w world) *Seat {
				ana := startPair(w)
				w.hitTeamsMine(ana)
				return ana
			},
			want: credited{counts: scores.SeedOnly, cause: scores.GameSaysSo},
		},
		"a speed that no people have": {
			begin: func(w world) *Seat {
				ana := startPair(w)
				for w.onCourse(ana) {
					w.step(ana)
				}
				return ana
			},
			want: credited{counts: scores.SeedOnly, cause: scores.TooFast},
		},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w world) {
				w.solve(c.begin(w))
				run := w.teamsRun()
				wantEqual(t, "the credit", credited{counts: run.Counts, cause: run.Why.Cause}, c.want)
				wantEqual(t, "it names the team", run.Why.OfTeam, c.want.cause == scores.GameSaysSo)
			})
		})
	}
}

func TestASharedRoundRatesNobody(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.share("ana", "ben")
		w.step(seats[1])
		w.solve(seats[0])
		wantEqual(t, "races", len(w.ledger.recordedRaces()), 0)
	})
}

// interruptCup plays a cup's first round, and starts a shared one. It returns the seats of ana, ben and cy.
func (w world) interruptCup(cup Setup) []*Seat {
	w.t.Helper()
	seats := w.afterOneRound(cup, "ana", "ben", "cy")
	cup.Way = round.Together
	w.must(seats[0].Host.Configure(cup))
	w.startRace(seats[0])
	return seats
}

func TestACupGoesOnWithItsPointsAndSeedsAfterSharedRounds(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.interruptCup(Setup{Rules: beginner, Seed: "s", Plan: format.Plan{Rounds: 3}})[0]
		points := w.view(ana).Tally.Standings[0].Points
		w.solve(ana)
		w.startRace(ana)
		w.solve(ana)

		cup := w.view(ana).Setup
		cup.Way = round.Race
		w.must(ana.Host.Configure(cup))
		w.startRace(ana)
		wantEqual(t, "the leader's points", w.view(ana).Tally.Standings[0].Points, points)
		wantEqual(t, "the seed", ana.room.programme.Round().Plan().Seed.Value, "s-2")
	})
}

func TestASharedRoundIsNotInACupsResults(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.interruptCup(Setup{Rules: beginner, Plan: format.Plan{Rounds: 3}})
		results, err := w.lobby.Records.Report("here", "den", 0)
		w.must(err)
		wantEqual(t, "rounds", len(results.Rounds), 1)
	})
}

func TestNobodyIsInDangerOnASharedBoard(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.interruptCup(Setup{Rules: beginner, Plan: format.Plan{Knockout: true}})
		wantEqual(t, "in danger", w.inDanger(seats[0]), "")
	})
}
