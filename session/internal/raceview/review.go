package raceview

import (
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// activityCells each have their own shape, so that the bar needs no colour.
type activityCells [3]frame.Cell

var activityCellsOf = ui.PerTheme(func(theme *ui.Theme) *activityCells {
	shades := []frame.Glyph{'#', 'x', '.'}
	if theme.Glyphs.Unicode {
		shades = []frame.Glyph{'█', '▒', '░'}
	}
	var cells activityCells
	for i, colour := range []frame.Colour{theme.Colours.Good, theme.Colours.Bad, theme.Colours.Dim} {
		cells[i] = frame.Cell{Glyph: shades[i], Style: ui.Ink(colour)}
	}
	return &cells
})

func (cells *activityCells) at(i int) frame.Cell { return cells[i%len(cells)] }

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

// Review is a game's review of one run.
type Review struct {
	theme           *ui.Theme
	title           string
	activities      []games.Activity
	figures, legend []reviewItem
}

// Review returns the review of the racer at an index.
func (r *Round) Review(review games.Review, index int) Review {
	v := Review{theme: r.theme(), title: "Your run", activities: review.Activities}
	if !r.marker(index).IsViewer() {
		v.title = words.Member(*r.racer(index).Member) + "'s run"
	}
	for _, figure := range review.Figures {
		v.figures = append(v.figures, reviewItem{name: figure.Name, value: words.Figure(figure)})
	}
	for i, activity := range review.Activities {
		key := activityCellsOf(v.theme).at(i)
		v.legend = append(v.legend, reviewItem{key: key, name: activity.Name, value: text.Time(activity.Time)})
	}
	return v
}

// Part breaks the review into rows for a width. It has none if the game had nothing to say.
func (v Review) Part(width int) *ui.Part {
	figures := ui.Flow(v.figures, width, reviewItem.width)
	legend := ui.Flow(v.legend, width, reviewItem.width)
	bar := min(1, len(legend))
	rows := len(figures) + bar + len(legend)
	return ui.Fixed(1+rows, func(area frame.Area) {
		area = v.theme.DrawHeading(area, v.title)
		v.drawItems(area, figures)
		v.drawBar(area.Rows(len(figures), bar))
		v.drawItems(area.Below(len(figures)+bar), legend)
	}).If(rows > 0)
}

func (v Review) drawItems(area frame.Area, rows [][]reviewItem) {
	for y, row := range rows {
		line := area.Line(y)
		for _, item := range row {
			if item.key != (frame.Cell{}) {
				line.Repeat(item.key.Glyph, 1, item.key.Style)
				line.Pad(1, frame.Normal)
			}
			line.Put(item.name+" ", v.theme.Dim)
			line.Put(item.value, ui.Bold)
			line.X += len(ui.FlowGap)
		}
	}
}

func (v Review) drawBar(row frame.Area) {
	var total time.Duration
	for _, activity := range v.activities {
		total += activity.Time
	}

	line := row.Line(0)
	var sum time.Duration
	for i, activity := range v.activities {
		sum += activity.Time
		end := int((sum*time.Duration(row.Size().X) + total/2) / max(1, total))
		cell := activityCellsOf(v.theme).at(i)
		line.Repeat(cell.Glyph, end-line.X, cell.Style)
	}
}
