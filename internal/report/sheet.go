package report

import (
	"fmt"
	"html/template"
	"strings"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/text"
)

// Sheet is what people read of an event or a season: on a terminal, as Markdown or in a browser.
type Sheet struct {
	Room   string
	Topics []Topic

	which    []string // such as "event 2 of 3"
	progress string
	cells    grid // nil if there is no table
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
func (r Report) Sheet() Sheet { return r.sheet(asIsolated) }

// Sheet returns the season for a web page.
func (s Season) Sheet() Sheet { return s.sheet(asIsolated) }

func (s *Sheet) addNote(topic, label, text string) {
	if len(s.Topics) == 0 || s.Topics[len(s.Topics)-1].Name != topic {
		s.Topics = append(s.Topics, Topic{Name: topic})
	}
	last := &s.Topics[len(s.Topics)-1]
	last.Notes = append(last.Notes, SheetNote{Label: label, Text: Phrase(text)})
}

// Title says all that Room, Which and Progress do, in one line.
func (s Sheet) Title() string {
	subject := append([]string{"Room " + s.Room}, s.which...)
	return strings.Join(subject, ", ") + ": " + s.progress
}

// Which is such as "Event 2 of 3, a knockout". It may be empty.
func (s Sheet) Which() string { return capitalised(strings.Join(s.which, ", ")) }

// Progress says how far the event or the season has got.
func (s Sheet) Progress() string { return capitalised(s.progress) }

// Header names the columns. The sheet must have Rows.
func (s Sheet) Header() []string { return s.cells[0] }

// Rows returns the standings.
func (s Sheet) Rows() []SheetRow {
	return lists.Map(s.cells[min(1, len(s.cells)):], func(cells []string) SheetRow {
		return SheetRow{Rank: cells[0], Name: Phrase(cells[nameColumn]), Points: cells[2], Figures: cells[3:]}
	})
}

func capitalised(words string) string { return strings.TrimSuffix(text.Sentence(words), ".") }

// Brief says in a line or two who leads, for the preview of a link.
func (s Sheet) Brief() string {
	const podium = 3
	leaders := lists.Map(s.Rows(), func(row SheetRow) string {
		return fmt.Sprintf("%s. %s (%s)", row.Rank, row.Name, row.Points)
	})
	if len(leaders) == 0 {
		return s.Progress() + "."
	}
	return s.Progress() + ": " + strings.Join(leaders[:min(podium, len(leaders))], ", ")
}
