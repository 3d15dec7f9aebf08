package report

import (
	"fmt"
	"html/template"
	"strings"

	"play.example/warren/internal/text"
)

// Sheet is an event or a season for a web page to lay out. It has the cells of the other forms.
type Sheet struct {
	Room string
	// Title says all that Room, Which and Progress do, in one line.
	Title    string
	Which    string // such as "Event 2 of 3, a knockout"; may be empty
	Progress string

	Header []string // nil if there is no table
	Rows   []SheetRow
	Topics []Topic
}

// SheetRow is one line of the standings.
type SheetRow struct {
	Rank    string
	Name    Phrase
	Points  string
	Figures []string // the columns after the points
}

// Topic is the notes of one kind, below the table.
type Topic struct {
	Name  string
	Notes []SheetNote
}

// SheetNote describes a round, a team game or an event.
type SheetNote struct {
	Label string
	Text  Phrase
}

// Phrase is text in which whatever a player typed is between Unicode's isolating marks.
// So a name that reads from the right cannot reorder the words around it.
type Phrase string

const (
	beginIsolate = "\u2068"
	endIsolate   = "\u2069"
)

var isolatesAsElements = strings.NewReplacer(beginIsolate, "<bdi>", endIsolate, "</bdi>")

// HTML has elements in place of the marks, which would go unseen into whatever is copied from the page.
func (p Phrase) HTML() template.HTML {
	escaped := template.HTMLEscapeString(string(p))
	return template.HTML(isolatesAsElements.Replace(escaped))
}

var asIsolated = quoting{name: isolate, seed: isolate}

func isolate(typed string) string { return beginIsolate + text.Clean(typed) + endIsolate }

// Sheet returns the report for a web page.
func (r Report) Sheet() Sheet { return r.page(asIsolated).sheet() }

// Sheet returns the season for a web page.
func (s Season) Sheet() Sheet { return s.page(asIsolated).sheet() }

func (p page) sheet() Sheet {
	sheet := Sheet{
		Room:     p.room,
		Title:    p.title(),
		Which:    capitalised(strings.Join(p.which, ", ")),
		Progress: capitalised(p.progress),
	}
	if len(p.cells) > 1 {
		sheet.Header = p.cells[0]
		for _, cells := range p.cells[1:] {
			row := SheetRow{Rank: cells[0], Name: Phrase(cells[nameColumn]), Points: cells[2], Figures: cells[3:]}
			sheet.Rows = append(sheet.Rows, row)
		}
	}

	for i, n := range p.notes {
		if i == 0 || n.topic != p.notes[i-1].topic {
			sheet.Topics = append(sheet.Topics, Topic{Name: n.topic})
		}
		topic := &sheet.Topics[len(sheet.Topics)-1]
		topic.Notes = append(topic.Notes, SheetNote{Label: n.label, Text: Phrase(n.text)})
	}
	return sheet
}

func capitalised(words string) string { return strings.TrimSuffix(text.Sentence(words), ".") }

// Brief says in a line or two who leads, for the preview of a link.
func (s Sheet) Brief() string {
	const podium = 3
	var leaders []string
	for _, row := range s.Rows[:min(podium, len(s.Rows))] {
		leaders = append(leaders, fmt.Sprintf("%s. %s (%s)", row.Rank, row.Name, row.Points))
	}
	if len(leaders) == 0 {
		return s.Progress + "."
	}
	return s.Progress + ": " + strings.Join(leaders, ", ")
}
