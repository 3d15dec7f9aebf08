package room

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
)

const (
	sharedLevel     = "8x8/10"
	sharedCells     = 64
	sharedSafeCells = 54
)

var (
	anyAction = rapid.SampledFrom([]func(mines.Cell) games.Move{mines.Open, mines.Flag, mines.Mark, mines.Hint})
	// Half of the moves go to one corner, so that teammates often touch the same cell.
	anyCell  = rapid.OneOf(rapid.IntRange(0, 2), rapid.IntRange(0, sharedCells))
	anyPause = rapid.SampledFrom([]time.Duration{0, time.Millisecond, 400 * time.Millisecond, roster.ShortHold})
)

func TestATeamSeesOneFieldAndItsRunReplaysToIt(t *testing.T) {
	rules := rulesOf(mines.Game{}, games.Choices{"level": sharedLevel})
	endings := map[games.State]int{}

	rapid.Check(t, func(check *rapid.T) {
		rapid.SyncTest(check, func(t *rapid.T) {
			m := newMachine(t)
			defer m.lobby.Control.Close()

			// The host never goes, so the room stays open and there is always someone to see the field.
			seed := games.Seed(rapid.StringMatching("[a-z]{3}").Draw(t, "seed"))
			setup := Setup{Rules: rules, Seed: seed, Way: round.Together}
			host, err := m.lobby.Open(m.visitor("host"), setup, "den")
			if err != nil {
				t.Fatal(err)
			}
			if err := host.Host.Start(NewSeed); err != nil {
				t.Fatal(err)
			}
			pass(Countdown - time.Duration(rapid.IntRange(0, 1).Draw(t, "ms left"))*time.Millisecond)

			t.Repeat(m.teamActions(host))

			pass(Countdown)
			_ = host.Host.EndRound() // It may have ended already.
			endings[m.checkTeamsRunReplays(t, host)]++
		})
	})
	t.Logf("the rounds ended in these states: %v", endings)
}

func (m *machine) teamActions(host *Seat) map[string]func(*rapid.T) {
	return map[string]func(*rapid.T){
		"":          func(t *rapid.T) { m.checkAllSeeTheFieldOf(t, host) },
		"wait":      func(t *rapid.T) { pass(anyPause.Draw(t, "pause")) },
		"watch":     m.watch,
		"take seat": m.byAnyPlayer(func(_ *rapid.T, seat *Seat) { _ = seat.TakeSeat() }),
		"leave":     m.byAnyPlayer(func(_ *rapid.T, seat *Seat) { seat.Leave() }),
		"drop":      m.byAnyPlayer(func(_ *rapid.T, seat *Seat) { seat.Drop() }),
		"give up":   m.byAnyPlayer(func(_ *rapid.T, seat *Seat) { seat.GiveUp() }),
		"move well": m.byAnyPlayer(moveWell),
		"move at once": func(t *rapid.T) {
			for range rapid.IntRange(1, 6).Draw(t, "moves") {
				m.byAnyPlayer(touchAnyCell)(t)
				m.checkAllSeeTheFieldOf(t, host)
			}
		},
	}
}

func touchAnyCell(t *rapid.T, seat *Seat) {
	cell := mines.Cell(anyCell.Draw(t, "cell"))
	seat.Move(anyAction.Draw(t, "action")(cell))
}

func (m *machine) checkAllSeeTheFieldOf(t *rapid.T, host *Seat) {
	hostsView, err := host.View()
	if err != nil {
		t.Fatal(err)
	}

	for name, seat := range m.seats {
		view, err := seat.View()
		if err != nil {
			continue
		}
		checkOneField(t, view)
		if view.Play(&view.Round.Racers[0]) != hostsView.Play(hostsView.Own()) {
			t.Fatalf("%s does not see the host's field", name)
		}
	}
}

// checkOneField checks that a view shows the same position for all of a team.
func checkOneField(t *rapid.T, view View) {
	for _, racer := range view.Round.Racers {
		if view.Play(&racer) != view.Play(&view.Round.Racers[0]) {
			t.Fatalf("%s has a field of their own", racer.Name)
		}
	}
}

// checkTeamsRunReplays returns how the round ended.
func (m *machine) checkTeamsRunReplays(t *rapid.T, host *Seat) games.State {
	runs := m.ledger.recordedRuns()
	view, err := host.View()
	if err != nil {
		t.Fatal(err)
	}
	seen := view.Play(view.Own()).(*mines.Play)
	if len(runs) == 0 && len(view.Round.Recap.Runs[0].Moves()) == 0 {
		return seen.Status().State
	}
	if len(runs) != 1 {
		t.Fatalf("%d runs were recorded", len(runs))
	}

	result := runs[0]
	board, err := result.Run.Rules.Deal(result.Run.Seed)
	if err != nil {
		t.Fatal(err)
	}
	board = board.(games.Concealable).Concealed() // as the team had it
	if replayed := result.Run.End(board); !reflect.DeepEqual(replayed, seen) || result.State != seen.Status().State {
		t.Fatalf("%+v replays to %+v; want %+v", result, replayed, seen)
	}

	var total games.Share
	for _, racer := range view.Round.Racers {
		if recorded := result.Team[racer.Teammate]; recorded != rosterPlayer(host, racer.ID) {
			t.Fatalf("the moves of %s are recorded as those of %s", racer.Name, recorded.Name())
		}
		total.Work += seen.ShareOf(racer.Teammate).Work
		total.Mistakes += seen.ShareOf(racer.Teammate).Mistakes
	}
	left, all := seen.Lives()
	if total.Mistakes != all-left || 100*total.Work/sharedSafeCells != seen.Status().Progress {
		t.Fatalf("the shares add up to %+v, with %d lives left and %+v", total, left, seen.Status())
	}
	return result.State
}

func rosterPlayer(host *Seat, id MemberID) *players.Player {
	all := host.room.roster.All()
	return all[slices.IndexFunc(all, func(e *roster.Entrant) bool { return e.ID() == id })].Player()
}
