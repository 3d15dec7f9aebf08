package maze

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"play.example/warren/games"
)

func withCarrots(size string) games.Choices { return games.Choices{"size": size, "carrots": games.On} }

func drawCarrotMaze(t *rapid.T) *Maze {
	choices := drawChoices(t)
	choices["carrots"] = games.On
	return deal(t, choices, drawSeed(t))
}

// printout is a maze as it is printed. What is worked out from it shares no code with the rules.
type printout []string

func printoutOf(m *Maze) printout { return strings.Split(m.Print(false), "\n") }

func (rows printout) find(sign rune) (places []image.Point) {
	for y, row := range rows {
		for x, tile := range row {
			if tile == sign {
				places = append(places, image.Pt(x, y))
			}
		}
	}
	return places
}

// flood returns the steps from a place to every cell.
func (rows printout) flood(from image.Point) map[image.Point]int {
	steps := map[image.Point]int{from: 0}
	for queue := []image.Point{from}; len(queue) > 0; queue = queue[1:] {
		for _, way := range []image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			between, next := queue[0].Add(way), queue[0].Add(way.Mul(2))
			if _, known := steps[next]; !known && rows[between.Y][between.X] != '#' {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}

// order is one order of all the carrots, with the steps that it takes from the start to the exit.
type order struct {
	steps              int
	isNearest, isSweep bool
}

func (rows printout) everyOrder() (orders []order) {
	carrots, start, exit := rows.find('C'), rows.find('S')[0], rows.find('E')[0]
	stepsFrom := map[image.Point]map[image.Point]int{start: rows.flood(start)}
	for _, c := range carrots {
		stepsFrom[c] = rows.flood(c)
	}

	var extend func(so order, at image.Point, left []image.Point)
	extend = func(so order, at image.Point, left []image.Point) {
		if len(left) == 0 {
			so.steps += stepsFrom[at][exit]
			orders = append(orders, so)
		}
		for i, next := range left {
			isNearer := func(other image.Point) bool { return stepsFrom[at][other] < stepsFrom[at][next] }
			isFurtherLeft := func(other image.Point) bool { return other.X < next.X }
			extend(order{
				steps:     so.steps + stepsFrom[at][next],
				isNearest: so.isNearest && !slices.ContainsFunc(left, isNearer),
				isSweep:   so.isSweep && !slices.ContainsFunc(left, isFurtherLeft),
			}, next, slices.Delete(slices.Clone(left), i, i+1))
		}
	}
	extend(order{isNearest: true, isSweep: true}, start, carrots)
	slices.SortFunc(orders, func(a, b order) int { return cmp.Compare(a.steps, b.steps) })
	return orders
}

func walkSolution(m *Maze) (moves []games.TimedMove) {
	for i, d := range m.Solution() {
		moves = append(moves, games.TimedMove{At: time.Duration(i) * Pace, Move: Step(d)})
	}
	return moves
}

func TestTheSolutionWinsInAsFewStepsAsTheBestOfEveryOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawCarrotMaze(t)
		moves := walkSolution(m)
		if state := (games.Run{Moves: moves}).End(m).Status().State; state != games.Won {
			t.Fatalf("the solution ends in state %v", state)
		}
		if best := printoutOf(m).everyOrder()[0]; len(moves) != best.steps {
			t.Fatalf("the solution has %d steps; want %d", len(moves), best.steps)
		}
	})
}

func TestEveryNamedSizeHasOneBestLengthThatNeedsAPlan(t *testing.T) {
	for name, want := range map[string]int{"small": 60, "medium": 120, "large": 260} {
		for i := range 12 {
			orders := printoutOf(deal(t, withCarrots(name), seedNumber(i))).everyOrder()
			if orders[0].steps != want {
				t.Errorf("%s, seed %d: the best route has %d steps; want %d", name, i, orders[0].steps, want)
			}
			for _, o := range orders {
				if (o.isNearest || o.isSweep) && o.steps < want*12/10 {
					t.Errorf("%s, seed %d: %+v is less than a fifth worse", name, i, o)
				}
			}
		}
	}
}

// A failure here means that released seeds would show other mazes.
func TestASeedKeepsItsCarrots(t *testing.T) {
	for size, want := range map[string]string{
		"small": "ed73ab59592c", "medium": "46d86028bf32", "large": "560c8a339528", "30x7": "cebfda4cb1c4",
	} {
		sum := sha256.Sum256([]byte(deal(t, withCarrots(size), "lunch").Print(false)))
		if got := fmt.Sprintf("%x", sum[:6]); got != want {
			t.Errorf("%s: the digest is %s; want %s", size, got, want)
		}
	}
}

func TestTheExitIsShutWhileACarrotIsLeft(t *testing.T) {
	m := deal(t, withCarrots("medium"), "lunch")
	p := start(m)
	for p.At() != m.Exit() {
		p = finishMove(p, Step(m.towards(m.toExit, p.At())))
	}
	if status := p.Status(); status.State != games.Playing || p.IsExitOpen() {
		t.Errorf("going straight to the exit gave %+v", status)
	}
}

func TestARunGathersOnlyTheCarrotAtWhichItStops(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := start(drawCarrotMaze(t))
		for _, move := range drawMoves(t) {
			next := finishMove(p, move.Move)
			if want := p.maze.leftAfter(next.At(), p.left); next.left != want {
				t.Fatalf("from %d to %d it left the carrots %b; want %b", p.At(), next.At(), next.left, want)
			}
			p = next
		}
	})
}

func TestTheThreadLeadsToTheRacerByVisitedCellsAndNeverCrossesItself(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawAnyMaze(t)
		p := games.Run{Moves: drawMoves(t)}.End(m).(*Play)

		c, passed := StartCell, map[Cell]bool{StartCell: true}
		for _, d := range p.Thread().Steps() {
			next := m.Next(c, d)
			if !m.Open(c, d) || !p.Visited(next) || passed[next] {
				t.Fatalf("the thread goes from %d to %d", c, next)
			}
			c, passed[next] = next, true
		}
		if c != p.At() {
			t.Fatalf("the thread ends at %d, and the racer is at %d", c, p.At())
		}
	})
}

func TestUnfinishedRunsAreOrderedByCarrotsAndThenByStepsLeft(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawCarrotMaze(t)
		a := games.Run{Moves: drawMoves(t)}.End(m).(*Play)
		b := games.Run{Moves: drawMoves(t)}.End(m).(*Play)

		want := cmp.Or(cmp.Compare(a.left.count(), b.left.count()), cmp.Compare(a.stepsLeft(), b.stepsLeft()))
		if got := games.CompareProgress(a.Status(), b.Status()); got != want {
			t.Fatalf("%+v against %+v gave %d; want %d", a.Status(), b.Status(), got, want)
		}
	})
}

func TestALiveStatusTellsNothingButTheCarrotsGathered(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := start(drawCarrotMaze(t))
		for _, move := range drawMoves(t) {
			next := finishMove(p, move.Move)
			if next.left == p.left && !p.IsExitOpen() && games.LiveStatus(next) != games.LiveStatus(p) {
				t.Fatalf("a move changed %+v to %+v", games.LiveStatus(p), games.LiveStatus(next))
			}
			p = next
		}
	})
}

// hurry walks to the nearest carrot each time, and makes no other mistake.
func hurry(m *Maze, stride time.Duration) (moves []games.TimedMove) {
	for p := start(m); !p.IsOut(); {
		target := m.toExit
		if !p.IsExitOpen() {
			target = m.nearest(p.At(), p.left)
		}
		move := games.TimedMove{At: time.Duration(len(moves)) * stride, Move: Step(m.towards(target, p.At()))}
		moves = append(moves, move)
		p = press(p, move.At, move.Move)
	}
	return moves
}

func TestAReviewTellsAPoorOrderFromPoorRunning(t *testing.T) {
	m := deal(t, withCarrots("medium"), "lunch")
	moves := hurry(m, Pace)
	steps := float64(len(moves))

	want := []games.Figure{
		{Name: "steps", Value: steps},
		{Name: "shortest route", Value: 120},
		{Name: "shortest in that order", Value: steps},
	}
	if got := m.Review(games.Solo, moves).Figures; !slices.Equal(got, want) {
		t.Errorf("got %v; want %v", got, want)
	}
}

// Both players take five steps a second, about as the steady bot does.
func TestPlanningForAFewSecondsBeatsSettingOffAtOnce(t *testing.T) {
	const stride, mazes = 200 * time.Millisecond, 20
	planning := map[string]time.Duration{"small": 3 * time.Second, "medium": 5 * time.Second, "large": 10 * time.Second}
	for _, name := range slices.Sorted(maps.Keys(planning)) {
		var gains []time.Duration
		for i := range mazes {
			m := deal(t, withCarrots(name), seedNumber(i))
			saved := len(hurry(m, stride)) - len(m.Solution())
			gains = append(gains, time.Duration(saved)*stride-planning[name])
		}

		slices.Sort(gains)
		t.Logf("%s: after %v of planning, the median win is by %v", name, planning[name], gains[mazes/2])
		if gains[0] <= 0 {
			t.Errorf("%s: the planner once lost by %v", name, -gains[0])
		}
	}
}

func TestTheEasyBotHurriesAndTheSharpOneMostlyFindsTheBestOrder(t *testing.T) {
	const mazes = 20
	bestOrders := map[games.Skill]int{}
	for i := range mazes {
		m := deal(t, withCarrots("medium"), seedNumber(i))
		for _, skill := range weakestFirst {
			figures := m.Review(games.Race, botMoves(m, skill, seedNumber(i))).Figures
			if figures[2].Value == figures[1].Value {
				bestOrders[skill]++
			}
		}
	}

	t.Logf("best orders in %d mazes: %v", mazes, bestOrders)
	if bestOrders[games.Easy] > mazes/10 || bestOrders[games.Sharp] <= mazes/2 {
		t.Errorf("of %d mazes, the bots found the best order in %v", mazes, bestOrders)
	}
}

func TestEveryBotGetsOutOfEveryMaze(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawAnyMaze(t)
		moves := botMoves(m, rapid.SampledFrom(weakestFirst).Draw(t, "skill"), drawSeed(t))
		if state := (games.Run{Moves: moves}).End(m).Status().State; state != games.Won {
			t.Fatalf("it ends in state %v", state)
		}
	})
}
