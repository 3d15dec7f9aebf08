package ui

import "play.example/warren/internal/frame"

// Field is one row of a Form.
type Field struct {
	Label, Value, Help string
	Step               func(by int) // on left and right, if it has named values
	Edit               func()       // on e, if any text may be typed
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
	field := f.Current()
	f.at = Cycle(f.at, in.Step.Y, len(f.fields))

	forward := in.Key == "space" || in.Step.X > 0
	switch {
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
	keys := []Key{{Name: "arrows", Does: "change"}}
	if f.Current().Edit != nil {
		keys = append(keys, Key{Name: "e", Does: "type"})
	}
	return keys
}

// Draw shows the rows around the current one. A form that is not focused marks none.
func (f *Form) Draw(area frame.Area, theme *Theme, focused bool) {
	labelWidth := 0
	for _, field := range f.fields {
		labelWidth = max(labelWidth, len(field.Label))
	}

	size := area.Size()
	first := FirstShown(len(f.fields), f.at, size.Y)
	shown := f.fields[first:min(first+size.Y, len(f.fields))]
	for y, field := range shown {
		field.draw(area.Rows(y, 1), theme, labelWidth, focused && first+y == f.at)
	}
	area.PlaceCursor(0, f.at-first)

	if first+len(shown) < len(f.fields) {
		const more = " +more"
		area.Write(size.X-len(more), len(shown)-1, more, theme.Dim)
	}
}

func (field Field) draw(row frame.Area, theme *Theme, labelWidth int, selected bool) {
	pointer := "  "
	before, after := "   ", ""
	labelStyle := theme.Dim
	style := frame.Normal
	if selected {
		pointer = "> "
		labelStyle = theme.Selected
		style = theme.Selected
		row.Fill(style)
	}
	if selected && field.Step != nil {
		before, after = " < ", " >"
	}

	line := row.Line(0)
	line.Put(pointer, style)
	line.Fit(field.Label, labelWidth, labelStyle)
	line.Put(before, style)
	line.Clip(field.Value, row.Size().X-labelWidth-8, style)
	line.Put(after, style)
}
