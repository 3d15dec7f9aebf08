package minesview

import "play.example/warren/session/internal/ui"

// The inks 0 to 8 are those of the opened numbers.
const (
	closedInk  byte = 9 + iota
	closedInk2      // closed cells alternate, so that the eye can count them
	flagInk
	mineInk
	blownInk
	safeInk
	proofInk
	cursorInk
)

func palette(open ui.Style, numbers [9]ui.Style, rest ...ui.Ink) []ui.Ink {
	var inks []ui.Ink
	for _, fg := range numbers {
		inks = append(inks, ui.Ink{Fg: fg, Bg: open})
	}
	return append(inks, rest...)
}

func ink(fg, bg ui.Style) ui.Ink { return ui.Ink{Fg: fg, Bg: bg} }

// A test holds every number to a contrast of 4.5:1.
var inks = [ui.Palettes][]ui.Ink{
	ui.Rich: palette("48;5;234",
		[9]ui.Style{"38;5;240", "38;5;75", "38;5;77", "38;5;210", "38;5;141", "38;5;214", "38;5;44", "38;5;255", "38;5;248"},
		ink("38;5;252", "48;5;60"), ink("38;5;252", "48;5;61"), ink("38;5;16", "48;5;209"), ink("38;5;231", "48;5;239"),
		ink("38;5;231", "48;5;160"), ink("38;5;16", "48;5;84"), ink("38;5;16", "48;5;153"), ink("38;5;16", "48;5;220")),
	ui.Contrast: palette("48;5;16",
		[9]ui.Style{"38;5;244", "38;5;123", "38;5;118", "38;5;217", "38;5;219", "38;5;226", "38;5;51", "38;5;231", "38;5;231"},
		ink("38;5;16", "48;5;250"), ink("38;5;16", "48;5;253"), ink("38;5;231", "48;5;19"), ink("38;5;231", "48;5;16"),
		ink("38;5;231", "48;5;124"), ink("38;5;16", "48;5;46"), ink("38;5;16", "48;5;51"), ink("38;5;16", "48;5;226")),
	ui.Basic: palette("40",
		[9]ui.Style{"90", "96", "92", "91", "95", "93", "36", "97", "37"},
		ink("97", "44"), ink("97", "44"), ink("30", "47"), ink("97", "40"),
		ink("97", "41"), ink("30", "42"), ink("30", "46"), ink("30", "43")),
	ui.Plain: palette("", [9]ui.Style{}, ui.Ink{}, ui.Ink{}, ui.Ink{}, ui.Ink{}, ink("7", ""), ink("7", ""), ui.Ink{}, ink("7", "")),
}
