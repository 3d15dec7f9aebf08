package ranks

import (
	"cmp"
	"image"
	"slices"
	"time"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/ui"
)

// medals is how many ranks stand out.
const medals = 3

// mostSize is larger than a screen of text, since tables and charts gain from room.
var mostSize = image.Pt(110, 40)

// margin is at each end of a table's rows. The pointer is in the first.
const margin = 2

// beginItem makes a row one that can be chosen. It returns the style that all of the row has, or else Normal.
func beginItem(row frame.Area, theme *ui.Theme, item, cursor int) frame.Style {
	row.OnClick(chooseOrOpen(item, item == cursor))
	return theme.BeginRow(row, item == cursor).Main
}

// chooseOrOpen is what a click on a row does: the first chooses it, and the second opens it.
func chooseOrOpen(item int, chosen bool) frame.Action {
	if chosen {
		return ui.Chooses(item, "enter")
	}
	return ui.Chooses(item, "")
}

// turnTabs returns the tab that was clicked, or else the one that an arrow or Tab leads to.
func turnTabs[T comparable](in ui.Input, tabs []T, shown T) T {
	if item, clicked := in.Chosen(); clicked {
		return tabs[min(item, len(tabs)-1)] // A tab may have gone since it was drawn.
	}
	return tabs[ui.Cycle(max(0, slices.Index(tabs, shown)), cmp.Or(in.Step.X, 1), len(tabs))]
}

// drawTabs draws names in the middle of a row. A click on one chooses it, and presses Tab.
// The first is shown if the chosen one is below 0.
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
		case i != max(0, chosen):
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
	ui.DrawList(area, count, first, focus, drawRow)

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

// drawChart draws a plot in a box, above a legend that ends with its latest value.
// A plot without values has the rabbit in its place, with the legend under it.
func drawChart[T time.Duration | float64](
	area frame.Area, theme *ui.Theme, title string, plot ui.Plot[T], legend ui.Text,
) {
	inside := theme.DrawBox(area, title)
	height := inside.Size().Y
	if len(plot.Values) == 0 {
		lines := slices.Concat(ui.Rabbit(ui.Curious), []ui.Text{legend})
		ui.DrawCentred(inside.Below((height-len(lines))/2), lines)
		return
	}

	plot.Draw(inside.Rows(0, height-1), theme)
	latest := "   latest " + plot.Spell(plot.Values[len(plot.Values)-1])
	line := inside.Line(height - 1)
	line.X = line.Left() - 1 - frame.Width(legend.Words) - len(latest)
	line.Put(legend.Words, legend.Style)
	line.Put(latest, frame.Normal)
}

// tile is one headline figure of a profile.
type tile struct {
	figure, caption string
	style           frame.Style // the theme's Bar, if it is Normal
}

// drawTiles draws tiles side by side, in two rows.
func drawTiles(area frame.Area, theme *ui.Theme, tiles []tile) {
	width := (area.Size().X + 1) / len(tiles)
	left := (area.Size().X + 1) % len(tiles) / 2
	for i, t := range tiles {
		box := area.Part(left+i*width, 0, width-1, 2)
		style := cmp.Or(t.style, theme.Bar)
		box.Fill(style)
		box.Centre(0, t.figure, style)
		box.Centre(1, t.caption, style)
	}
}

// streakTile stands out while the streak lasts.
func streakTile(theme *ui.Theme, streak int, figure, caption string) tile {
	if streak > 0 {
		return tile{figure: figure, caption: caption, style: theme.Won}
	}
	return tile{figure: figure, caption: caption}
}

// when says when a run began. The words change only at midnight, so a screen at rest needs no redrawing.
func when(today scores.Day, began time.Time) string {
	if day := scores.DayOf(began); day != today {
		return day.String()
	}
	return began.UTC().Format("15:04 UTC")
}
