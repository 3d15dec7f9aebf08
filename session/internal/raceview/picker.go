package raceview

import (
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// The widths between which a Picker has rows.
const (
	LeastPickerWidth = 28
	MostPickerWidth  = 44
)

// Picker lists the racers so that a click can choose one. Its items are their room.MemberIDs.
type Picker struct {
	round  *Round
	chosen int
}

// Picker returns a list that points at the racer at an index.
func (r *Round) Picker(chosen int) Picker { return Picker{round: r, chosen: chosen} }

func (p Picker) click(index int) frame.Action { return ui.Chooses(int(p.round.racer(index).ID), "") }

// DrawRows gives a row to each racer, or to an excerpt of them.
func (p Picker) DrawRows(area frame.Area) {
	const mostName = 17
	for y, index := range p.round.excerpt(area.Size().Y, p.chosen) {
		row := area.Rows(y, 1)
		if index == ui.Gap {
			p.round.theme().DrawGap(row)
			continue
		}
		row.OnClick(p.click(index))
		if index == p.chosen {
			p.round.drawPointer(row, 1)
		}
		line := row.Line(0)
		line.X = 2
		e := p.round.entry(index)
		e.draw(&line, min(mostName, line.Left()-headWidth-figureWidth))
		p.round.progress(index).draw(&line, &e)
	}
}

// DrawChips draws at most count racers as their chips alone.
func (p Picker) DrawChips(line *frame.Line, count int) {
	theme := p.round.theme()
	for _, index := range p.round.excerpt(count, p.chosen) {
		if index == ui.Gap {
			line.Repeat(theme.Glyphs.Dot, 1, theme.Dim)
			line.X++
			continue
		}
		start := line.X
		theme.DrawChip(line, p.round.marker(index))
		line.Since(start).OnClick(p.click(index))
	}
}
