package sshtest

import (
	"regexp"

	"github.com/charmbracelet/x/vt"
)

// DigitOf returns the digit beside a row of a menu, or "" if the screen has no such row.
func DigitOf(screen, row string) string {
	found := regexp.MustCompile(`(?m)^\W*(\d) ` + regexp.QuoteMeta(row) + `\b`).FindStringSubmatch(screen)
	if found == nil {
		return ""
	}
	return found[1]
}

// Choose waits for each row of a menu in turn, and presses its digit.
func (term *Terminal) Choose(rows ...string) {
	term.t.Helper()
	for _, row := range rows {
		var digit string
		term.Until("the row "+row, func(e *vt.Emulator) bool {
			digit = DigitOf(e.String(), row)
			return digit != ""
		})
		term.Press(digit)
	}
}
