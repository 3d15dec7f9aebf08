package mines

import (
	"slices"
	"time"

	"play.example/warren/games"
)

const teamLives = 3

// flagGuard is how long a flag cannot be taken off by anyone but whoever set it.
// Without it, two people who flag one cell at nearly the same moment would cancel out.
const flagGuard = time.Second

// team is the extra state of a Play in Together mode. Like a Play, it is copied rather than changed.
type team struct {
	shares []games.Share // by Teammate
	blasts []touch       // the mines that were opened
	flags  []touch       // those that were set within flagGuard of the latest one
}

// touch is who made a move, on which cell and when.
type touch struct {
	cell Cell
	by   games.Teammate
	at   time.Duration
}

// Shareable implements games.Cooperative. A team needs a board that never takes a guess.
func (r rules) Shareable() bool { return !r.classic }

// FirstSpot implements games.TeamPlay. A Spot is a Cell.
func (p *Play) FirstSpot() games.Spot { return games.Spot(max(p.board.start, 0)) }

// SpotOf implements games.TeamPlay.
func (*Play) SpotOf(m games.Move) games.Spot {
	c, _ := decodeMove(m.Anonymous())
	return games.Spot(c)
}

// Lives implements games.TeamPlay.
func (p *Play) Lives() (left, all int) { return teamLives - p.minesHit, teamLives }

// ShareOf implements games.TeamPlay. Its Work is the safe cells that the teammate opened.
func (p *Play) ShareOf(t games.Teammate) games.Share {
	if p.team == nil || int(t) >= len(p.team.shares) {
		return games.Share{}
	}
	return p.team.shares[t]
}

// BlownBy returns which teammate opened the mine at c, if one did.
func (p *Play) BlownBy(c Cell) (t games.Teammate, ok bool) {
	if p.team == nil {
		return 0, false
	}
	for _, blast := range p.team.blasts {
		if blast.cell == c {
			return blast.by, true
		}
	}
	return 0, false
}

// guardsFlag reports whether a touch would undo a flag that someone else has only just set.
func (t *team) guardsFlag(next touch) bool {
	for _, flag := range slices.Backward(t.flags) {
		if flag.cell == next.cell {
			return flag.by != next.by && next.at-flag.at < flagGuard
		}
	}
	return false
}

// after returns the team once a move has turned one position into another.
func (t *team) after(move touch, before, now *Play) *team {
	next := *t
	next.shares = make([]games.Share, max(len(t.shares), int(move.by)+1))
	copy(next.shares, t.shares)
	next.shares[move.by].Work += now.opened - before.opened

	if now.minesHit > before.minesHit {
		next.shares[move.by].Mistakes++
		blast := move
		for c, face := range now.faces { // a chord hits a mine beside the cell of the move
			if face == Blown && before.faces[c] != Blown {
				blast.cell = Cell(c)
			}
		}
		next.blasts = slices.Concat(t.blasts, []touch{blast})
	}

	if now.faces[move.cell] == Flagged && before.faces[move.cell] != Flagged {
		isOld := func(flag touch) bool { return move.at-flag.at >= flagGuard }
		next.flags = append(slices.DeleteFunc(slices.Clone(t.flags), isOld), move)
	}
	return &next
}

var (
	_ games.Cooperative = rules{}
	_ games.TeamPlay    = (*Play)(nil)
)
