package ranks

import (
	"image"
	"slices"
	"time"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/ui"
)

// medals is how many ranks stand out.
const medals = 3

// gapStyle is for the bar that shows how far a row is behind the leader.
var gapStyle = ui.PerTheme(func(theme *ui.Theme) *frame.Style { return new(ui.Ink(theme.Colours.Blue)) })

// mostSize is larger than a screen of text, since tables and charts gain from room.
var mostSize = image.Pt(110, 40)

// chooseOrOpen is what a click on a row does: the first chooses it, and the second opens it.
func chooseOrOpen(item int, chosen bool) frame.Action {
	if chosen {
		return ui.Chooses(item, "enter")
	}
	return ui.Chooses(item, "")
}

// drawTabs draws names in the middle of a row. A click on one chooses it, and presses Tab.
func drawTabs(row frame.Area, names []string, chosen int, theme *ui.Theme) {
	width := -1
	for _, name := range names {
		width += len(name) + len("[] ")
	}

	line := row.Line(0)
	line.X = (line.Left() - width) / 2
	for i, name := range names {
		from := line.X
		switch {
		case i != chosen:
			line.Put(" "+name+" ", theme.Dim)
		case row.IsTypeset():
			line.Put(" "+name+" ", theme.Selected)
		default:
			line.Put("["+name+"]", theme.Selected)
		}
		line.Since(from).Mark(frame.Centred)
		line.Since(from).OnClick(ui.Chooses(i, "tab"))
		line.X++
	}
}

// drawPaged draws the page of a list that has the focus, with an arrow towards any more. It turns
// whole pages, so that a row stays under the mouse between the two clicks that open it.
func drawPaged(area frame.Area, theme *ui.Theme, count, focus int, drawRow func(row frame.Area, index int)) {
	size := area.Size()
	first := focus / size.Y * size.Y
	for y := range min(size.Y, count-first) {
		drawRow(area.Rows(y, 1), first+y)
	}
	area.PlaceCursor(0, focus-first)
	area.NoteList()

	drawArrow := func(y int, glyph frame.Glyph, key string) {
		area.Set(size.X-1, y, frame.Cell{Glyph: glyph, Style: theme.Dim})
		area.Part(size.X-1, y, 1, 1).OnClick(ui.Presses(key))
	}
	if first > 0 {
		drawArrow(0, theme.Glyphs.Up, "pgup")
	}
	if first+size.Y < count {
		drawArrow(size.Y-1, theme.Glyphs.Down, "pgdown")
	}
}

// drawEmptyChart puts the rabbit in the middle of a chart's box, with the reason under it.
func drawEmptyChart(inside frame.Area, reason string, theme *ui.Theme) {
	lines := slices.Concat(ui.Rabbit(ui.Curious), []ui.Text{{Words: reason, Style: theme.Dim}})
	ui.DrawCentred(inside.Below((inside.Size().Y-len(lines))/2), lines)
}

// when says when a run began. The words change only at midnight, so a screen at rest needs no redrawing.
func when(today scores.Day, began time.Time) string {
	if day := scores.DayOf(began); day != today {
		return day.String()
	}
	return began.UTC().Format("15:04 UTC")
}
