package frame

import (
	"math"
	"sync"
	"sync/atomic"

	"github.com/charmbracelet/x/ansi"
)

// Colour is a colour in one of the forms that terminals take. Its zero value is
// the foreground or background of the frame's backdrop, or else the terminal's own.
type Colour struct {
	Form  ColourForm
	Value [3]uint8 // the number of a Named or Indexed colour, or red, green and blue
}

// ColourForm says how a Colour is given.
type ColourForm uint8

// The forms of colour.
const (
	OwnColour     ColourForm = iota
	NamedColour              // one of the 16 that a terminal's theme chooses
	IndexedColour            // one of xterm's 256
	TrueColour
)

// The first eight named colours. Adding Bright gives the other eight.
const (
	Black uint8 = iota
	Red
	Green
	Yellow
	Blue
	Magenta
	Cyan
	White
	Bright
)

// Named returns one of the 16 named colours.
func Named(number uint8) Colour { return Colour{Form: NamedColour, Value: [3]uint8{number}} }

// Indexed returns one of xterm's 256 colours.
func Indexed(number uint8) Colour { return Colour{Form: IndexedColour, Value: [3]uint8{number}} }

// RGB returns the true colour 0xRRGGBB.
func RGB(hex uint32) Colour {
	return Colour{Form: TrueColour, Value: [3]uint8{uint8(hex >> 16), uint8(hex >> 8), uint8(hex)}}
}

// RGB returns the red, green and blue of a colour that is not the terminal's own.
func (c Colour) RGB() [3]uint8 {
	if c.Form == TrueColour {
		return c.Value
	}
	r, g, b, _ := ansi.IndexedColor(c.Value[0]).RGBA()
	return [3]uint8{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8)}
}

// Pen is how a glyph looks.
type Pen struct {
	Fg, Bg    Colour
	Bold      bool
	Underline bool
	Reverse   bool // swaps Fg and Bg
}

// On returns how p looks on a backdrop, which supplies the colours that p leaves out.
func (p Pen) On(backdrop Pen) Pen {
	if p.Fg.Form == OwnColour {
		p.Fg = backdrop.Fg
	}
	if p.Bg.Form == OwnColour {
		p.Bg = backdrop.Bg
	}
	return p
}

// Style stands for a Pen, in the two bytes that a cell has for it. Its zero value
// is the terminal's own look.
type Style uint16

// Normal is the style of the zero Pen.
const Normal Style = 0

// styleTable numbers the pens. It only grows, so reading it takes no lock.
type styleTable struct {
	pens atomic.Pointer[[]Pen]

	mu      sync.Mutex
	numbers map[Pen]Style
}

var styles = newStyleTable()

func newStyleTable() *styleTable {
	table := &styleTable{numbers: map[Pen]Style{{}: Normal}}
	table.pens.Store(&[]Pen{{}})
	return table
}

// Style returns the style of p, which is always the same. Styles are never
// forgotten, so they are made for themes, and never from what a player sends.
func (p Pen) Style() Style {
	styles.mu.Lock()
	defer styles.mu.Unlock()
	if style, known := styles.numbers[p]; known {
		return style
	}

	pens := append(*styles.pens.Load(), p)
	if len(pens) > math.MaxUint16 {
		panic("frame: too many styles")
	}
	style := Style(len(pens) - 1)
	styles.numbers[p] = style
	styles.pens.Store(&pens)
	return style
}

// Pen returns how the style looks.
func (s Style) Pen() Pen { return (*styles.pens.Load())[s] }
