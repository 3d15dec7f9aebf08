package mines

import (
	"slices"
	"time"

	"play.example/warren/games"
)

// action is what a move does to its cell.
type action uint8

// The actions. Their numbers are part of every stored move.
const (
	openAction action = iota
	flagAction
	markAction
	hintAction
)

const actionCount = 4

func encodeMove(c Cell, a action) games.Move { return games.Move(c)*actionCount + games.Move(a) }

func decodeMove(m games.Move) (Cell, action) { return Cell(m / actionCount), action(m % actionCount) }

// Open is the move that opens a closed cell. On a number it is a chord: if as many
// neighbours are flagged as the number says, it opens all the others.
func Open(c Cell) games.Move { return encodeMove(c, openAction) }

// Flag is the move that sets or clears a flag.
func Flag(c Cell) games.Move { return encodeMove(c, flagAction) }

// Mark is the move that takes a cell one step round the cycle: closed, flag, question mark, closed.
func Mark(c Cell) games.Move { return encodeMove(c, markAction) }

// Hint is the move that asks for advice near c. A run with a hint does not rank.
func Hint(c Cell) games.Move { return encodeMove(c, hintAction) }

// Apply makes a move, unless the player is frozen or the game is over.
func (p *Play) Apply(m games.TimedMove) (games.Play, bool) {
	p = p.advance(m.At)
	move := m.Move
	if p.team != nil {
		move = move.Anonymous()
	}
	c, act := decodeMove(move)
	if !p.allows(c, act) {
		return p, false
	}

	touched := touch{cell: c, by: m.Move.Teammate(), at: m.At}
	takesOffFlag := p.faces[c] == Flagged && (act == flagAction || act == markAction)
	if p.team != nil && takesOffFlag && p.team.guardsFlag(touched) {
		return p, false
	}

	next := *p
	next.faces = slices.Clone(p.faces)
	next.last = c
	if act != hintAction {
		next.clicks++
	}

	face := p.faces[c]
	switch act {
	case openAction:
		if face.canOpen() {
			next.open(c, m.At)
		} else if face.isNumber() {
			next.chord(c, m.At)
		}
	case flagAction:
		next.faces[c] = face.afterFlag()
	case markAction:
		next.faces[c] = face.afterMark()
	case hintAction:
		next.hinting = true
		next.status.Aid = games.Hint
	}

	if next.minesHit > p.minesHit {
		next.payForMine(p.faces, m.At)
	}
	if p.team != nil {
		next.team = p.team.after(touched, p, &next)
	}
	return &next, true
}

func (p *Play) allows(c Cell, act action) bool {
	if p.frozen || p.status.State != games.Playing {
		return false
	}
	if c >= p.board.level.cells() {
		return false
	}
	if act == hintAction {
		return !p.hinting && p.mode != games.Race
	}
	return true
}

// The methods below change their Play, so they are only for one that is not yet shared.

func (p *Play) open(c Cell, now time.Duration) {
	if !p.status.Started {
		p.status.Started = true
		p.status.Began = now
	}
	if p.field == nil {
		p.layClassicField(c)
	}
	p.hinting = false

	if p.field.mine[c] {
		p.faces[c] = Blown
		p.minesHit++
		return
	}

	p.opened += p.field.flood(p.faces, c)
	if p.opened == p.safeCellCount() {
		p.status.State = games.Won
		p.status.Ended = now
	}
}

func (p *Play) layClassicField(firstOpen Cell) {
	p.field = p.board.classicField(firstOpen)
	if least := p.board.level.minBBBV; p.field.bbbv < least {
		p.status.Flaw = games.Flaw{Under3BV: uint16(least)}
	}
}

// chord opens the unflagged neighbours of a number that has all its flags.
// It stops at the first mine, so one move costs a racer one freeze.
func (p *Play) chord(c Cell, now time.Duration) {
	flags := 0
	for neighbour := range p.board.level.around(c) {
		if p.faces[neighbour].countsAsMine() {
			flags++
		}
	}
	if flags != int(p.faces[c]) {
		return
	}

	for neighbour := range p.board.level.around(c) {
		if !p.faces[neighbour].canOpen() {
			continue
		}
		p.open(neighbour, now)
		if p.faces[neighbour] == Blown {
			return
		}
	}
}

// freezeTimes is what a racer's first, second and later mines cost.
var freezeTimes = [...]time.Duration{5 * time.Second, 10 * time.Second, 20 * time.Second}

// payForMine freezes a racer, takes one of a team's lives, and ends a solo game.
func (p *Play) payForMine(facesBefore []Face, now time.Duration) {
	if p.mode == games.Race {
		p.frozen = true
		p.thawsAt = now + freezeTimes[min(p.minesHit, len(freezeTimes))-1]
		p.status.Flaw = games.Flaw{HitMine: true}
		return
	}
	if p.team != nil && p.minesHit < teamLives {
		p.status.Flaw = games.Flaw{HitMine: true}
		return
	}

	p.status.State = games.Lost
	p.status.Ended = now
	p.facesBeforeLoss = facesBefore
}
