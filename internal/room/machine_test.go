package room

import (
	"fmt"
	"testing"
	"time"

	"charm.land/log/v2"
	"pgregory.net/rapid"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
)

// The bubble also fails the test if a goroutine is left.
func TestARoomSurvivesAnyOrderOfEvents(t *testing.T) {
	kinds := []games.Rules{rulesOf(maze.Game{}, games.Choices{"size": "3x2"}), rulesOf(mines.Game{}, games.Choices{"level": "5x5/4"})}
	names := []string{"ana", "ben", "k/one", "k/two", "~cy"}
	waits := []time.Duration{time.Millisecond, maze.Pace, Countdown, 20 * time.Second, holdSeat, raceLimit}
	finishes := 0
	rapid.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			book := new(ledger)
			lobby := NewLobby(book, log.New(failOnLog{t}))
			seats, finishers := map[string]*Seat{}, map[string]bool{}
			var rounds []*round
			note := func() {
				for _, s := range seats {
					if rd := s.member.room.round; rd != nil && (len(rounds) == 0 || rounds[len(rounds)-1] != rd) {
						rounds = append(rounds, rd)
					}
				}
			}
			rng := games.Seed(rapid.String().Draw(t, "events")).Rand("")
			for range 200 {
				name, rules := names[rng.IntN(len(names))], kinds[rng.IntN(len(kinds))]
				seat := seats[name]
				if seat == nil || seat.lost != nil {
					seat = arrive(lobby, visitor(name), rules, rng.IntN(6) == 0)
				}
				if seats[name] = seat; seat == nil {
					delete(seats, name)
					continue
				}
				switch v, _ := seat.View(); rng.IntN(20) {
				case 0:
					seat.Leave()
				case 1:
					seat.Drop()
				case 2:
					seat.GiveUp()
				case 3:
					_ = seat.AddBot(games.Sharp)
				case 4:
					_ = seat.Remove(v.Members[rng.IntN(len(v.Members))].ID)
				case 5:
					_ = seat.Configure(Setup{Rules: rules, Public: rng.IntN(2) == 0, FirstTo: rng.IntN(3)})
				case 6, 7, 8:
					_ = seat.Start(Rematch(rng.IntN(2)))
				case 9, 10, 11:
					note()
					pass(waits[rng.IntN(len(waits))])
				case 12:
					seat.Move(games.Move(rng.IntN(100)))
				default:
					for range 6 {
						if v, _ := seat.View(); v.Snapshot != nil && v.Phase == Racing && v.Own() != nil && v.Own().Outcome == OnCourse {
							seat.Move(bestMove(v.Play(v.Own())))
							pass(maze.Pace)
						}
					}
				}
				pass(time.Millisecond)
				note()
			}
			pass(Countdown + raceLimit)
			if _, running := lobby.Size(); running != 0 {
				t.Fatalf("%d rounds never ended", running)
			}
			for _, seat := range seats {
				seat.Drop()
			}
			pass(holdSeat)
			if len(lobby.rooms)+len(lobby.byCode)+len(lobby.memberships.byOwner)+len(lobby.public.byCode) != 0 {
				t.Fatalf("left behind: %v %v %v %v", lobby.rooms, lobby.byCode, lobby.memberships.byOwner, lobby.public.byCode)
			}
			for _, rd := range rounds {
				for _, e := range rd.entries {
					if e.Outcome == Finished && e.member.Role == Person {
						finishers[fmt.Sprint(e.member.visitor.Player.ID, rd.start.UnixNano(), e.Time)] = true
					}
				}
			}
			for _, r := range book.results {
				board, _ := r.Run.Rules.Deal(r.Run.Seed)
				end := r.Run.End(board)
				key := fmt.Sprint(r.Player.ID, r.Began.UnixNano(), r.Time)
				if r.Player.ID == "" || r.State == games.Won && (!finishers[key] || end.Status().Clock(0) != r.Time) {
					t.Fatalf("recorded twice, or a bot, or not as replayed: %+v", r)
				}
				if r.State == games.Won {
					delete(finishers, key)
					finishes++
				}
			}
			if len(finishers) > 0 {
				t.Fatalf("never recorded: %v", finishers)
			}
		})
	})
	if t.Logf("%d finishes", finishes); finishes == 0 {
		t.Error("nobody ever finished")
	}
}

func arrive(l *Lobby, v Visitor, rules games.Rules, watch bool) *Seat {
	var seat *Seat // a refusal is one of the events
	if held, found := l.Held(v, "den"); found {
		seat, _ = l.Resume(v, held)
	} else if watch {
		seat, _ = l.Watch(v, "den")
	} else {
		seat, _ = l.Open(v, rules, "", "den")
	}
	return seat
}

// failOnLog turns the log line of a contained panic into a failure.
type failOnLog struct{ t *rapid.T }

func (f failOnLog) Write(p []byte) (int, error) {
	f.t.Errorf("%s", p)
	return len(p), nil
}
