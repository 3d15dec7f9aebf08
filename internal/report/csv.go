package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
)

// byteOrderMark tells Excel that a file is in UTF-8. Without one it garbles every name beyond ASCII.
const byteOrderMark = "\uFEFF"

// WriteCSV writes a header, and a record for each racer. A round that was not finished is empty.
func (r Report) WriteCSV(w io.Writer) error {
	header := []string{"rank", "name", "points", "wins", "guest", "bot", "out"}
	for _, round := range r.Rounds {
		header = append(header, fmt.Sprintf("round_%d_ms", round.Number))
	}

	records := [][]string{header}
	for _, row := range r.Standings {
		records = append(records, row.csvRecord())
	}
	return writeCSV(w, records)
}

// WriteCSV writes a header, and a record for each person and program.
func (s Season) WriteCSV(w io.Writer) error {
	records := [][]string{{"rank", "name", "points", "events", "wins", "bot"}}
	for _, row := range s.Standings {
		cells := row.cells(spreadsheetText(row.Name().String()))
		records = append(records, append(cells, strconv.FormatBool(row.Program)))
	}
	return writeCSV(w, records)
}

func writeCSV(w io.Writer, records [][]string) error {
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	return csv.NewWriter(w).WriteAll(records)
}

func (r Row) csvRecord() []string {
	record := []string{
		strconv.Itoa(r.Rank),
		spreadsheetText(r.Name().String()),
		strconv.Itoa(r.Points),
		strconv.Itoa(r.Wins),
		strconv.FormatBool(r.Name().Guest),
		strconv.FormatBool(r.isBot()),
		strconv.FormatBool(r.Out),
	}
	for _, ms := range r.MS {
		cell := ""
		if ms != nil {
			cell = strconv.FormatInt(*ms, 10)
		}
		record = append(record, cell)
	}
	return record
}
