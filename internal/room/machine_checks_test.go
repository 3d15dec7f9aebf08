package room

import (
	"maps"
	"slices"
	"time"

	"pgregory.net/rapid"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
)

// checkView checks what must hold of any view at any time.
func checkView(t *rapid.T, view View) {
	isPerson := func(m Member) bool { return m.Role == Person }
	isHost := func(m Member) bool { return m.ID == view.Host && isPerson(m) }
	if slices.ContainsFunc(view.Members, isPerson) && !slices.ContainsFunc(view.Members, isHost) {
		t.Fatalf("the host, %d, is not a person among %+v", view.Host, view.Members)
	}
	if view.Phase != Waiting && len(view.Round.Racers) == 0 {
		t.Fatal("the round has no racers")
	}

	if view.Round.Together() {
		checkOneField(t, view)
	}

	hasRow := map[MemberID]bool{}
	for _, s := range view.Tally.Standings {
		if hasRow[s.Racer.ID] || len(s.Scores) != len(view.Tally.Rounds) {
			t.Fatalf("%+v is doubled, or lacks a round, in %+v", s, view.Tally)
		}
		hasRow[s.Racer.ID] = true
	}
}

func (m *machine) checkEveryRoundEnds(t *rapid.T) {
	pass(2 * (Countdown + round.LongLimit)) // One more may follow by itself.
	if _, running := m.lobby.Control.Size(); running != 0 {
		t.Fatalf("%d rounds never ended", running)
	}
}

func (m *machine) checkNothingIsLeftBehind(t *rapid.T) {
	for _, seat := range m.seats {
		seat.Drop()
	}
	pass(Hold)

	for what, count := range map[string]int{
		"deserted rooms": m.lobby.deserted.count,
		"rooms":          len(m.lobby.index.rooms),
		"codes":          len(m.lobby.index.byCode) + len(m.lobby.index.closing),
		"saved rooms":    len(m.kept.Rooms.All()),
		"memberships":    len(m.lobby.Finder.listed) + len(m.lobby.Finder.byPlayer) + len(m.lobby.Finder.byPerson),
		"listings":       len(m.lobby.Public.byCode),
	} {
		if count != 0 {
			t.Errorf("%d %s were left behind", count, what)
		}
	}
}

// checkRunsReplay checks that each recorded run is a person's, and that a win replays to its time.
func (m *machine) checkRunsReplay(t *rapid.T) {
	for _, result := range m.ledger.recordedRuns() {
		if result.Player == nil && result.Team == nil {
			t.Fatalf("a bot's run was recorded: %+v", result)
		}
		if result.State != games.Won {
			continue
		}

		board, err := result.Run.Rules.Deal(result.Run.Seed)
		if err != nil {
			t.Fatal(err)
		}
		if replayed := result.Run.End(board).Status().Clock(0); replayed != result.Time {
			t.Fatalf("the run replays in %v: %+v", replayed, result)
		}
	}
}

// finish identifies one person's finished run, or a team's, which has no player.
type finish struct {
	player *players.Player
	began  int64 // Unix nanoseconds
	time   time.Duration
}

// checkFinishesAreRecordedOnce returns how many runs people finished.
func (m *machine) checkFinishesAreRecordedOnce(t *rapid.T) int {
	played := map[finish]int{}
	for rd := range m.rounds {
		members := map[MemberID]*players.Player{}
		view := rd.View(func(e *roster.Entrant) Member {
			members[e.ID()] = e.Player()
			return e.Member()
		})
		rd.Entries.Rank(&view, round.NoCut)
		for _, racer := range view.Racers {
			if racer.Role != Person || racer.Status.State != games.Won {
				continue
			}
			won := finish{began: view.Start.Add(racer.Status.Began).UnixNano(), time: racer.Status.Clock(0)}
			if view.Together() {
				played[won] = 1
			} else {
				won.player = members[racer.ID]
				played[won]++
			}
		}
	}

	recorded := map[finish]int{}
	for _, result := range m.ledger.recordedRuns() {
		if result.State == games.Won {
			recorded[finish{player: result.Player, began: result.Began.UnixNano(), time: result.Time}]++
		}
	}

	if !maps.Equal(recorded, played) {
		t.Fatalf("recorded %v; want %v", recorded, played)
	}
	return len(played)
}
