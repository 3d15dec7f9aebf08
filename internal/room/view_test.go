package room

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
)

// secretRules are those where seeing a rival's position would help.
var secretRules = []games.Rules{
	beginner,
	rulesOf(maze.Game{}, games.Choices{"size": "small", "fog": "on"}),
}

// holdsSeed reports whether any string that can be reached from v contains the seed.
func holdsSeed(v reflect.Value, seed games.Seed) bool {
	if v.IsValid() && v.Type() == reflect.TypeFor[*players.Player]() { // which leads to itself, and is not the room's
		return false
	}
	switch v.Kind() {
	case reflect.String:
		return strings.Contains(v.String(), string(seed))
	case reflect.Pointer, reflect.Interface:
		return holdsSeed(v.Elem(), seed)
	case reflect.Struct:
		for _, field := range v.Fields() {
			if holdsSeed(field, seed) {
				return true
			}
		}
		return false
	case reflect.Slice, reflect.Array, reflect.Map:
		for key, element := range v.Seq2() {
			if holdsSeed(key, seed) || holdsSeed(element, seed) {
				return true
			}
		}
		return false
	default:
		return false
	}
}

func racerNamed(view *View, name string) *Racer {
	for i, racer := range view.Round.Racers {
		if racer.Name.Text == name {
			return &view.Round.Racers[i]
		}
	}
	return nil
}

func (w world) seesBoardOf(viewer *Seat, name string) bool {
	view := w.view(viewer)
	return view.Play(racerNamed(view, name)) != nil
}

func TestTheCountdownHidesTheBoard(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.gather(smallMaze, "ana", "ben")[0]
		w.must(ana.Host.Start(NewSeed))

		pass(Countdown - time.Nanosecond)
		wantEqual(t, "shown during the countdown", w.seesBoardOf(ana, "ana"), false)
		pass(time.Nanosecond)
		wantEqual(t, "shown after it", w.seesBoardOf(ana, "ana"), true)
	})
}

func TestTheSeedIsHiddenUntilTheLastRacerStops(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.race(smallMaze, "ana", "ben")
		w.solve(seats[0])

		round := w.view(seats[0]).Round
		wantEqual(t, "the seed while ben races", round.Seed, "")
		wantEqual(t, "Reveal while ben races", round.Reveal, false)
		wantEqual(t, "ana's run is hidden", w.ledger.recordedRuns()[0].Veil.Hides(), true)

		pass(minGrace)
		if w.view(seats[1]).Round.Seed == "" {
			t.Error("the results do not show the seed")
		}
	})
}

func TestNothingThatARacerCanReadHoldsAHiddenSeed(t *testing.T) {
	for _, rules := range []games.Rules{
		rulesOf(maze.Game{}, games.Choices{"size": "4x4"}),
		rulesOf(mines.Game{}, games.Choices{"level": "9x9/12"}),
	} {
		withScores(t, func(t *testing.T, w world, s *scores.Scores) {
			seats := w.race(rules, "ana", "ben")
			w.solve(seats[0])
			seed := seats[0].room.programme.Round().Plan().Seed.Value

			ana := w.visitor("ana").Player
			page := s.Read(w.view(seats[0]).Own().Verdict.Leaderboard, ana, 0, 5)
			wantEqual(t, "ana's rank on the verdict's leaderboard", page.Own.Rank, 1)

			for what, value := range map[string]reflect.Value{
				"the winner's view": reflect.ValueOf(w.view(seats[0])),
				"the rival's view":  reflect.ValueOf(w.view(seats[1])),
				"the recent runs":   reflect.ValueOf(s.Recent(ana)),
				"the leaderboard":   reflect.ValueOf(page),
			} {
				if holdsSeed(value, seed) {
					t.Errorf("the seed is in %s", what)
				}
			}

			seats[1].GiveUp()
			if !holdsSeed(reflect.ValueOf(w.view(seats[1])), seed) {
				t.Error("the seed is not found even in the results")
			}
		})
	}
}

func TestSecretBoardsAreHiddenFromRivalsAndWatchers(t *testing.T) {
	for _, rules := range secretRules {
		inWorld(t, func(t *testing.T, w world) {
			ana := w.race(rules, "ana", "ben")[0]
			watcher := w.seated(w.lobby.Watch(w.visitor("cy"), "DEN"))
			w.solve(ana)

			wantEqual(t, "a rival who has finished sees it", w.seesBoardOf(ana, "ben"), false)
			wantEqual(t, "a watcher sees it", w.seesBoardOf(watcher, "ben"), false)
		})
	}
}

func TestOpenBoardsAreShownToWatchersAndNotToRivals(t *testing.T) {
	for _, rules := range secretRules {
		inWorld(t, func(t *testing.T, w world) {
			ana := w.gather(rules, "ana", "ben")[0]
			watcher := w.seated(w.lobby.Watch(w.visitor("cy"), "den"))
			w.must(ana.Host.Configure(Setup{Rules: rules, OpenBoards: true}))
			w.startRace(ana)

			wantEqual(t, "a rival sees it", w.seesBoardOf(ana, "ben"), false)
			wantEqual(t, "a watcher sees it", w.seesBoardOf(watcher, "ben"), true)
		})
	}
}

func TestAViewDoesNotChangeOnceTaken(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ben := w.race(smallMaze, "ana", "ben")[1]
		early := w.view(ben)
		run := *early.Own().Run
		w.solve(ben)

		wantEqual(t, "ben's run", *early.Own().Run, run)
		wantEqual(t, "the leader", early.Round.Racers[0].Name.Text, "ana")
	})
}

func TestAMoveCopiesOnlyItsOwnRun(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ben := w.race(smallMaze, "ana", "ben")[1]
		before := w.view(ben)
		ben.Move(bestMove(w.ownPlay(ben)))
		after := w.view(ben)

		wantEqual(t, "the snapshot is shared", after.Snapshot == before.Snapshot, true)
		wantEqual(t, "ana's run is shared", racerNamed(after, "ana").Run == racerNamed(before, "ana").Run, true)
		wantEqual(t, "ben's run is shared", after.Own().Run == before.Own().Run, false)
	})
}

func TestAGlanceShowsWhatAViewDoesAndMakesNoGarbage(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ben := w.race(smallMaze, "ana", "ben", "cy")[1]
		before := w.view(ben)
		_, _ = ben.Glance()
		w.step(ben)

		glance, err := ben.Glance()
		w.must(err)
		if view := w.view(ben); !reflect.DeepEqual(&glance, view) {
			t.Errorf("the glance is %+v, and the view %+v", glance, view)
		}
		wantEqual(t, "the leader of a view from before", before.Round.Racers[0].Name.Text, "ana")
		wantEqual(t, "allocations", testing.AllocsPerRun(100, func() { _, _ = ben.Glance() }), 0)
	})
}

func TestAllViewersOfARecapShareItsMoves(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.race(smallMaze, "ana", "ben")
		for _, seat := range seats {
			w.step(seat)
			seat.GiveUp()
		}

		firstMove := func(seat *Seat) *games.TimedMove { return &w.view(seat).Round.Recap.Runs[0].Moves()[0] }
		wantEqual(t, "the moves are shared", firstMove(seats[0]) == firstMove(seats[1]), true)
	})
}
