package report

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	// formulaStart matches where a spreadsheet would begin a formula. Some split cells at a semicolon.
	formulaStart = regexp.MustCompile(`(^|;)([\s"]*[=+\-@])`)
	// constant matches an error such as #N/A, a truth value, and a name whose own apostrophe would be swallowed.
	constant = regexp.MustCompile(`(?i)^([#'].*|true|false|wahr|falsch|vrai|faux|verdadei?ro|vero|falso|(on)?waar)$`)
	letters  = regexp.MustCompile(`\pL+`)
)

// months are in English, German, French, Spanish, Italian, Portuguese and Dutch, since a spreadsheet reads
// dates in its owner's language.
var months = strings.Fields(`
	january february march april may june july august september october november december
	januar februar märz mrz mai juni juli oktober dezember
	janvier février mars avril juin juillet août septembre octobre novembre décembre
	enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
	gennaio febbraio aprile maggio giugno luglio settembre ottobre dicembre
	janeiro fevereiro março maio junho julho setembro outubro novembro dezembro
	januari februari maart mrt mei augustus`)

// units are the other words that can be part of a number, a time, a date or an amount of money.
var units = strings.Fields(`e t z a p am pm r kr zł kč ft chf eur usd 年 月 日 時 时 分 秒 円 년 월 일`)

// spreadsheetText adds the apostrophe that makes a spreadsheet take a cell for text, if it is needed.
func spreadsheetText(name string) string {
	isValue := constant.MatchString(name) || isFigure(name)
	marked := formulaStart.ReplaceAllString(name, "${1}'${2}")
	startsFormula := marked != "" && marked[0] != name[0]
	if isValue && !startsFormula {
		return "'" + marked
	}
	return marked
}

// isFigure reports whether a name has a digit, and no word that would keep it from being a number or a date.
func isFigure(name string) bool {
	if strings.HasPrefix(name, "~") {
		return false // A guest's mark is no part of any value.
	}
	words := letters.FindAllString(strings.ToLower(name), -1)
	return strings.ContainsFunc(name, unicode.IsDigit) && !slices.ContainsFunc(words, isPlainWord)
}

func isPlainWord(word string) bool {
	const shortestMonth = 3 // as in "Mar 1"
	isMonth := func(month string) bool { return len(word) >= shortestMonth && strings.HasPrefix(month, word) }
	return !slices.Contains(units, word) && !slices.ContainsFunc(months, isMonth)
}
