package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"strconv"
)

var (
	// formulaStart matches where a spreadsheet would begin a formula. Some split cells at a semicolon.
	formulaStart = regexp.MustCompile(`(^|;)([\s"]*[=+\-@])`)
	// notText matches a name that a spreadsheet would turn into a number, a date or a truth value.
	notText = regexp.MustCompile(`(?i)^([(.$]*\d[\d\s.,:/%e+\-)]*|true|false)$`)
)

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
	return csv.NewWriter(w).WriteAll(records)
}

func (r Row) csvRecord() []string {
	record := []string{
		strconv.Itoa(r.Rank),
		spreadsheetText(r.Name.String()),
		strconv.Itoa(r.Points),
		strconv.Itoa(r.Wins),
		strconv.FormatBool(r.Name.Guest),
		strconv.FormatBool(r.Bot),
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

// spreadsheetText adds the apostrophe that makes a spreadsheet take a cell for text, if it is needed.
func spreadsheetText(name string) string {
	if notText.MatchString(name) {
		return "'" + name
	}
	return formulaStart.ReplaceAllString(name, "${1}'${2}")
}
