package room

import (
	"testing"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/room/format"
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
		want  credit
	}{
		"a clean run": {begin: startPair, want: credit{counts: scores.MainLeaderboard}},
		"a team of one": {
			begin: startWith(together, "ana"),
			want:  limitedTo(scores.Nowhere, scores.TeamOfOne),
		},
		"one key in two seats": {
			begin: startWith(together, "k/one", "k/two"),
			want:  limitedTo(scores.SeedOnly, scores.TwoSeats),
		},
		"a chosen seed": {
			begin: startWith(Setup{Rules: beginner, Together: true, Seed: "lunch"}, "ana", "ben"),
			want:  limitedTo(scores.SeedOnly, scores.SeedChosen),
		},
		"a custom board": {
			begin: startWith(Setup{Rules: custom, Together: true}, "ana", "ben"),
			want:  limitedTo(scores.SeedOnly, scores.CustomRules),
		},
		"a board that was seen": {
			begin: func(w world) *Seat {
				ana := startPair(w)
				w.must(ana.EndRound())
				w.must(ana.Start(SameSeed))
				pass(Countdown)
				return ana
			},
			want: limitedTo(scores.SeedOnly, scores.BoardSeen),
		},
		"a late arrival": {
			begin: func(w world) *Seat {
				startPair(w)
				return w.join(visitor("cy"))
			},
			want: limitedTo(scores.SeedOnly, scores.JoinedLate),
		},
		"a hint": {
			begin: func(w world) *Seat {
				ana := startPair(w)
				ana.Move(mines.Hint(0))
				return ana
			},
			want: limitedByGame(scores.Nowhere, "the team took a hint"),
		},
		"a mine": {
			begin: func(w world) *Seat {
				ana := startPair(w)
				w.hitTeamsMine(ana)
				return ana
			},
			want: limitedByGame(scores.SeedOnly, "the team hit a mine"),
		},
		"a speed that no people have": {
			begin: func(w world) *Seat {
				ana := startPair(w)
				for w.onCourse(ana) {
					w.step(ana)
				}
				return ana
			},
			want: limitedTo(scores.SeedOnly, scores.TooFast),
		},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w world) {
				w.solve(c.begin(w))
				run := w.teamsRun()
				wantEqual(t, "the credit", credit{counts: run.Counts, why: run.Why}, c.want)
			})
		})
	}
}

func TestASharedRoundRatesNobody(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.share("ana", "ben")
		w.step(seats[1])
		w.solve(seats[0])
		wantEqual(t, "people rated", len(w.ledger.recordedRaces()[0].People), 0)
	})
}

// interruptCup plays a cup's first round, and starts a shared one. It returns the seats of ana, ben and cy.
func (w world) interruptCup(cup Setup) []*Seat {
	w.t.Helper()
	seats := w.afterOneRound(cup, "ana", "ben", "cy")
	cup.Together = true
	w.must(seats[0].Configure(cup))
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
		cup.Together = false
		w.must(ana.Configure(cup))
		w.startRace(ana)
		wantEqual(t, "the leader's points", w.view(ana).Tally.Standings[0].Points, points)
		wantEqual(t, "the seed", ana.member.room.round.seed.value, "s-2")
	})
}

func TestASharedRoundIsNotInACupsResults(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.interruptCup(Setup{Rules: beginner, Plan: format.Plan{Rounds: 3}})
		results, err := w.lobby.Report("here", "den")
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
