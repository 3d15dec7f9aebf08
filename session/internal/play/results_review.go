package play

import (
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// figureGap parts the items on a row of a review.
const figureGap = 3

// resultInks are the styles and shapes of the results.
type resultInks struct {
	strip      frame.Glyph
	activities []frame.Cell // each has its own shape, so that the bar needs no colour
	confetti   []frame.Cell
}

var inksOf = ui.PerTheme(func(theme *ui.Theme) *resultInks {
	colours := &theme.Colours
	inks := &resultInks{strip: '='}
	shades := []frame.Glyph{'#', 'x', '.'}
	scraps := []frame.Glyph{'*', '+', '.', 'o'}
	if theme.Glyphs.Unicode {
		inks.strip = '■'
		shades = []frame.Glyph{'█', '▒', '░'}
		scraps = []frame.Glyph{'◆', '▘', '●', '▗'}
	}

	for i, colour := range []frame.Colour{colours.Good, colours.Bad, colours.Dim} {
		inks.activities = append(inks.activities, frame.Cell{Glyph: shades[i], Style: ui.Ink(colour)})
	}
	for _, colour := range []frame.Colour{colours.Gold, colours.Pink, colours.Teal, colours.Good, colours.Violet} {
		for _, scrap := range scraps {
			inks.confetti = append(inks.confetti, frame.Cell{Glyph: scrap, Style: ui.Ink(colour)})
		}
	}
	return inks
})

func (inks *resultInks) activity(i int) frame.Cell { return inks.activities[i%len(inks.activities)] }

// reviewItem is a name and a number, after the key to its part of the bar if it has one.
type reviewItem struct {
	key         frame.Cell
	name, value string
}

func (item reviewItem) width() int {
	width := len(item.name) + 1 + len(item.value)
	if item.key != (frame.Cell{}) {
		width += ui.ChipWidth
	}
	return width
}

// flow breaks items into rows of at most that width.
func flow(items []reviewItem, width int) [][]reviewItem {
	var rows [][]reviewItem
	left := 0
	for _, item := range items {
		if item.width() > left {
			rows = append(rows, nil)
			left = width
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], item)
		left -= item.width() + figureGap
	}
	return rows
}

// reviewLayout is a review, broken into rows for one width.
type reviewLayout struct {
	theme           *ui.Theme
	activities      []games.Activity
	figures, legend [][]reviewItem
}

func (r *results) layOutReview(width int) reviewLayout {
	theme := r.seating.display.Theme
	var figures, legend []reviewItem
	for _, figure := range r.review.Figures {
		figures = append(figures, reviewItem{name: figure.Name, value: words.Figure(figure)})
	}
	for i, activity := range r.review.Activities {
		key := inksOf(theme).activity(i)
		legend = append(legend, reviewItem{key: key, name: activity.Name, value: text.Time(activity.Time)})
	}
	return reviewLayout{
		theme:      theme,
		activities: r.review.Activities,
		figures:    flow(figures, width),
		legend:     flow(legend, width),
	}
}

// height counts the heading, and is 0 if the game had nothing to say.
func (l reviewLayout) height() int {
	rows := len(l.figures) + len(l.legend)
	if len(l.legend) > 0 {
		rows++
	}
	if rows == 0 {
		return 0
	}
	return 1 + rows
}

func (l reviewLayout) draw(area frame.Area, title string) {
	if l.height() == 0 {
		return
	}
	area = l.theme.DrawHeading(area, title)
	l.drawItems(area, l.figures)
	l.drawBar(area.Rows(len(l.figures), 1))
	l.drawItems(area.Below(len(l.figures)+1), l.legend)
}

func (l reviewLayout) drawItems(area frame.Area, rows [][]reviewItem) {
	for y, row := range rows {
		line := area.Line(y)
		for _, item := range row {
			if item.key != (frame.Cell{}) {
				line.Repeat(item.key.Glyph, 1, item.key.Style)
				line.Pad(1, frame.Normal)
			}
			line.Put(item.name+" ", l.theme.Dim)
			line.Put(item.value, ui.Bold)
			line.X += figureGap
		}
	}
}

func (l reviewLayout) drawBar(row frame.Area) {
	var total time.Duration
	for _, activity := range l.activities {
		total += activity.Time
	}

	line := row.Line(0)
	var sum time.Duration
	for i, activity := range l.activities {
		sum += activity.Time
		end := int((sum*time.Duration(row.Size().X) + total/2) / max(1, total))
		cell := inksOf(l.theme).activity(i)
		line.Repeat(cell.Glyph, end-line.X, cell.Style)
	}
}
