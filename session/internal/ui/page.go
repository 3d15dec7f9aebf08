package ui

import (
	"image"

	"play.example/warren/internal/frame"
)

// Key is a key and what it does.
type Key struct {
	Name, Does string
	// Copies is what the key will put on the clipboard. A page needs it beforehand, to copy during the press.
	Copies string
}

// The keys that end most footers.
var (
	HelpKey = Key{Name: "?", Does: "help"}
	BackKey = Key{Name: "q", Does: "back"}
)

// ChooseKey is for the footer of a list.
var ChooseKey = Key{Name: "arrows", Does: "choose"}

// CopyKey puts a line that is meant for a friend on the clipboard.
var CopyKey = Key{Name: "y", Does: "copy"}

// Copying returns CopyKey as a screen offers it.
func Copying(text string) Key { return Key{Name: CopyKey.Name, Does: CopyKey.Does, Copies: text} }

// ZoomKey changes how large a board is drawn.
var ZoomKey = Key{Name: "z", Does: "zoom"}

// Button is a label in the header that presses a key. The zero Button is none.
type Button struct{ Label, Key string }

// Width returns the columns that the button takes from the header, with the space after it.
func (b Button) Width() int {
	if b.Label == "" {
		return 0
	}
	return frame.Width(b.Label) + 1
}

// Page is a window's header, body, status line and footer. In a wide window their words stay
// in the middle columns, which are called the sheet. A screen draws its body and fills in the
// words. The session draws the rest, since it may have something more urgent for the status line.
type Page struct {
	Body frame.Area
	// Below is under Body, and as wide as the sheet.
	Below frame.Area

	Title, Corner string      // at the two ends of the header
	Tone          frame.Style // of the header, if not the theme's Bar
	Button        Button      // before the title
	// Status is wrapped. More lines than one cover the end of the body.
	Status Text

	window, sheet frame.Area
}

// NewPage centres a body of the given size, with some more rows below it.
func NewPage(window frame.Area, body image.Point, below int) Page {
	available := window.Size()
	width := min(available.X, max(StandardWidth, body.X))
	sheet := window.Part((available.X-width)/2, 0, width, available.Y)

	inside := sheet.Rows(1, available.Y-chromeHeight)
	left := max(0, width-body.X) / 2
	top := max(0, inside.Size().Y-body.Y-below) / 2
	return Page{
		Body:   inside.Part(left, top, body.X, body.Y),
		Below:  inside.Rows(top+body.Y, below),
		window: window,
		sheet:  sheet,
	}
}

// StatusRows erases and returns the rows above the footer, for a status that is more than a Text.
func (p Page) StatusRows(count int) frame.Area {
	size := p.sheet.Size()
	rows := p.sheet.Rows(size.Y-1-count, count)
	rows.Fill(frame.Normal)
	rows.Mark(frame.Erased)
	return rows.Part(1, 0, size.X-1, count)
}

// DrawStatus draws p.Status.
func (p Page) DrawStatus(d *Display) {
	if p.Status.Words != "" {
		lines := p.Status.Wrap(d.TextWidth())
		DrawLines(p.StatusRows(len(lines)), lines)
	}
}

// drawPopup puts some words where the status is, with a free row above them and the footer's below.
func (p Page) drawPopup(words Text) {
	size := p.sheet.Size()
	lines := words.Wrap(size.X - 4)
	height := len(lines) + 2

	rows := p.sheet.Below(size.Y - height)
	rows.Fill(frame.Normal)
	rows.Part(1, 0, size.X-2, height).Mark(frame.Popup)
	DrawCentred(rows.Below(1), lines)
}
