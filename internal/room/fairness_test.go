package room

import (
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"charm.land/log/v2"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
)

// openScores opens a real leaderboard, stored in dir unless that is empty.
func openScores(t *testing.T, dir string) *scores.Scores {
	t.Helper()
	s, err := scores.Open(scores.Config{
		Games: games.Catalog{maze.Game{}, mines.Game{}}, Bounds: scores.DefaultBounds,
		Dir: dir, Persist: dir != "", Log: log.New(io.Discard),
	})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// withScores is inWorld with a real leaderboard. The clock starts at midnight.
func withScores(t *testing.T, f func(*testing.T, world, *scores.Scores)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s := openScores(t, "")
		w := world{Lobby: NewLobby(s, log.New(io.Discard)), t: t}
		defer w.Close()
		f(t, w, s)
	})
}

func today() scores.Day { return scores.DayOf(time.Now()) }

// holds reports whether any string that can be reached from v contains the seed.
func holds(v reflect.Value, seed games.Seed) bool {
	switch v.Kind() {
	case reflect.String:
		return strings.Contains(v.String(), string(seed))
	case reflect.Pointer, reflect.Interface:
		return holds(v.Elem(), seed)
	case reflect.Struct:
		for _, field := range v.Fields() {
			if holds(field, seed) {
				return true
			}
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			if holds(v.Index(i), seed) {
				return true
			}
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			if holds(key, seed) || holds(value, seed) {
				return true
			}
		}
	default:
	}
	return false
}

func TestNothingThatARacerCanReadHoldsAHiddenSeed(t *testing.T) {
	for _, rules := range []games.Rules{
		rulesOf(maze.Game{}, games.Choices{"size": "4x4"}),
		rulesOf(mines.Game{}, games.Choices{"level": "9x9/12"}),
	} {
		withScores(t, func(t *testing.T, w world, s *scores.Scores) {
			seats := w.race(rules, "ana", "ben")
			w.solve(seats[0])
			seed := seats[0].member.room.round.seed.value
			ana := visitor("ana").Player
			page := s.Read(w.view(seats[0]).Own().Verdict.Leaderboard, ana, 0, 5)

			for what, value := range map[string]reflect.Value{
				"the winner's view": reflect.ValueOf(w.view(seats[0])),
				"the rival's view":  reflect.ValueOf(w.view(seats[1])),
				"the recent runs":   reflect.ValueOf(s.Recent(ana)),
				"the leaderboard":   reflect.ValueOf(page),
			} {
				if holds(value, seed) {
					t.Errorf("the seed is in %s", what)
				}
			}
			if page.Own.Rank != 1 {
				t.Error("the verdict does not lead to the run's board")
			}

			seats[1].GiveUp()
			if !holds(reflect.ValueOf(w.view(seats[1])), seed) {
				t.Error("the seed is not found even in the results")
			}
		})
	}
}

func TestADailyStaysSealedUntilItsLastAttemptEnds(t *testing.T) {
	withScores(t, func(t *testing.T, w world, s *scores.Scores) {
		pass(24*time.Hour - time.Minute)
		seed := s.DailySeed("maze", today())
		early := w.seat(w.Daily(visitor("ana"), maze.Game{}))
		w.solve(early)
		run := w.view(early).Own().Verdict.Replay
		practice := w.seat(w.Daily(visitor("~guest"), maze.Game{}))
		late := w.seat(w.Daily(visitor("ben"), maze.Game{}))

		pass(2 * time.Minute)
		w.solve(w.seat(w.Daily(visitor("cy"), maze.Game{})))
		practice.GiveUp()
		cy := visitor("cy").Player
		yesterday := scores.Leaderboard{Kind: scores.Daily, Rules: games.Shared(maze.Game{}), Period: scores.Yesterday}
		if page := s.Read(yesterday, cy, 0, 5); page.Seed != "" || page.Rows[0].Replay != 0 {
			t.Errorf("the leaderboard gives it away: %+v", page)
		}
		if _, err := s.Replay(run, cy); err == nil {
			t.Error("the replay is open")
		}
		if v := w.view(practice); v.Round.Reveal || holds(reflect.ValueOf(v), seed) {
			t.Error("a practice round gives it away")
		}

		late.GiveUp()
		synctest.Wait()
		if page := s.Read(yesterday, cy, 0, 5); page.Seed != seed || page.Rows[0].Replay != run {
			t.Errorf("it is still sealed: %+v", page)
		}
	})
}

func TestAGhostOfASealedDailyRevealsNothingAndRanksNowhere(t *testing.T) {
	withScores(t, func(t *testing.T, w world, s *scores.Scores) {
		ana := visitor("ana")
		daily := w.seat(w.Daily(ana, maze.Game{}))
		w.solve(daily)
		run, err := s.Replay(w.view(daily).Own().Verdict.Replay, ana.Player)
		w.ok(err)

		seat := w.seat(w.Ghost(ana, run))
		pass(Countdown)
		w.solve(seat)
		v := w.view(seat)
		if v.Round.Reveal || holds(reflect.ValueOf(v), run.Run.Seed) {
			t.Error("the ghost gives the daily away")
		}
		if v.Own().Verdict.Rank != 0 {
			t.Error("the run has a rank")
		}
	})
}

func TestAShutdownReturnsADailyAttemptOnlyIfItIsUntouched(t *testing.T) {
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		s := openScores(t, dir)
		w := world{Lobby: NewLobby(s, log.New(io.Discard)), t: t}
		w.seat(w.Daily(visitor("idle"), mines.Game{}))
		busy := w.seat(w.Daily(visitor("busy"), mines.Game{}))
		v := w.view(busy)
		busy.Move(bestMove(v.Play(v.Own())))
		w.Close()
		w.ok(s.Close())

		s = openScores(t, dir)
		defer s.Close()
		if s.Attempted(visitor("idle").Player, "mines", today()) {
			t.Error("the untouched attempt is spent")
		}
		if !s.Attempted(visitor("busy").Player, "mines", today()) {
			t.Error("the begun attempt was returned")
		}
	})
}

func TestAPanicClosesItsDailyAttempt(t *testing.T) {
	withScores(t, func(t *testing.T, w world, _ *scores.Scores) {
		seat := w.seat(w.Daily(visitor("ana"), maze.Game{}))
		_ = seat.member.room.do(func(time.Time) error { panic("broken") })
		synctest.Wait()
		if v := w.view(w.seat(w.Daily(visitor("ana"), maze.Game{}))); v.Round.Ranked {
			t.Error("the attempt can be made twice")
		}
	})
}

func TestARunBelongsToTheDayItsClockStarted(t *testing.T) {
	withScores(t, func(t *testing.T, w world, s *scores.Scores) {
		pass(24*time.Hour - time.Minute)
		seat := w.seat(w.Solo(visitor("ana"), beginner, ""))
		pass(2 * time.Minute)
		w.solve(seat)
		page := s.Read(scores.Leaderboard{Rules: beginner, Period: scores.Today}, visitor("ana").Player, 0, 5)
		if page.Total != 1 {
			t.Errorf("today has %d rows", page.Total)
		}
	})
}

func TestTheServerPicksNoBeginnerBoardWithA3BVUnderTen(t *testing.T) {
	classic := rulesOf(mines.Game{}, games.Choices{"classic": "on"})
	inWorld(t, func(t *testing.T, w world) {
		for i := range 200 {
			seat := w.seat(w.Solo(visitor("ana"), []games.Rules{beginner, classic}[i%2], ""))
			seat.Move(mines.Open(mines.Cell(i % 81)))
			v := w.view(seat)
			if bbbv := v.Play(v.Own()).(*mines.Play).Stats().BBBV; bbbv < 10 {
				t.Fatalf("%s has a 3BV of %d", v.Round.Rules.Category(), bbbv)
			}
			seat.Leave()
		}
	})
}

func TestAChosenSeedKeepsItsBoardHoweverEasy(t *testing.T) {
	var seed games.Seed
	var board games.Board
	for board == nil || !isTrivial(board) {
		seed += "x"
		board, _ = beginner.Deal(seed)
	}
	inWorld(t, func(t *testing.T, w world) {
		seat := w.seat(w.Solo(visitor("ana"), beginner, seed))
		want, _ := json.Marshal(board)
		got, _ := json.Marshal(seat.member.room.round.board)
		if string(got) != string(want) {
			t.Errorf("got %s; want %s", got, want)
		}
	})
}

func TestAWinFasterThanHandsDoesNotRank(t *testing.T) {
	for want, start := range map[string]func(world) (*Seat, error){
		"ana 1 " + fasterThanHands: func(w world) (*Seat, error) { return w.Solo(visitor("ana"), beginner, "") },
		"ana 0 " + fasterThanHands: func(w world) (*Seat, error) { return w.Daily(visitor("ana"), mines.Game{}) },
	} {
		inWorld(t, func(t *testing.T, w world) {
			seat := w.seat(start(w))
			for v := w.view(seat); v.Own().Outcome == OnCourse; v = w.view(seat) {
				seat.Move(bestMove(v.Play(v.Own())))
			}
			if got := w.recorded(); got != want {
				t.Errorf("got %q; want %q", got, want)
			}
		})
	}
}

func TestARaceWonAfterAMineIsNoFirstSight(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seat := w.race(beginner, "ana")[0]
		v := w.view(seat)
		var mine mines.Cell
		for !v.Play(v.Own()).(*mines.Play).Mined(mine) {
			mine++
		}
		seat.Move(mines.Open(mine))
		w.solve(seat)
		if got := w.recorded(); got != "ana 1 you hit a mine" {
			t.Error(got)
		}
	})
}

// student is one of the guests who share an address and a login name.
func student(connection string) Visitor {
	v := visitor("~" + connection)
	v.Player.Login = "student"
	v.Name = players.ParseName("~student")
	return v
}

func TestRemovingAGuestBarsNoOtherOfThatName(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.gather(small, "ana")[0]
		rude := w.seat(w.Join(student("one"), "den"))
		w.ok(host.Remove(w.view(rude).Me))
		if _, err := w.Join(student("one"), "den"); !errors.Is(err, errRemoved) {
			t.Errorf("the removed guest got %v", err)
		}
		w.seat(w.Join(student("two"), "den"))
	})
}

func TestGuestsOfOneNameChatAtTheirOwnPace(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		w.gather(small, "ana")
		chatty := w.seat(w.Join(student("one"), "den"))
		for range 5 {
			w.ok(chatty.Say("hi"))
		}
		w.ok(w.seat(w.Join(student("two"), "den")).Say("hi"))
	})
}

func TestAStandInCannotRemoveTheHost(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(small, "ana", "ben")
		ana := w.view(seats[0]).Me
		seats[0].Drop()
		if err := seats[1].Remove(ana); !errors.Is(err, errAwayHost) {
			t.Errorf("got %v", err)
		}

		held, _ := w.Held(visitor("ana"), "den")
		if v := w.view(w.seat(w.Resume(visitor("ana"), held))); v.Host != ana {
			t.Error("ana does not host again")
		}
	})
}

func TestAGhostFinishesOnStepsThatWereWaiting(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		board, _ := small.Deal("lunch")
		run := games.Run{Rules: small, Seed: "lunch"}
		for i, d := range board.(*maze.Maze).Solution() { // typed at twice the pace
			run.Moves = append(run.Moves, games.TimedMove{At: time.Duration(i) * maze.Pace / 2, Move: maze.Step(d)})
		}
		seat := w.seat(w.Ghost(visitor("ben"), scores.Replay{Name: players.Name{Text: "ana"}, Run: run, State: games.Won}))

		pass(Countdown + run.Moves[len(run.Moves)-1].At)
		seat.GiveUp()
		if ghost := w.view(seat).Round.Racers[0]; ghost.Outcome != Finished {
			t.Errorf("it stopped at %d%%", ghost.Status.Progress)
		}
	})
}

func TestADeadHeatDoesNotDecideASeries(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(small, "ana", "ben")
		w.ok(seats[0].Configure(Setup{Rules: small, FirstTo: 2}))
		for range 2 {
			w.ok(seats[0].Start(NewSeed))
			pass(Countdown)
			for v := w.view(seats[0]); v.Phase == Racing; v = w.view(seats[0]) {
				move := bestMove(v.Play(v.Own()))
				seats[0].Move(move)
				seats[1].Move(move)
				pass(maze.Pace)
			}
		}
		if champion := championOf(w.view(seats[0])); champion != "" {
			t.Errorf("%s took it at 2-2", champion)
		}

		w.ok(seats[0].Start(NewSeed))
		pass(Countdown)
		w.solve(seats[1])
		seats[0].GiveUp()
		if champion := championOf(w.view(seats[0])); champion != "ben" {
			t.Errorf("%q took it at 2-3", champion)
		}
	})
}

func TestAQuickMatchWhoseOtherMemberIsAwayHasBots(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.seat(w.Quick(visitor("ana"), maze.Game{}))
		w.seat(w.Quick(visitor("ben"), maze.Game{})).Drop()
		pass(quickWait)
		if racers := len(w.view(ana).Round.Racers); racers != 4 {
			t.Errorf("%d racers", racers)
		}
	})
}
