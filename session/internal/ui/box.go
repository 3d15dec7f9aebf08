package ui

import "play.example/warren/internal/frame"

// DrawBox draws a faint border with a title in it, and returns what is inside.
// A column is left free at each side.
func (t *Theme) DrawBox(area frame.Area, title string) frame.Area {
	size := area.Size()
	inside := area.Part(2, 1, size.X-4, size.Y-2)
	if area.IsTypeset() {
		area.Mark(frame.Card)
		t.drawCaption(area, title)
		return inside
	}

	g := &t.Glyphs
	for i, y := range [2]int{0, size.Y - 1} {
		line := area.Line(y)
		line.Repeat(g.Corners[2*i], 1, t.Rule)
		line.Repeat(g.Thin, size.X-2, t.Rule)
		line.Repeat(g.Corners[2*i+1], 1, t.Rule)
	}
	side := frame.Cell{Glyph: g.Upright, Style: t.Rule}
	for y := 1; y < size.Y-1; y++ {
		area.Set(0, y, side)
		area.Set(size.X-1, y, side)
	}

	t.drawCaption(area, title)
	return inside
}

// DrawHeading draws a title on the area's first row, in a faint line or else in bold type, and returns the rest.
func (t *Theme) DrawHeading(area frame.Area, title string) frame.Area {
	line := area.Line(0)
	if area.IsTypeset() {
		line.Clip(title, line.Left(), Bold)
	} else {
		line.Repeat(t.Glyphs.Thin, line.Left(), t.Rule)
		t.drawCaption(area, title)
	}
	return area.Below(1)
}

func (t *Theme) drawCaption(area frame.Area, title string) {
	if title == "" {
		return
	}
	line := area.Line(0)
	line.X = 1
	line.Pad(1, frame.Normal)
	line.Clip(title, line.Left()-2, t.Dim)
	line.Pad(1, frame.Normal)
}

// DrawMeter draws a bar of that width, which is done columns full, in the style of a racer's line.
func (t *Theme) DrawMeter(line *frame.Line, done, width int, of Marker) {
	line.Repeat(t.Glyphs.Thick, done, t.LineOf(of))
	line.Repeat(t.Glyphs.Thin, width-done, t.Rule)
}

// DrawChosen marks a row as the chosen one, in its first column.
func (t *Theme) DrawChosen(row frame.Area) {
	row.Fill(t.Selected)
	if !row.IsTypeset() {
		row.Set(0, 0, frame.Cell{Glyph: t.Glyphs.Pointer, Style: t.Selected})
	}
}

// DrawList draws as many of count rows as fit, from the first that is to show. The cursor is on one of them.
func DrawList(area frame.Area, count, first, cursor int, drawRow func(row frame.Area, i int)) {
	for y := range min(area.Size().Y, count-first) {
		drawRow(area.Rows(y, 1), first+y)
	}
	area.PlaceCursor(0, cursor-first)
	area.NoteList()
}

// RowStyles are the styles of a list's row: its words, what matters less, and a key in front of it.
type RowStyles struct{ Main, Minor, Key frame.Style }

// BeginRow marks a row if it is the chosen one, and returns the styles to draw it in.
func (t *Theme) BeginRow(row frame.Area, chosen bool) RowStyles {
	if !chosen {
		return RowStyles{Minor: t.Dim, Key: t.Accent}
	}
	t.DrawChosen(row)
	return RowStyles{Main: t.Selected, Minor: t.SelectedDim, Key: t.Selected}
}

// A stepper has a value between two ends, each wide enough for a finger.
const (
	StepperWidth = 21
	stepperEnd   = 4
)

// DrawStepper draws an item's value at the end of a typeset row, or of what is left of one.
func DrawStepper(row frame.Area, item int, value string, style frame.Style) {
	width := min(StepperWidth, row.Size().X)
	stepper := row.Part(row.Size().X-width, 0, width, 1)
	stepper.Mark(frame.Stepper)
	stepper.Centre(0, Text{Words: value}.Clipped(width-stepperEnd).Words, style)
	stepper.OnClick(Chooses(item, "right"))
	stepper.Part(0, 0, stepperEnd, 1).OnClick(Chooses(item, "left"))
}
