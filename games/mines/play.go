package mines

import (
	"time"

	"play.example/warren/games"
)

// Play is one player's progress, or one team's, on a board.
type Play struct {
	board *board
	field *field // Under classic rules it is nil until the first open.
	mode  games.Mode
	faces []Face

	status        games.Status
	opened        int // how many safe cells are open
	openedAtStart int // how many of those a racer was given
	clicks        int
	minesHit      int
	last          Cell // of the latest move, or where the cursor begins

	frozen  bool
	thawsAt time.Duration

	hinting         bool // A hint was asked for, and nothing has been opened since.
	facesBeforeLoss []Face

	team *team // nil unless the mode is Together
}

// Start begins a play. In a race it also opens the start cell, so the clock runs from the beginning.
func (b *board) Start(mode games.Mode) games.Play {
	p := &Play{board: b, field: b.field, mode: mode, faces: closedFaces(b.level), last: b.start}
	if b.start == noCell {
		p.last = b.level.centre()
	}

	if mode == games.Together {
		p.team = new(team)
	}
	if mode == games.Race {
		p.open(p.last, 0)
		p.openedAtStart = p.opened
	}
	return p
}

// Size returns the width and height in cells.
func (p *Play) Size() (width, height int) { return p.board.level.width, p.board.level.height }

// Mode returns whose rules apply: those of solo play, a race or a team.
func (p *Play) Mode() games.Mode { return p.mode }

// Face returns what the player sees at c.
func (p *Play) Face(c Cell) Face { return p.faces[c] }

// Mined reports whether c holds a mine, for showing a board after its round.
func (p *Play) Mined(c Cell) bool { return p.field != nil && p.field.mine[c] }

// StartCell returns the marked safe cell of a no-guess board.
func (p *Play) StartCell() (Cell, bool) { return p.board.start, p.board.start != noCell }

// Last returns the cell of the latest move, or where the cursor begins.
func (p *Play) Last() Cell { return p.last }

// Thaw returns when a frozen racer may move again.
func (p *Play) Thaw() (at time.Duration, frozen bool) { return p.thawsAt, p.frozen }

// Hinting reports whether the player has asked for advice on this position.
func (p *Play) Hinting() bool { return p.hinting }

// MinesLeft returns the mines less the flags and the blown mines.
func (p *Play) MinesLeft() int {
	if p.status.State == games.Won {
		return 0
	}

	left := p.board.level.mines
	for _, face := range p.faces {
		if face.countsAsMine() {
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
	stats := Stats{Clicks: p.clicks}
	if p.field == nil {
		return stats
	}

	stats.BBBV = p.field.bbbv
	stats.Solved = p.field.countNeededOpens(func(c Cell) bool { return p.faces[c].isNumber() })

	// A racer did not make the first open, so it does not count.
	if p.openedAtStart > 0 {
		stats.BBBV--
		stats.Solved--
	}
	return stats
}

// Status measures progress in safe cells opened.
func (p *Play) Status() games.Status {
	done := p.opened - p.openedAtStart
	total := max(1, p.safeCellCount()-p.openedAtStart)

	status := p.status
	status.Progress = 100 * done / total
	return status
}

func (p *Play) safeCellCount() int { return len(p.faces) - p.board.level.mines }

// Due returns the end of a freeze.
func (p *Play) Due() (time.Duration, bool) {
	return p.thawsAt, p.frozen && p.status.State == games.Playing
}

// Advance ends a freeze that has run out.
func (p *Play) Advance(now time.Duration) games.Play { return p.advance(now) }

func (p *Play) advance(now time.Duration) *Play {
	if !p.frozen || now < p.thawsAt {
		return p
	}

	next := *p
	next.frozen = false
	return &next
}
