package raceview

import (
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

const (
	versus = "vs"
	// middleWidth parts the two sides of a duel.
	middleWidth = len(versus) + 2
	// mostSideWidth keeps them facing each other in a wide window.
	mostSideWidth = 32
)

// Duel shows how a round of two ended. They face each other, with the winner on the left.
type Duel struct {
	round     *Round
	chosen    int
	sideWidth int
}

// Duel lays out the results of a round of two for a width, with a pointer at the racer at an index.
func (r *Round) Duel(chosen, width int) Duel {
	return Duel{round: r, chosen: chosen, sideWidth: min(mostSideWidth, (width-middleWidth)/2)}
}

// Rows returns its height with the times in plain type.
func (d Duel) Rows() int {
	const nameAndTime = 2
	if d.round.view.Kind.Shared {
		return nameAndTime + 1 // for the record
	}
	return nameAndTime
}

// RowsToEnlarge returns how many more rows put the times in large type. It is 0 unless all of them can be.
func (d Duel) RowsToEnlarge() int {
	rows := 0
	for _, racer := range d.round.view.Round.Racers {
		if racer.Outcome != room.Finished {
			continue
		}
		if !d.round.theme().CanEnlarge(racer.Time, d.sideWidth) {
			return 0
		}
		rows = ui.FigureRows - 1
	}
	return rows
}

// Draw centres the two sides. A click on one chooses its index, and presses BoardKey.
func (d Duel) Draw(area frame.Area) {
	size := area.Size()
	left := (size.X - 2*d.sideWidth - middleWidth) / 2
	timeRows := max(1, 1+size.Y-d.Rows())
	area.Part(left+d.sideWidth, 0, middleWidth, size.Y).Centre(1+timeRows/2, versus, d.round.theme().Dim)

	for index := range d.round.Count() {
		side := area.Part(left+index*(d.sideWidth+middleWidth), 0, d.sideWidth, size.Y)
		side.OnClick(ui.Chooses(index, BoardKey))
		d.drawName(side.Rows(0, 1), index)
		d.drawTime(side.Rows(1, timeRows), index)
		side.Centre(1+timeRows, d.record(index), d.round.theme().Dim)
	}
}

func (d Duel) drawName(row frame.Area, index int) {
	const pointerWidth = 2
	e := d.round.entry(index)
	e.nameStyle = ui.Bold
	nameWidth := min(ui.NameWidth(e.member), d.sideWidth-pointerWidth-ui.ChipWidth)

	line := row.Line(0)
	line.X = max(pointerWidth, (d.sideWidth-ui.ChipWidth-nameWidth)/2)
	if index == d.chosen {
		d.round.drawPointer(row, line.X-pointerWidth)
	}
	e.drawLabel(&line, nameWidth)
}

func (d Duel) drawTime(area frame.Area, index int) {
	racer := d.round.racer(index)
	rows := area.Size().Y
	theme := d.round.theme()
	style, ink := frame.Normal, theme.LargePlain
	if d.round.view.Round.RankAt(index) == 1 {
		style, ink = theme.Accent, theme.LargeGold
	}

	switch {
	case racer.Outcome != room.Finished:
		area.Centre(rows/2, words.Standing(racer), theme.Dim)
	case rows < ui.FigureRows:
		area.Centre(0, words.Standing(racer), style)
	default:
		ui.DrawLargeTime(area, racer.Time, ink)
	}
}

// record has a racer's wins in this room, and their rating if the round moved it.
func (d Duel) record(index int) string {
	racer := d.round.racer(index)
	wins := ui.Count(racer.Wins, "win")
	if racer.Rating.Now == 0 {
		return wins + " here"
	}
	rating := "rating " + spellRating(racer)
	return ui.FirstThatFits(d.sideWidth, wins+" here, "+rating, rating)
}
