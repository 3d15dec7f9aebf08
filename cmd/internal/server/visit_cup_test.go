package server_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"play.example/warren/cmd/internal/server/servertest"
)

// cupResults is what `results ROOM --json` prints.
type cupResults struct {
	Over      bool
	Rounds    []cupRound
	Standings []cupRow
}

type cupRound struct {
	Seed    string
	Running bool
}

type cupRow struct {
	Rank, Points int
	Name         string
	MS           []*int64
	Guest, Out   bool
}

// row returns the zero row for a name that has none.
func (r cupResults) row(name string) cupRow {
	for _, row := range r.Standings {
		if row.Name == name {
			return row
		}
	}
	return cupRow{}
}

func (r cupRow) totalMS() int64 {
	var total int64
	for _, ms := range r.MS {
		if ms != nil {
			total += *ms
		}
	}
	return total
}

// event is a cup in the room "cup", played by name on real terminals.
type event struct {
	t        *testing.T
	srv      *testServer
	reporter *servertest.Client
	screens  map[string]*servertest.Terminal
	round    int // from 1
}

// openEvent opens the room with the flags of a plan. The first name hosts.
func openEvent(t *testing.T, plan string, names ...string) *event {
	t.Helper()
	srv := startServer(t)
	e := &event{t: t, srv: srv, reporter: srv.Dial("reporter"), screens: map[string]*servertest.Terminal{}}

	host := srv.Connect(names[0], "race maze --size 4x3 --seed pie --room cup "+plan)
	host.WaitFor("join cup")
	e.screens[names[0]] = host
	for _, name := range names[1:] {
		e.join(name)
	}
	return e
}

func (e *event) results() cupResults {
	e.t.Helper()
	out := e.reporter.Run("results cup --json")
	var results cupResults
	if err := json.Unmarshal([]byte(out.Stdout), &results); err != nil {
		e.t.Fatalf("%v in %+v", err, out)
	}
	return results
}

func (e *event) join(name string) {
	e.t.Helper()
	_, wasHere := e.screens[name]
	e.screens[name] = e.srv.Connect(name, "join cup")
	if wasHere && strings.HasPrefix(name, "~") {
		e.screens[name].WaitFor("Is that you?")
		e.screens[name].Press("enter")
		e.screens[name].WaitGone("Is that you?")
	}
	e.screens[name].WaitFor("? help")
	eventually(e.t, name+" has a row", func() bool { return e.results().row(name).Rank > 0 })
}

// drop cuts a connection, and waits until the server has noticed.
func (e *event) drop(name string) {
	e.t.Helper()
	before := e.srv.VisitCount()
	e.screens[name].Client.Close()
	eventually(e.t, name+" is gone", func() bool { return e.srv.VisitCount() < before })
}

// startRound has the host start the next round, and waits until they see its maze.
func (e *event) startRound(host string) {
	e.t.Helper()
	screen := e.screens[host]
	e.round++
	eventually(e.t, fmt.Sprint("round ", e.round, " has begun"), func() bool {
		// The results ignore Enter at first, in case it was meant for the board.
		// A key that does nothing comes between, or Enter would seem to be held down.
		screen.Press("~", "enter")
		return len(e.results().Rounds) == e.round
	})
	screen.Route()
}

// finish has the racers run the maze together, and waits until each has a time.
func (e *event) finish(names ...string) {
	e.t.Helper()
	for _, name := range names {
		screen := e.screens[name]
		screen.Press(screen.Route())
	}
	eventually(e.t, fmt.Sprint(names, " have finished round ", e.round), func() bool {
		results := e.results()
		return !slices.ContainsFunc(names, func(name string) bool {
			times := results.row(name).MS
			return len(times) < e.round || times[e.round-1] == nil
		})
	})
}

func (e *event) finishInOrder(names ...string) {
	e.t.Helper()
	for _, name := range names {
		e.finish(name)
	}
}

func (e *event) giveUp(names ...string) {
	for _, name := range names {
		e.screens[name].WaitFor("give up")
		e.screens[name].Press("g", "y")
	}
}

// awaitRoundEnd returns the results once the round has been scored.
func (e *event) awaitRoundEnd() (results cupResults) {
	e.t.Helper()
	eventually(e.t, fmt.Sprint("round ", e.round, " has ended"), func() bool {
		results = e.results()
		return !results.Rounds[e.round-1].Running
	})
	return results
}

// countPoints works a row's points out from the times alone, given how many started each round.
func countPoints(results cupResults, of cupRow, starters []int) int {
	points := 0
	for round, own := range of.MS {
		if own == nil {
			continue
		}
		points += 1 + starters[round]
		for _, other := range results.Standings {
			if ms := other.MS[round]; ms != nil && *ms <= *own {
				points--
			}
		}
	}
	return points
}

func TestACupOf24IsPlayedToItsEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var crowd []string
		for i := range 9 {
			crowd = append(crowd, fmt.Sprint("key", i), fmt.Sprint("~guest", i))
		}
		idlers := []string{"idle", "~idler"}
		e := openEvent(t, "--rounds 3", slices.Concat([]string{"host", "ana", "~ben"}, crowd, idlers)...)

		e.startRound("host")
		e.finishInOrder("ana", "~ben", "host")
		e.join("late")
		e.finish(crowd...)
		e.giveUp(idlers...)
		e.awaitRoundEnd()

		for _, name := range []string{"key0", "~ben"} {
			e.drop(name)
			e.join(name)
		}
		e.drop("~idler")
		e.join("~idler")
		e.screens["host"].Press("ctrl+c")
		e.screens["host"].Exit()

		e.startRound("ana")
		e.finishInOrder("~ben", "ana", "late")
		e.finish(crowd...)
		e.giveUp(idlers...)
		e.awaitRoundEnd()

		e.startRound("ana")
		e.giveUp("ana", "~ben")
		e.giveUp(idlers...)
		e.giveUp(crowd...)
		e.finish("late")
		results := e.awaitRoundEnd()

		if !results.Over || len(results.Standings) != 24 || results.Rounds[2].Seed != "pie-3" {
			t.Fatalf("want 24 rows, and the cup over on the seed pie-3: %+v", results)
		}
		for _, row := range results.Standings {
			if want := countPoints(results, row, []int{23, 23, 23}); row.Points != want {
				t.Errorf("%s has %d points; want %d", row.Name, row.Points, want)
			}
		}

		first, second := results.Standings[0], results.Standings[1]
		if first.Points != 45 || second.Points != 45 || first.totalMS() > second.totalMS() {
			t.Errorf("want a tie on 45 points, with the lower time first: %+v and %+v", first, second)
		}
		for _, name := range idlers {
			if row := results.row(name); row.Rank != 23 {
				t.Errorf("want the last rank shared by those who never finished: %+v", row)
			}
		}
		if row := results.row("host"); row.Points != 21 {
			t.Errorf("the host who left has %+v; want the 21 points of round 1", row)
		}
		if rated := e.srv.Leaderboard("reporter", "races/maze"); slices.ContainsFunc(rated, isIdler) {
			t.Errorf("someone who never moved was rated: %+v", rated)
		}
	})
}

func isIdler(entry servertest.Entry) bool { return entry.Name == "idle" }

func TestAKnockoutIsPlayedToOneWinner(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e := openEvent(t, "--knockout", "host", "ana", "~ben", "cy", "dee", "~eve")

		e.startRound("host")
		e.finishInOrder("ana", "~ben", "cy", "host")
		e.giveUp("dee", "~eve")
		e.awaitRoundEnd()

		e.join("late")
		e.drop("~ben")
		e.join("~ben")
		e.screens["host"].Press("ctrl+c")
		e.screens["host"].Exit()

		e.startRound("ana")
		e.finishInOrder("late", "ana", "~ben", "dee")
		e.giveUp("cy", "~eve")
		if e.awaitRoundEnd().Over {
			t.Fatal("the knockout is over before its duel")
		}

		e.startRound("ana")
		e.finishInOrder("cy", "~ben", "ana")
		e.giveUp("dee", "~eve", "late")
		results := e.awaitRoundEnd()

		var got []string
		for _, row := range results.Standings {
			got = append(got, fmt.Sprint(row.Rank, " ", row.Name, " out=", row.Out))
		}
		want := []string{
			"1 ~ben out=false",
			"2 ana out=true",
			"3 cy out=true",
			"4 host out=true",
			"5 dee out=true",
			"5 ~eve out=true",
			"7 late out=true",
		}
		if !results.Over || !slices.Equal(got, want) {
			t.Errorf("over is %v, with %q; want it over, with %q", results.Over, got, want)
		}
	})
}

func TestACupOutlastsTheLeavingOfEveryone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e := openEvent(t, "--rounds 2", "~ana", "~ben")
		onlookers := []*servertest.Terminal{e.srv.Connect("cy", "watch cup"), e.srv.Connect("dee", "stage cup")}
		for _, onlooker := range onlookers {
			onlooker.WaitFor("~ben")
		}
		e.startRound("~ana")
		e.finishInOrder("~ben", "~ana")
		e.awaitRoundEnd()

		e.startRound("~ana")
		for _, name := range []string{"~ana", "~ben"} {
			e.screens[name].Press("ctrl+c") // Those who only drop have their seats held for a minute first.
			e.screens[name].Exit()
		}
		eventually(t, "the round is called off", func() bool { return len(e.results().Rounds) == 1 })
		e.round--
		for _, onlooker := range onlookers {
			onlooker.WaitFor("join cup")
		}

		e.join("~ben")
		e.join("~ana")
		e.startRound("~ana")
		e.finishInOrder("~ben", "~ana")

		if results := e.awaitRoundEnd(); !results.Over || results.row("~ben").Points != 4 {
			t.Errorf("want the cup won by ~ben with 4 points: %+v", results)
		}
	})
}
