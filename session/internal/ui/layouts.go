package ui

import (
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/text/width"
)

// latinKeys is the letter keys of a US keyboard, row by row.
const latinKeys = "qwertyuiop" + "asdfghjkl" + "zxcvbnm"

// layouts has what the same keys type under the usual layout of other scripts.
// A '-' stands for a key that types no letter of its own there.
var layouts = []string{
	"йцукенгшщз" + "фывапролд" + "ячсмить", // Russian
	"--------ў-" + "-і-------" + "-------", // where Ukrainian and Belarusian differ
	"-ςερτυθιοπ" + "ασδφγηξκλ" + "ζχψωβνμ", // Greek
	"--קראטוןםפ" + "שדגכעיחלך" + "זסבהנמצ", // Hebrew
	"ضصثقفغعهخح" + "شسيبلاتنم" + "ئءؤر-ىة", // Arabic
	"ๆไำพะัีรนย" + "ฟหกดเ้่าส" + "ผปแอิืท", // Thai
	"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ" + "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ" + "ㅋㅌㅊㅍㅠㅜㅡ", // Korean
	"ㄆㄊㄍㄐㄔㄗㄧㄛㄟㄣ" + "ㄇㄋㄎㄑㄕㄘㄨㄜㄠ" + "ㄈㄌㄏㄒㄖㄙㄩ", // Zhuyin
}

// latinFor maps each letter of layouts to the Latin one on its key.
var latinFor = func() map[rune]rune {
	latin := map[rune]rune{'؟': '?'}
	for _, layout := range layouts {
		for place, letter := range []rune(layout) {
			if letter != '-' {
				latin[letter] = rune(latinKeys[place])
			}
		}
	}
	return latin
}()

// azertyDigits has what AZERTY's digit row types without Shift. These are keys on no screen,
// so they need no setting. The hyphen is left to the setting for ZQSD.
var azertyDigits = map[rune]rune{
	'&': '1', 'é': '2', '"': '3', '\'': '4', '(': '5', 'è': '7', '_': '8', 'ç': '9', 'à': '0',
}

// HintsAtAZERTY reports whether a key is one that a player with that layout would press first.
func HintsAtAZERTY(key tea.KeyPressMsg) bool {
	_, isDigit := azertyDigits[key.Code]
	return key.Code == 'z' || isDigit && unicode.IsLetter(key.Code)
}

// ByPlace returns the key that a US keyboard has in the same place, so that
// letter keys work whatever layout or input method is on. It reports false for
// a letter whose place cannot be known, such as one that an input method composed.
func ByPlace(key tea.KeyPressMsg) (tea.KeyPressMsg, bool) {
	if digit, found := azertyDigits[key.Code]; found && key.Text != "" {
		return tea.KeyPressMsg{Code: digit, Text: string(digit)}, true
	}
	if key.Code <= unicode.MaxASCII || key.Code > unicode.MaxRune {
		return key, true
	}

	typed := key.Code
	if narrow := width.LookupRune(typed).Narrow(); narrow != 0 && narrow <= unicode.MaxASCII {
		typed = narrow // input methods type full-width letters, digits and spaces
	}
	latin := unicode.ToLower(typed)
	if latin > unicode.MaxASCII {
		latin = latinFor[latin]
	}
	if latin == 0 {
		return key, !unicode.IsLetter(typed)
	}

	placed := tea.KeyPressMsg{Code: latin, Text: string(latin), Mod: key.Mod}
	if unicode.IsUpper(typed) {
		placed.Mod |= tea.ModShift
		placed.Text = strings.ToUpper(placed.Text)
	}
	if key.Text == "" {
		placed.Text = "" // it came with Alt
	}
	return placed, true
}

// keypad has what the keypad types when a terminal sends it as plain characters.
var keypad = map[rune]rune{
	tea.KeyKp0: '0', tea.KeyKp1: '1', tea.KeyKp2: '2', tea.KeyKp3: '3', tea.KeyKp4: '4',
	tea.KeyKp5: '5', tea.KeyKp6: '6', tea.KeyKp7: '7', tea.KeyKp8: '8', tea.KeyKp9: '9',
	tea.KeyKpPlus: '+', tea.KeyKpMinus: '-', tea.KeyKpMultiply: '*', tea.KeyKpDivide: '/',
	tea.KeyKpDecimal: '.', tea.KeyKpComma: ',', tea.KeyKpEqual: '=',
}

// WithoutKeypad returns the ordinary key that does what a key of the keypad does.
func WithoutKeypad(key tea.KeyPressMsg) tea.KeyPressMsg {
	if key.Code == tea.KeyKpEnter {
		return tea.KeyPressMsg{Code: tea.KeyEnter, Mod: key.Mod}
	}
	if char, found := keypad[key.Code]; found {
		return tea.KeyPressMsg{Code: char, Text: string(char), Mod: key.Mod}
	}
	return key
}
