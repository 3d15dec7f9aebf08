package teamview

import (
	"strconv"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

const (
	// LeastColumn is the narrowest column of the roster in which names can be told apart.
	LeastColumn = 13

	percentWidth = len("100%")
	columnGap    = 1
)

// lostLife returns the shape of a life that is lost.
func lostLife(theme *ui.Theme) frame.Glyph { return theme.Glyphs.Either('×', 'x') }

// DrawLives draws the lives as shapes, and then as a number.
func (t *Team) DrawLives(line *frame.Line, theme *ui.Theme) {
	left, all := t.Play.Lives()
	line.Repeat(theme.Glyphs.Either('●', 'O'), left, theme.Good)
	line.Repeat(lostLife(theme), all-left, theme.Bad)
	line.X++
	line.Put(countLives(left), ui.Bold)
}

// RosterRows returns the height at which DrawRoster shows everyone.
func (t *Team) RosterRows(width int) int {
	return 1 + ui.DivideUp(len(t.Mates), ui.ColumnsIn(width, LeastColumn, columnGap))
}

// DrawRoster draws the lives, and under them each mate's marker, name and share, in as few columns as hold them.
// If not all fit, those who have gone are the first to be left out.
func (t *Team) DrawRoster(area frame.Area, theme *ui.Theme) {
	const mostColumn = 30
	list := area.Below(1)
	grid := ui.FitGrid(list.Size(), len(t.Mates), LeastColumn, columnGap)
	grid.Rows = max(1, list.Size().Y) // A newcomer then moves nobody to another column.
	grid.Width = min(grid.Width, mostColumn)

	// Without a heading, a share would be read as how far someone has come.
	top := area.Part(0, 0, grid.Columns*grid.Width, 1).Line(0)
	t.DrawLives(&top, theme)
	top.Right(ui.FirstThatFits(top.Left()-2, "share of the work", "share", ""), top.Left(), theme.Dim)

	var shown []*Mate
	surplus := len(t.Mates) - grid.Capacity()
	for i := range t.Mates {
		if mate := &t.Mates[i]; mate.HasCursor || surplus <= 0 {
			shown = append(shown, mate)
		} else {
			surplus--
		}
	}
	for i, mate := range shown[:countTheRest(list, grid, len(shown), theme)] {
		line := grid.Slot(list, i).Line(0)
		nameWidth := grid.Width - ui.ChipWidth - 1 - percentWidth
		if grid.Columns > 1 { // At the end of its column, a share would seem to be the next mate's.
			nameWidth = min(nameWidth, frame.Width(mate.label()))
		}
		t.drawMate(&line, mate, nameWidth, grid.Columns == 1, theme)
	}
}

// countTheRest returns how many of some mates have a slot. If that is not all, the last slot counts the others.
func countTheRest(list frame.Area, grid ui.Grid, mates int, theme *ui.Theme) (shown int) {
	if mates <= grid.Capacity() {
		return mates
	}
	shown = grid.Capacity() - 1
	grid.Slot(list, shown).Write(0, 0, "and "+strconv.Itoa(mates-shown)+" more", theme.Dim)
	return shown
}

// drawMate draws a marker, a name of that width, the share, and a sign if there is something to say.
// The share lines up with those above it if the mates are in one column, and otherwise keeps close to its name.
func (t *Team) drawMate(line *frame.Line, mate *Mate, nameWidth int, linesUp bool, theme *ui.Theme) {
	drawChip(line, mate, theme)
	line.X++
	line.Fit(mate.label(), nameWidth, nameStyle(mate, theme))

	share := words.Percent(t.percentOf(mate))
	if linesUp {
		drawSign(line, mate, theme)
		line.Right(share, percentWidth, theme.Dim)
		return
	}
	end := line.X + 1 + percentWidth
	line.X++
	line.Put(share, theme.Dim)
	drawSign(line, mate, theme)
	line.X = end
}

func drawSign(line *frame.Line, mate *Mate, theme *ui.Theme) {
	switch {
	case mate.Pointing:
		line.Repeat(theme.Glyphs.Left, 1, theme.Accent)
	case mate.Mistakes > 0:
		line.Repeat(lostLife(theme), 1, theme.Bad)
	default:
		line.X++
	}
}

// drawChip draws the marker that a mate has on the board. Someone who has gone has a dash.
func drawChip(line *frame.Line, mate *Mate, theme *ui.Theme) {
	chip := theme.Chip(mate.Marker)
	if !mate.HasCursor {
		chip = frame.Cell{Glyph: '-', Style: theme.Dim}
	}
	line.Repeat(chip.Glyph, 1, chip.Style)
}

func nameStyle(mate *Mate, theme *ui.Theme) frame.Style {
	switch {
	case mate.justLostLife:
		return theme.Bad
	case !mate.HasCursor:
		return theme.Dim
	case mate.Marker.IsViewer():
		return theme.Accent
	}
	return frame.Normal
}

// DrawLine draws the lives and those who are playing on one row. If their names do not
// all fit, the viewer has their share and the others only their markers.
func (t *Team) DrawLine(line frame.Line, theme *ui.Theme) {
	const gap = 2
	t.DrawLives(&line, theme)
	line.X += gap

	needed := 0
	for i := range t.Mates {
		if mate := &t.Mates[i]; mate.HasCursor {
			needed += ui.ChipWidth + frame.Width(mate.label()) + 1 + percentWidth + gap
		}
	}
	namesFit := needed-gap <= line.Left()

	for i := range t.Mates {
		if mate := &t.Mates[i]; mate.HasCursor && (namesFit || mate.Marker.IsViewer()) {
			t.drawMate(&line, mate, frame.Width(mate.label()), false, theme)
			line.X += gap
		}
	}
	if namesFit {
		return
	}
	for i := range t.Mates {
		if mate := &t.Mates[i]; mate.HasCursor && !mate.Marker.IsViewer() {
			drawChip(&line, mate, theme)
		}
	}
}
