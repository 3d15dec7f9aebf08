package mines

import (
	"fmt"
	"slices"
	"time"

	"play.example/warren/games"
)

// Face is what a player sees in a cell. The faces 0 to 8 are opened numbers.
type Face uint8

// The faces of cells that are not numbers.
const (
	Closed Face = 9 + iota
	Flagged
	Questioned
	Blown // a mine that was opened
)

func (f Face) openable() bool { return f == Closed || f == Questioned }

func (f Face) letter() byte { return ".12345678#F?*"[f] }

func closedFaces(l level) []Face { return slices.Repeat([]Face{Closed}, int(l.cells())) }

// A move is a cell and, in its lowest bits, one of these.
const (
	actOpen games.Move = iota
	actFlag
	actMark
	actHint
	acts
)

// Open is the move that opens a closed cell, or chords on a number.
func Open(c Cell) games.Move { return games.Move(c)*acts + actOpen }

// Flag is the move that sets or clears a flag.
func Flag(c Cell) games.Move { return games.Move(c)*acts + actFlag }

// Mark is the move that turns a cell from closed to flag to question mark.
func Mark(c Cell) games.Move { return games.Move(c)*acts + actMark }

// Hint is the move that pays for advice near c, with the run's rank.
func Hint(c Cell) games.Move { return games.Move(c)*acts + actHint }

// freezes is what a racer's first, second and later mines cost.
var freezes = [...]time.Duration{5 * time.Second, 10 * time.Second, 20 * time.Second}

// Play is one player's progress on a board.
type Play struct {
	board *board
	field *field // nil under classic rules until the first open
	mode  games.Mode
	faces []Face

	status  games.Status
	given   int // cells that were open from the start
	opened  int
	clicks  int
	hits    int
	last    Cell
	frozen  bool
	thaw    time.Duration
	hinting bool   // a hint was asked for, and nothing has been opened since
	before  []Face // the faces before the losing move
}

// Start opens the start cell for a race, whose clock runs from the beginning.
func (b *board) Start(mode games.Mode) games.Play {
	p := &Play{board: b, field: b.field, mode: mode, faces: closedFaces(b.level), last: b.start}
	if b.start == noCell {
		p.last = Cell(b.level.height/2*b.level.width + b.level.width/2)
	}
	if mode == games.Race {
		p.open(p.last, 0)
		p.given = p.opened
	}
	return p
}

// Size returns the width and height in cells.
func (p *Play) Size() (width, height int) { return p.board.level.width, p.board.level.height }

// Face returns what the player sees at c.
func (p *Play) Face(c Cell) Face { return p.faces[c] }

// Mined reports whether c holds a mine, for showing a board after its round.
func (p *Play) Mined(c Cell) bool { return p.field != nil && p.field.mine[c] }

// StartCell returns the marked safe cell of a no-guess board.
func (p *Play) StartCell() (Cell, bool) { return p.board.start, p.board.start != noCell }

// Last returns the cell of the latest move, or where the cursor begins.
func (p *Play) Last() Cell { return p.last }

// Thaw returns when a frozen racer may move again.
func (p *Play) Thaw() (at time.Duration, frozen bool) { return p.thaw, p.frozen }

// Hinting reports whether the player has asked for advice on this position.
func (p *Play) Hinting() bool { return p.hinting }

// MinesLeft returns the mines less the flags and the blown mines.
func (p *Play) MinesLeft() int {
	if p.status.State == games.Won {
		return 0
	}
	left := p.board.level.mines
	for _, f := range p.faces {
		if f == Flagged || f == Blown {
			left--
		}
	}
	return left
}

// Stats are the figures by which competitive players judge a game.
type Stats struct {
	BBBV   int // the fewest opens that clear the board without chords
	Solved int // how much of that the player's own moves cleared
	Clicks int // opens, chords and flags, wasted ones too
}

// Stats returns the figures so far.
func (p *Play) Stats() Stats {
	s := Stats{Clicks: p.clicks}
	if p.field != nil {
		s.BBBV, s.Solved = p.field.bbbv, p.field.countBBBV(func(c Cell) bool { return p.faces[c] < Closed })
		if p.given > 0 {
			s.BBBV, s.Solved = s.BBBV-1, s.Solved-1
		}
	}
	return s
}

// Status measures progress in safe cells opened.
func (p *Play) Status() games.Status {
	s := p.status
	s.Progress = 100 * (p.opened - p.given) / max(1, p.safeCells()-p.given)
	return s
}

func (p *Play) safeCells() int { return len(p.faces) - p.board.level.mines }

// Due returns the end of a freeze.
func (p *Play) Due() (time.Duration, bool) {
	return p.thaw, p.frozen && p.status.State == games.Playing
}

// Advance ends a freeze that has run out.
func (p *Play) Advance(now time.Duration) games.Play { return p.advance(now) }

func (p *Play) advance(now time.Duration) *Play {
	if !p.frozen || now < p.thaw {
		return p
	}
	next := *p
	next.frozen = false
	return &next
}

// Apply makes a move, unless the player is frozen or the game is over.
func (p *Play) Apply(m games.TimedMove) (games.Play, bool) {
	p = p.advance(m.At)
	c, act := Cell(m.Move/acts), m.Move%acts
	if p.frozen || p.status.State != games.Playing || c >= p.board.level.cells() ||
		act == actHint && (p.hinting || p.mode == games.Race) {
		return p, false
	}
	next := *p
	next.faces, next.last = slices.Clone(p.faces), c
	if act == actHint {
		next.hinting, next.status.Aid = true, "you took a hint"
		return &next, true
	}
	next.clicks++
	switch face := p.faces[c]; {
	case act != actOpen:
		next.faces[c] = face.marked(act == actMark)
	case face.openable():
		next.open(c, m.At)
	case face < Closed:
		next.chord(c, m.At)
	}
	if next.hits > p.hits {
		next.explode(p.faces, m.At)
	}
	return &next, true
}

func (f Face) marked(questions bool) Face {
	switch {
	case f == Flagged && questions:
		return Questioned
	case f == Flagged, f == Questioned && questions:
		return Closed
	case f.openable():
		return Flagged
	}
	return f
}

func (p *Play) open(c Cell, now time.Duration) {
	if !p.status.Started {
		p.status.Started, p.status.Began = true, now
	}
	if p.field == nil {
		p.field = p.board.lay(c)
		if p.field.bbbv < p.field.minBBBV {
			p.status.Flaw = fmt.Sprintf("the board's 3BV is under %d", p.field.minBBBV)
		}
	}
	p.hinting = false
	if p.field.mine[c] {
		p.faces[c] = Blown
		p.hits++
		return
	}
	if p.opened += p.field.flood(p.faces, c); p.opened == p.safeCells() {
		p.status.State, p.status.Ended = games.Won, now
	}
}

// chord stops at the first mine, so one move costs a racer one freeze.
func (p *Play) chord(c Cell, now time.Duration) {
	var flags Face
	for n := range p.field.around(c) {
		if p.faces[n] == Flagged || p.faces[n] == Blown {
			flags++
		}
	}
	hits := p.hits
	for n := range p.field.around(c) {
		if flags == p.faces[c] && p.hits == hits && p.faces[n].openable() {
			p.open(n, now)
		}
	}
}

func (p *Play) explode(before []Face, now time.Duration) {
	if p.mode == games.Race {
		p.frozen, p.thaw = true, now+freezes[min(p.hits, len(freezes))-1]
		p.status.Flaw = "you hit a mine"
		return
	}
	p.status.State, p.status.Ended, p.before = games.Lost, now, before
}
