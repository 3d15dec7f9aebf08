package ui

import (
	"image"

	"play.example/warren/internal/frame"
)

// Field is one row of a Form.
type Field struct {
	Label, Value, Help string
	Step               func(by int) // on left and right, if it has named values
	Edit               func()       // on e, if any text may be typed
	Open               func()       // on enter, if it leads somewhere
}

// Choice makes a Field that steps through named values.
func Choice(label, help string, values []string, at int, set func(i int)) Field {
	step := func(by int) { set(Cycle(at, by, len(values))) }
	return Field{Label: label, Help: help, Value: values[at], Step: step}
}

// Switch makes a Field with two values.
func Switch(label, help, off, on string, isOn bool, set func(bool)) Field {
	field := Field{Label: label, Help: help, Value: off, Step: func(int) { set(!isOn) }}
	if isOn {
		field.Value = on
	}
	return field
}

// Form is a list of settings.
type Form struct {
	fields []Field
	at     int
}

// SetFields replaces the rows. A screen calls it whenever it is refreshed.
func (f *Form) SetFields(fields []Field) {
	f.fields = fields
	f.at = min(f.at, len(fields)-1)
}

// DropFields frees the rows until SetFields is next called. The cursor stays where it is.
func (f *Form) DropFields() { f.fields = nil }

// Len returns the number of rows.
func (f *Form) Len() int { return len(f.fields) }

// Current returns the row that the cursor is on.
func (f *Form) Current() Field { return f.fields[f.at] }

// Update moves through the form and changes its values.
func (f *Form) Update(in Input) {
	f.at = in.MoveCursor(f.at, len(f.fields))
	field := f.Current()

	forward := in.Key == "space" || in.Step.X > 0
	switch {
	case field.Open != nil && (forward || in.Key == "enter"):
		field.Open()
	case field.Edit != nil && in.Key == "e":
		field.Edit()
	case field.Step != nil && forward:
		field.Step(1)
	case field.Step != nil && in.Step.X < 0:
		field.Step(-1)
	case field.Edit != nil && forward:
		field.Edit()
	}
}

// Keys returns the keys that work on the current row.
func (f *Form) Keys() []Key {
	if f.Current().Open != nil {
		return []Key{{Name: "enter", Does: "open"}, ChooseKey}
	}
	keys := []Key{{Name: "arrows", Does: "change"}}
	if f.Current().Edit != nil {
		keys = append(keys, Key{Name: "e", Does: "type"})
	}
	return keys
}

// Draw shows the rows around the current one. A form that is not focused marks none, and takes no clicks.
func (f *Form) Draw(area frame.Area, theme *Theme, focused bool) {
	labelWidth := 0
	for _, field := range f.fields {
		labelWidth = max(labelWidth, len(field.Label))
	}

	size := area.Size()
	first := FirstShown(len(f.fields), f.at, size.Y)
	end := first + size.Y
	hasMore := end < len(f.fields)
	forFinger := focused && area.IsTypeset()
	DrawList(area, len(f.fields), first, f.at, func(row frame.Area, i int) {
		switch field := f.fields[i]; {
		case !focused:
			field.draw(row, theme, labelWidth, false)
		case !forFinger:
			field.draw(row, theme, labelWidth, i == f.at)
			field.takeClicks(row, i, labelWidth)
		case hasMore && i == end-1 && i != f.at:
			row.Centre(0, "more", theme.Dim)
			row.OnClick(Chooses(i, ""))
		default:
			field.typeset(row, theme, i, labelWidth, i == f.at)
		}
	})

	if hasMore && !forFinger {
		const more = " +more"
		sign := area.Part(size.X-len(more), size.Y-1, len(more), 1)
		sign.Write(0, 0, more, theme.Dim)
		if focused {
			sign.OnClick(Chooses(end, ""))
		}
	}
}

// FormWidth is how wide a form is that has a page to itself.
const FormWidth = 48

// DrawPage draws a page that is the form, in a box if there is room, with some lines under it.
func (f *Form) DrawPage(window frame.Area, display *Display, below []Text) Page {
	const margins = 4 // a border and an empty row, above and below
	size := image.Pt(min(FormWidth, display.TextWidth()), min(f.Len(), display.BodySize().Y))
	boxed := !window.IsTypeset() && size.Y+margins+len(below) <= display.BodySize().Y
	if boxed {
		size.Y += margins
	}
	page := NewPage(window, size, len(below))

	rows := page.Body
	if boxed {
		rows = display.Theme.DrawBox(rows, "").Below(1)
	}
	f.Draw(rows, display.Theme, true)
	DrawCentred(page.Below, below)
	return page
}

// A row of a form is a pointer, a label, an arrow back, a value and an arrow on.
const pointerWidth, arrowWidth = 2, 3

func (field Field) draw(row frame.Area, theme *Theme, labelWidth int, selected bool) {
	styles := theme.BeginRow(row, selected)
	line := row.Line(0)
	line.X = pointerWidth
	line.Fit(field.Label, labelWidth, styles.Minor)
	line.X += arrowWidth
	line.Clip(field.Value, line.Left()-arrowWidth, styles.Main)
	if selected && field.Step != nil {
		row.Write(pointerWidth+labelWidth+1, 0, "<", styles.Minor)
		row.Write(line.X+1, 0, ">", styles.Minor)
	}
}

// takeClicks lets a click open a row. If the row has values to step through,
// a click on the label only chooses it, and one on the value changes that.
func (field Field) takeClicks(row frame.Area, item, labelWidth int) {
	row.OnClick(Chooses(item, "space"))
	if field.Step == nil {
		return
	}

	arrowX := pointerWidth + labelWidth
	row.Part(0, 0, arrowX, 1).OnClick(Chooses(item, ""))
	row.Part(arrowX, 0, arrowWidth, 1).OnClick(Chooses(item, "left"))
}

// typeset draws a row for a finger, with its label at one end and its value at the other.
func (field Field) typeset(row frame.Area, theme *Theme, item, labelWidth int, selected bool) {
	labelStyle := frame.Normal
	style := theme.Dim
	if selected {
		labelStyle = theme.SelectedDim
		style = theme.Selected
		theme.DrawChosen(row)
	}

	line := row.Line(0)
	line.X = pointerWidth
	line.Fit(field.Label, labelWidth, labelStyle)
	if field.Step != nil {
		row.OnClick(Chooses(item, ""))
		DrawStepper(row.Part(line.X, 0, line.Left(), 1), item, field.Value, style)
		return
	}
	line.Pad(1, labelStyle) // or the page shrinks the longest label to fit
	width := line.Left() - arrowWidth
	line.Right(Text{Words: field.Value}.Clipped(width-1).Words, width, style)
	row.OnClick(Chooses(item, "space"))
	row.Mark(frame.Onward)
}
