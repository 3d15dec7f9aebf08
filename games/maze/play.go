package maze

import (
	"iter"
	"math/bits"
	"slices"
	"time"

	"play.example/warren/games"
)

// Pace is the least time between two steps, and the speed of a run.
const Pace = 50 * time.Millisecond

// maxWaiting is how many keys may wait for their turn.
const maxWaiting = 32

// Step is the move of one cell.
func Step(d Dir) games.Move { return games.Move(d) }

// Run is the move along a corridor, round bends, to the next junction.
func Run(d Dir) games.Move { return firstRun + games.Move(d) }

const (
	firstRun games.Move = 4
	// Back is the move that runs one junction towards the start.
	Back games.Move = 8
)

// cells is a set that is copied when it grows, so Plays can share it.
type cells []uint64

func (s cells) has(c Cell) bool { return s[c/64]&(1<<(c%64)) != 0 }

func (s cells) with(c Cell) cells {
	if !s.has(c) {
		s = slices.Clone(s)
		s[c/64] |= 1 << (c % 64)
	}
	return s
}

// Play is one racer's position in a Maze.
type Play struct {
	maze        *Maze
	at          Cell
	trail, seen cells

	ready   time.Duration // when the next step may be taken
	running bool          // a run goes on in direction heading
	heading Dir
	waiting []games.Move
}

// Start puts a racer at the top left. The modes do not differ.
func (m *Maze) Start(games.Mode) games.Play {
	none := make(cells, len(m.passages)/64+1)
	p := &Play{maze: m, trail: none, seen: none}
	p.arrive(0)
	return p
}

// Maze returns the maze that is played.
func (p *Play) Maze() *Maze { return p.maze }

// At returns where the racer stands.
func (p *Play) At() Cell { return p.at }

// Visited reports whether c is on the racer's trail.
func (p *Play) Visited(c Cell) bool { return p.trail.has(c) }

// Sees reports whether c is clear of fog.
func (p *Play) Sees(c Cell) bool { return !p.maze.fog || p.seen.has(c) }

// Differences yields the cells that one of two Plays of a maze has visited or
// seen, and the other has not.
func (p *Play) Differences(o *Play) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i := range p.trail {
			for set := (p.trail[i] ^ o.trail[i]) | (p.seen[i] ^ o.seen[i]); set != 0; set &= set - 1 {
				if !yield(Cell(64*i + bits.TrailingZeros64(set))) {
					return
				}
			}
		}
	}
}

// Foggy reports whether the maze is played in fog.
func (p *Play) Foggy() bool { return p.maze.fog }

func (p *Play) out() bool { return p.at == p.maze.Exit() }

// Status measures progress along the route. In fog that would tell a right turn
// from a wrong one, so there it is measured as if there were no walls.
func (p *Play) Status() games.Status {
	m := p.maze
	s := games.Status{Started: true, Progress: max(0, 100-ceilPercent(int(m.distance[p.at]), int(m.distance[0])))}
	if m.fog {
		s.Progress = 100 * (int(p.at)%m.width + int(p.at)/m.width) / (m.width + m.height - 2)
	}
	if p.out() {
		s.State, s.Ended = games.Won, p.ready-Pace
	}
	return s
}

func ceilPercent(part, whole int) int { return (100*part + whole - 1) / whole }

// Due returns the time of the next step of a run or of a waiting key.
func (p *Play) Due() (time.Duration, bool) {
	return p.ready, !p.out() && (p.running || len(p.waiting) > 0)
}

// Apply makes the move at once if the pace allows, and otherwise lets it wait.
func (p *Play) Apply(m games.TimedMove) (games.Play, bool) {
	p = p.advance(m.At)
	_, busy := p.Due()
	if p.out() || m.Move > Back || len(p.waiting) == maxWaiting {
		return p, false
	}
	if _, ok := p.direction(m.Move); !ok && !busy {
		return p, false
	}
	next := *p
	next.waiting = append(slices.Clip(p.waiting), m.Move)
	next.ready = max(p.ready, m.At)
	return next.advance(m.At), true
}

// Advance takes the steps that are due by now.
func (p *Play) Advance(now time.Duration) games.Play { return p.advance(now) }

func (p *Play) advance(now time.Duration) *Play {
	if due, ok := p.Due(); !ok || due > now {
		return p
	}
	next := *p
	for due, ok := next.Due(); ok && due <= now; due, ok = next.Due() {
		if next.running {
			next.step(next.heading, true)
			continue
		}
		move := next.waiting[0]
		next.waiting = next.waiting[1:]
		if d, ok := next.direction(move); ok {
			next.step(d, move >= firstRun)
		}
	}
	return &next
}

// direction returns where a move would lead from here, unless into a wall.
func (p *Play) direction(m games.Move) (Dir, bool) {
	if m == Back {
		return p.maze.backward(p.at), p.at != 0
	}
	d := Dir(m % firstRun)
	return d, p.maze.Open(p.at, d)
}

func (p *Play) step(d Dir, run bool) {
	p.arrive(p.maze.Next(p.at, d))
	p.ready += Pace
	ahead := p.maze.passages[p.at].without(d.opposite())
	p.running, p.heading = run && ahead.count() == 1 && p.at != 0, ahead.first()
}

// arrive marks the trail and, in fog, looks down every straight corridor.
func (p *Play) arrive(c Cell) {
	p.at, p.trail = c, p.trail.with(c)
	if !p.maze.fog {
		return
	}
	p.seen = p.seen.with(c)
	for d := range Dir(4) {
		for n := c; p.maze.Open(n, d); {
			n = p.maze.Next(n, d)
			p.seen = p.seen.with(n)
		}
	}
}
