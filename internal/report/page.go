package report

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"play.example/warren/internal/text"
)

// page is what people read of an event or a season: on a terminal, as Markdown or in a browser.
type page struct {
	heading
	cells grid // nil if there is no table
	notes []note
}

// heading says what a page is about.
type heading struct {
	room     string
	which    []string // such as "event 2 of 3"
	progress string
}

func (h heading) title() string {
	subject := append([]string{"Room " + h.room}, h.which...)
	return strings.Join(subject, ", ") + ": " + h.progress
}

// note is a line below the table.
type note struct {
	topic string // of all the notes of its kind, such as "Rounds"
	label string
	text  string
}

// quoting keeps what a player typed from being read as anything but text.
type quoting struct {
	name func(typed string) string
	seed func(typed string) string
}

// asTyped is the quoting for a terminal. A name has been cleaned already.
var asTyped = quoting{name: func(typed string) string { return typed }, seed: text.Clean}

// nameColumn is the one column of a grid that is aligned to the left.
const nameColumn = 1

// grid is the cells of a table. Its first row is the header.
type grid [][]string

// align pads each cell to the width of its column on a terminal, which tabwriter cannot measure.
func (g grid) align() {
	for column := range g[0] {
		widest := slices.MaxFunc(g, func(a, b []string) int {
			return ansi.StringWidth(a[column]) - ansi.StringWidth(b[column])
		})
		width := ansi.StringWidth(widest[column])

		for _, line := range g {
			padding := strings.Repeat(" ", width-ansi.StringWidth(line[column]))
			if column == nameColumn {
				line[column] += padding
			} else {
				line[column] = padding + line[column]
			}
		}
	}
}

// paragraphs puts an empty line between those that have any lines.
func paragraphs(all ...[]string) string {
	var texts []string
	for _, lines := range all {
		if len(lines) > 0 {
			texts = append(texts, strings.Join(lines, "\n")+"\n")
		}
	}
	return strings.Join(texts, "\n")
}
