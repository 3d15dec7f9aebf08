package ui

import (
	"cmp"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/lists"
)

// Column has figures that line up on the right. One with no width is left out.
type Column struct {
	Heading string
	Width   int
	IsBold  bool
}

// If returns the column, or else one that is left out.
func (c Column) If(wanted bool) Column {
	if !wanted {
		c.Width = 0
	}
	return c
}

// Table lays out rows that have a name on the left and figures after it.
type Table struct {
	Title     Text // over the names
	Indent    int  // before the names
	NameWidth int
	Columns   []Column
}

// Filling returns the table with names as wide as its columns leave room for.
func (t Table) Filling(width int) Table {
	t.NameWidth = width - t.Indent
	for _, column := range t.Columns {
		t.NameWidth -= column.Width
	}
	return t
}

// Spread shares what a width has to spare among the columns. If it lacks any, the names give it up.
func (t Table) Spread(width int) Table {
	spare := t.Filling(width).NameWidth - t.NameWidth
	t.NameWidth += min(0, spare)
	shown := lists.Count(t.Columns, func(c Column) bool { return c.Width > 0 })
	for i, column := range t.Columns {
		if column.Width > 0 {
			t.Columns[i].Width += max(0, spare) / shown
		}
	}
	return t
}

// DrawHeading draws the title and the heading of each column.
func (t Table) DrawHeading(row frame.Area, theme *Theme) {
	line := row.Line(0)
	line.X = t.Indent
	line.Fit(t.Title.Words, t.NameWidth, cmp.Or(t.Title.Style, theme.Dim))
	for _, column := range t.Columns {
		if column.IsBold {
			line.Right(column.Heading, column.Width, Bold)
		} else if column.Width > 0 {
			line.Right(column.Heading, column.Width, theme.Dim)
		}
	}
}

// DrawFigures draws a figure in each column. A style other than Normal takes the place of their own.
func (t Table) DrawFigures(row frame.Area, figures []Text, style frame.Style) {
	line := row.Line(0)
	line.X = t.Indent + t.NameWidth
	for i, column := range t.Columns {
		if figures[i].Words == "" {
			line.X += column.Width
		} else if column.Width > 0 {
			line.Right(figures[i].Words, column.Width, cmp.Or(style, figures[i].Style))
		}
	}
}

// DrawRow is DrawFigures after a name.
func (t Table) DrawRow(row frame.Area, name string, figures []Text, style frame.Style) {
	line := row.Line(0)
	line.X = t.Indent
	line.Fit(name, t.NameWidth, style)
	t.DrawFigures(row, figures, style)
}
