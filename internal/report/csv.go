package report

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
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
	return writeCSV(w, gridOf(r.Standings, slices.Concat(totals, rounds)...))
}

// WriteCSV writes a header, and a record for each person and program.
func (s Season) WriteCSV(w io.Writer) error {
	cells := gridOf(s.Standings, rankColumn, csvNameColumn, pointsColumn, eventsColumn, winsColumn, botColumn)
	return writeCSV(w, cells)
}

func writeCSV(w io.Writer, records [][]string) error {
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	return csv.NewWriter(w).WriteAll(records)
}
