package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"play.example/warren/internal/lists"
)

// byteOrderMark tells Excel that a file is in UTF-8. Without one it garbles every name beyond ASCII.
const byteOrderMark = "\uFEFF"

var (
	csvNameColumn = column{header: "name", cell: func(row Row) string { return spreadsheetText(row.Name().String()) }}
	guestColumn   = plainColumn("guest", func(row Row) bool { return row.Name().Guest })
	botColumn     = plainColumn("bot", Row.isBot)
	outColumn     = plainColumn("out", func(row Row) bool { return row.Out })
)

// WriteCSV writes a header, and a record for each racer. A round that was not finished is empty.
func (r Report) WriteCSV(w io.Writer) error {
	totals := []column{rankColumn, csvNameColumn, pointsColumn, winsColumn, guestColumn, botColumn, outColumn}
	rounds := r.roundColumns("round_%d_ms", "", func(ms int64) string { return strconv.FormatInt(ms, 10) })
	return writeCSV(w, r.Standings, slices.Concat(totals, rounds))
}

// csvEvents is how many of a season's events have a column. Each event may bring a room full of new rows,
// so with no bound the cells would grow as the square of the events.
const csvEvents = 60

// WriteCSV writes a header, and a record for each person and program.
func (s Season) WriteCSV(w io.Writer) error {
	totals := []column{rankColumn, csvNameColumn, pointsColumn, eventsColumn, winsColumn, botColumn}
	events := lists.Map(lists.Last(s.Events, csvEvents), SeasonEvent.column)
	return writeCSV(w, s.Standings, slices.Concat(totals, events))
}

// column has each racer's points in the event, and is empty for those who missed it.
func (e SeasonEvent) column() column {
	points := func(row Row) string {
		at := slices.IndexFunc(row.Events, func(earned Earned) bool { return earned.Event == e.Event })
		if at < 0 {
			return ""
		}
		return strconv.Itoa(row.Events[at].Points)
	}
	return column{header: fmt.Sprintf("event_%d_%s", e.Event, e.Began.Format(time.DateOnly)), cell: points}
}

// writeCSV holds one record at a time, since a season may have very many.
func writeCSV(w io.Writer, rows []Row, columns []column) error {
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	_ = out.Write(headersOf(columns)) // The writer keeps its first error.
	for _, row := range rows {
		_ = out.Write(cellsOf(row, columns))
	}
	out.Flush()
	return out.Error()
}
