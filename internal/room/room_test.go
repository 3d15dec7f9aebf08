package room

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"charm.land/log/v2"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/wake"
	"play.example/warren/keys"
)

// ledger is a Scorer that writes down what it is told.
type ledger struct {
	mu      sync.Mutex
	results []scores.Result
	rounds  []scores.Round
	spent   bool
	disk    chan struct{} // if set, Record waits for it
}

func (l *ledger) Record(r scores.Result) scores.Verdict {
	if l.disk != nil {
		<-l.disk
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.results = append(l.results, r)
	return scores.Verdict{Why: r.Why}
}

func (l *ledger) first() scores.Result {
	synctest.Wait()
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.results[0]
}

func (l *ledger) EndRound(r scores.Round) (map[keys.PlayerID]scores.Rating, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.rounds = append(l.rounds, r)
	return map[keys.PlayerID]scores.Rating{}, nil
}

func (*ledger) DailySeed(_ games.Name, day scores.Day) games.Seed { return games.Seed(day.String()) }

func (*ledger) DailyOver(_ games.Name, day scores.Day) bool { return day < scores.DayOf(time.Now()) }

func (*ledger) EndAttempt(keys.Player, games.Name, scores.Day) {}

func (*ledger) ReturnAttempt(keys.Player, games.Name, scores.Day) {}

func (l *ledger) SpendAttempt(keys.Player, games.Name, scores.Day) (scores.Reason, error) {
	if l.spent {
		return scores.Reason{Cause: scores.SecondTry}, nil
	}
	l.spent = true
	return scores.Reason{}, nil
}

// visitor reads "key/login", a login that is its own key, or "~guest".
func visitor(name string) Visitor {
	key, login, _ := strings.Cut(name, "/")
	p := keys.Player{ID: keys.PlayerID(name), Key: keys.Fingerprint(key), Login: cmp.Or(login, key)}
	if name[0] == '~' {
		p.Key = ""
	}
	return Visitor{Player: p, Name: players.Name{Text: p.Login}, Origin: "here", Box: wake.NewBox(), Muted: func() bool { return false }}
}

func rulesOf(g games.Game, c games.Choices) games.Rules {
	r, err := g.Rules(c)
	if err != nil {
		panic(err)
	}
	return r
}

var (
	small    = rulesOf(maze.Game{}, games.Choices{"size": "small"})
	beginner = games.Default(mines.Game{})
)

type world struct {
	*Lobby
	*ledger
	t *testing.T
}

func inWorld(t *testing.T, f func(t *testing.T, w world)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		l := new(ledger)
		w := world{NewLobby(l, log.New(io.Discard)), l, t}
		defer w.Close()
		f(t, w)
	})
}

func (w world) seat(s *Seat, err error) *Seat {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
	return s
}

func (w world) ok(err error) {
	w.t.Helper()
	w.seat(nil, err)
}

func (w world) view(s *Seat) View {
	w.t.Helper()
	synctest.Wait()
	v, err := s.View()
	w.ok(err)
	return v
}

func pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

// gather seats everyone in the room "den".
func (w world) gather(rules games.Rules, names ...string) []*Seat {
	seats := make([]*Seat, len(names))
	for i, name := range names {
		seats[i] = w.seat(w.Open(visitor(name), rules, "", "den"))
	}
	return seats
}

func (w world) race(rules games.Rules, names ...string) []*Seat {
	seats := w.gather(rules, names...)
	w.ok(seats[0].Start(NewSeed))
	pass(Countdown)
	return seats
}

// bestMove is a move towards the end, in either game.
func bestMove(play games.Play) games.Move {
	if p, ok := play.(*mines.Play); ok {
		return mines.Open(p.Advise().Cell)
	}
	p := play.(*maze.Play)
	at := maze.Cell(0)
	for _, d := range p.Maze().Solution() {
		if at == p.At() {
			return maze.Step(d)
		}
		at = p.Maze().Next(at, d)
	}
	return maze.Back
}

func (w world) solve(s *Seat) {
	for v := w.view(s); v.Own().Outcome == OnCourse; v = w.view(s) {
		s.Move(bestMove(v.Play(v.Own())))
		pass(maze.Pace)
	}
}

func (w world) recorded() string {
	synctest.Wait()
	w.ledger.mu.Lock()
	defer w.ledger.mu.Unlock()
	var out []string
	for _, r := range w.results {
		out = append(out, strings.TrimSpace(fmt.Sprint(r.Name, " ", r.Counts, " ", describeReason(r.Why))))
	}
	return strings.Join(out, "; ")
}

func TestTheCountdownHidesTheBoardAndTheRoundHidesTheSeed(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(small, "ana", "ben")
		if pass(time.Hour); w.view(seats[0]).Phase != Waiting || seats[1].Start(NewSeed) == nil {
			t.Fatal("it started without the host")
		}
		w.ok(seats[0].Start(NewSeed))
		pass(Countdown - 1)
		if v := w.view(seats[0]); v.Play(v.Own()) != nil {
			t.Error("the board shows during the countdown")
		}
		pass(1)
		w.solve(seats[0])
		if v := w.view(seats[0]); v.Round.Seed != "" || v.Round.Reveal || v.Own().Time != 39*maze.Pace || !w.first().Live {
			t.Errorf("while ben races: %+v", v.Round)
		}
		pass(minGrace)
		if v := w.view(seats[1]); v.Phase != Results || v.Round.Seed == "" || v.Own().Outcome != TimedOut || w.recorded() != "ana 2; ben 2" {
			t.Errorf("after the grace: %+v, %s", v.Round, w.recorded())
		}
	})
}

func TestAResultThatDoesNotRankSaysWhy(t *testing.T) {
	for want, play := range map[string]func(w world){
		"ana 1 the seed was chosen": func(w world) { w.solve(w.seat(w.Solo(visitor("ana"), small, "x"))) },
		"ana 1 only named sizes with default rules rank": func(w world) {
			w.solve(w.seat(w.Solo(visitor("ana"), rulesOf(maze.Game{}, games.Choices{"size": "3x3"}), "")))
		},
		"ana 2; ana 1 you have seen this board": func(w world) {
			s := w.seat(w.Solo(visitor("ana"), beginner, ""))
			w.solve(s)
			w.ok(s.Start(SameSeed))
			w.solve(s)
		},
		"ana 0 you took a hint": func(w world) {
			s := w.seat(w.Solo(visitor("ana"), beginner, ""))
			s.Move(mines.Hint(0))
			w.solve(s)
		},
		"one 1 your key had two seats": func(w world) { w.solve(w.race(small, "k/one", "k/two")[0]) },
		"ana 1 bots raced too": func(w world) {
			s := w.seat(w.Quick(visitor("ana"), maze.Game{}))
			pass(quickWait + Countdown)
			w.solve(s)
		},
		"ana 3; ana 0 practice": func(w world) {
			s := w.seat(w.Daily(visitor("ana"), maze.Game{}))
			w.solve(s)
			w.ok(s.Start(NewSeed))
			w.solve(s)
		},
	} {
		inWorld(t, func(t *testing.T, w world) {
			if play(w); w.recorded() != want {
				t.Errorf("got %q; want %q", w.recorded(), want)
			}
		})
	}
}

func TestLeavingAStartedRaceCountsAsLast(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.race(small, "ana", "ben", "cy")
		seats[0].Leave()
		w.solve(seats[2])
		pass(minGrace)
		var got []string
		for _, f := range w.rounds[0].People {
			got = append(got, fmt.Sprint(f.Player.Login, f.Place, f.Won))
		}
		if v := w.view(seats[1]); fmt.Sprint(got) != "[cy0 true ben1 false ana2 false]" || v.Host != v.Me {
			t.Errorf("%v, hosted by %d", got, v.Host)
		}
	})
}

func TestADroppedSeatIsHeldForAMinuteWhileTheClockRuns(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := visitor("ana")
		ana.Via = "maze"
		seat := w.seat(w.Solo(ana, small, ""))
		seat.Drop()
		pass(holdSeat - time.Second)
		other := ana
		other.Via = "mines"
		if _, found := w.Held(other, ""); found {
			t.Error("another command resumes the seat")
		}
		held, _ := w.Held(visitor("ana"), "")
		seat = w.seat(w.Resume(ana, held))
		if w.solve(seat); !held.Away || w.first().Time != holdSeat-time.Second+39*maze.Pace {
			t.Errorf("took %v", w.first().Time)
		}
		w.ok(seat.Start(NewSeed))
		seat.Drop()
		pass(holdSeat)
		if rooms, _ := w.Size(); rooms != 0 {
			t.Error("the seat is still held")
		}
	})
}

func TestSecretBoardsAreHiddenFromRivalsAndWatchersUnlessOpened(t *testing.T) {
	for _, rules := range []games.Rules{beginner, rulesOf(maze.Game{}, games.Choices{"size": "small", "fog": "on"})} {
		inWorld(t, func(t *testing.T, w world) {
			seats := w.race(rules, "ana", "ben")
			watcher := w.seat(w.Watch(visitor("cy"), "DEN"))
			sees := func(s *Seat) bool {
				v := w.view(s)
				return v.Play(&v.Round.Racers[slices.IndexFunc(v.Round.Racers, func(r Racer) bool { return r.Name.Text == "ben" })]) != nil
			}
			if w.solve(seats[0]); sees(seats[0]) || sees(watcher) {
				t.Error("a board was shown during a ranked round")
			}
			seats[1].GiveUp()
			w.ok(seats[0].Configure(Setup{Rules: rules, OpenBoards: true}))
			w.ok(seats[0].Start(NewSeed))
			if pass(Countdown); sees(seats[0]) || !sees(watcher) {
				t.Error("open boards go to the wrong people")
			}
			if w.solve(seats[0]); !strings.HasSuffix(w.recorded(), "ana 0 watchers could see the boards") {
				t.Error(w.recorded())
			}
		})
	}
}

func TestASeriesKeepsItsScoreAcrossRematches(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(small, "ana", "ben")
		w.ok(seats[0].Configure(Setup{Rules: small, FirstTo: 2}))
		for round, winner := range []int{1, 0, 1, 0} {
			w.ok(seats[0].Start(NewSeed))
			pass(Countdown)
			w.solve(seats[winner])
			seats[1-winner].GiveUp()
			v := w.view(seats[0])
			if got, want := fmt.Sprint(v.Members[0].Wins, v.Members[1].Wins, championOf(v)), []string{"0 1", "1 1", "1 2ben", "1 0"}[round]; got != want {
				t.Errorf("round %d: %q; want %q", round+1, got, want)
			}
		}
	})
}

func TestAQuickMatchUsesBotsOnlyIfNobodyComes(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		ana := w.seat(w.Quick(visitor("ana"), mines.Game{}))
		w.seat(w.Quick(visitor("ben"), mines.Game{}))
		pass(quickWait)
		cy := w.seat(w.Quick(visitor("cy"), mines.Game{}))
		w.ok(cy.Start(NewSeed))
		pass(Countdown)
		cy.GiveUp()
		if v := w.view(cy); len(w.view(ana).Round.Racers) != 2 || len(w.Public()) != 2 || v.Round.Racers[0].Role == Person || v.Round.Racers[0].Outcome != Finished {
			t.Errorf("%+v", v.Round.Racers)
		}
	})
}

func TestAGhostFinishesInItsRecordedTime(t *testing.T) {
	for _, rules := range []games.Rules{small, beginner} {
		inWorld(t, func(t *testing.T, w world) {
			s := w.seat(w.Solo(visitor("ana"), rules, ""))
			pass(5 * time.Second)
			w.solve(s)
			run := w.first()
			s = w.seat(w.Ghost(visitor("ben"), scores.Replay{Name: players.Name{Text: "ana"}, Run: run.Run, State: games.Won}))
			pass(Countdown)
			s.GiveUp()
			if ghost := w.view(s).Round.Racers[0]; ghost.Name.Text != "ana" || ghost.Role != GhostRacer || ghost.Outcome != Finished || ghost.Time != run.Time {
				t.Errorf("%+v; want %v", ghost, run.Time)
			}
		})
	}
}

func TestLimits(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		refused := func(want string) func(*Seat, error) {
			return func(_ *Seat, err error) {
				t.Helper()
				if err == nil || !strings.Contains(err.Error(), want) {
					t.Errorf("got %v; want %q", err, want)
				}
			}
		}
		seats := w.gather(small, slices.Repeat([]string{"ana"}, MaxRacers)...)
		letters := map[byte]bool{}
		for _, m := range w.view(seats[0]).Members {
			letters[m.Letter] = true
		}
		if len(letters) != MaxRacers || len(w.Public()) != 0 {
			t.Errorf("%d letters, %d public rooms", len(letters), len(w.Public()))
		}
		refused("watch den")(w.Join(visitor("ben"), "den"))
		for i := range maxWatchers {
			w.seat(w.Watch(visitor(fmt.Sprint("~", i)), "den"))
		}
		refused("100 watchers")(w.Watch(visitor("ben"), "den"))
		w.ok(seats[0].Remove(w.view(seats[0]).Watchers[0].ID))
		refused("removed you")(w.Watch(visitor("~0"), "den"))

		for range maxRoomsPerOwner - 1 {
			w.seat(w.Solo(visitor("ana"), small, ""))
		}
		refused("8 rooms")(w.Solo(visitor("ana/other"), small, ""))

		refused("at most 120")(nil, seats[0].Say(strings.Repeat("界", maxMessageLength+1)))
		seats[1].muted = func() bool { return true }
		refused("muted")(nil, seats[1].Say("hi"))
		for range 5 {
			w.ok(seats[0].Say("\x1b[2J\u202Ehi"))
		}
		refused("slow down")(nil, seats[0].Say("hi"))
		if chat := w.view(seats[1]).Chat; chat[len(chat)-1] != (Line{Member: w.view(seats[0]).Members[0], Text: "[2Jhi"}) {
			t.Errorf("%+v", chat[len(chat)-1])
		}

		for i := range guessBurst - 1 {
			refused("no room")(w.Join(visitor("eve"), Code(fmt.Sprint(i))))
		}
		refused("too many tries")(w.Join(visitor("eve"), "den"))
		refused("too many tries")(w.Watch(visitor("eve"), "den"))
		refused("too many tries")(w.Open(visitor("eve"), small, "", "den"))
	})
}

// odd is a game whose deals are slow, and whose bots and one move panic.
type odd struct{ games.Rules }

type (
	oddBoard struct{ games.Board }
	oddPlay  struct{ games.Play }
)

func (o odd) Deal(seed games.Seed) (games.Board, error) {
	<-time.After(time.Second)
	b, err := o.Rules.Deal(seed)
	return oddBoard{b}, err
}

func (oddBoard) Bot(games.Skill, *games.Rand) games.Bot  { panic("bot") }
func (b oddBoard) Start(m games.Mode) games.Play         { return oddPlay{b.Board.Start(m)} }
func (oddPlay) Apply(games.TimedMove) (games.Play, bool) { panic("move") }

func TestAPanicEndsOnlyItsBotOrItsRoom(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		bystander := w.seat(w.Solo(visitor("ben"), small, ""))
		seat := w.gather(odd{small}, "ana")[0]
		w.ok(seat.AddBot(games.Easy))
		w.ok(seat.Start(NewSeed))
		pass(Countdown)
		if v := w.view(seat); v.Phase != Racing || v.Round.Racers[1].Outcome != Left {
			t.Errorf("after the bot's panic: %+v", v.Round)
		}
		seat.Move(0)
		_, err := seat.View()
		w.solve(bystander)
		if rooms, rounds := w.Size(); !errors.Is(err, errBroken) || rooms != 1 || rounds != 0 {
			t.Errorf("%v, with %d rooms and %d rounds", err, rooms, rounds)
		}
	})
}

func TestDealingHoldsNoLock(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seats := w.gather(odd{small}, "ana", "ben")
		go func() { _ = seats[0].Start(NewSeed) }()
		synctest.Wait()
		w.ok(seats[1].Say("still here"))
		pass(time.Second)
	})
}

func TestASlowDiskDelaysTheVerdictAndNobodysMove(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.disk = make(chan struct{})
		seats := w.race(small, "ana", "ben")
		w.solve(seats[0])
		w.solve(seats[1])
		early := w.view(seats[0]).Own().Verdict
		if close(w.disk); early != nil || w.view(seats[0]).Own().Verdict == nil {
			t.Errorf("the verdict before the write was %v", early)
		}
	})
}

func TestDrainingWaitsForRoundsAndRatesNoneThatItCutsShort(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.race(small, "ana", "ben")
		w.solve(seats[0])
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
		defer cancel()
		w.Drain(ctx)
		_, err := w.Solo(visitor("cy"), small, "")
		if w.Close(); ctx.Err() == nil || !errors.Is(err, errShutdown) || len(w.results) != 2 || len(w.rounds[0].People) != 0 {
			t.Errorf("%v, %s, %+v", err, w.recorded(), w.rounds)
		}
	})
}

func TestSomeoneWhoIsAwayAtTheStartIsNotInTheRace(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(small, "ana", "ben")
		seats[1].Drop()
		w.ok(seats[0].Start(NewSeed))
		pass(Countdown)
		if w.solve(seats[0]); w.view(seats[0]).Phase != Results || len(w.rounds[0].People) != 1 {
			t.Errorf("%+v", w.rounds)
		}
	})
}

func TestAKnownSeedIsNoRaceBetweenStrangers(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(small, "ana", "ben")
		for round, public := range []bool{false, true, false} {
			w.ok(seats[0].Configure(Setup{Rules: small, Seed: "known", Public: public}))
			w.ok(seats[0].Start(NewSeed))
			pass(Countdown)
			seats[1].GiveUp()
			if w.solve(seats[0]); (len(w.rounds[round].People) == 2) != (round == 0) {
				t.Errorf("round %d: %+v", round+1, w.rounds[round])
			}
		}
	})
}

func TestADailyWhoseClockStartsAfterMidnightDoesNotRank(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		pass(24*time.Hour - time.Second)
		s := w.seat(w.Daily(visitor("ana"), mines.Game{}))
		pass(time.Minute)
		if w.solve(s); w.recorded() != "ana 0 its day was over before your clock started" {
			t.Error(w.recorded())
		}
	})
}

func TestABoardThatIsWonFromTheStartIsNotRaced(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		if err := w.gather(rulesOf(mines.Game{}, games.Choices{"level": "3x3/5"}), "ana")[0].Start(NewSeed); !errors.Is(err, errNoRace) {
			t.Error(err)
		}
	})
}

func TestRestartsAndComingsAndGoingsCannotFloodARoom(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.gather(small, "ana")[0]
		w.ok(host.Say("hello"))
		for range 100 {
			w.gather(small, "ben")[0].Leave()
		}
		if chat := w.view(host).Chat; len(chat) != 1+maxNotesInARow {
			t.Errorf("%v", chat)
		}
		solo, starts := w.seat(w.Solo(visitor("cy"), beginner, "")), 1
		for solo.GiveUp(); solo.Start(NewSeed) == nil && starts < 2*startBurst; solo.GiveUp() {
			starts++
		}
		if starts != startBurst {
			t.Errorf("%d rounds at once", starts)
		}
	})
}

const fasterThanHands = "it was faster than hands can be"

func describeReason(reason scores.Reason) string {
	return reason.GamesWords + map[scores.Cause]string{
		scores.SeedChosen:    "the seed was chosen",
		scores.BoardSeen:     "you have seen this board",
		scores.CustomRules:   "only named sizes with default rules rank",
		scores.BoardsWatched: "watchers could see the boards",
		scores.BotsRaced:     "bots raced too",
		scores.GhostRaced:    "you raced a ghost",
		scores.TwoSeats:      "your key had two seats",
		scores.TooFast:       fasterThanHands,
		scores.DayOver:       "its day was over before your clock started",
		scores.SecondTry:     "practice",
	}[reason.Cause]
}

func championOf(v View) string {
	if v.Champion == nil {
		return ""
	}
	return v.Champion.Name.String()
}
