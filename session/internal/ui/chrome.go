package ui

import (
	"slices"

	"play.example/warren/internal/frame"
)

// Chrome draws the header and the footer of one visit's pages, when they change. The zero value is ready.
type Chrome struct {
	header frame.Memo[headerFacts]
	footer frame.Memo[footerFacts]

	keys      []Key // of the last footer
	keysStamp frame.Stamp
}

type headerFacts struct {
	theme         *Theme
	title, corner string
	tone          frame.Style
	button        Button
	width         int
}

type footerFacts struct {
	theme *Theme
	keys  frame.Stamp
	width int
}

// DrawHeader draws the title and the corner, cutting the one that matters less.
func (c *Chrome) DrawHeader(p *Page, theme *Theme) {
	facts := headerFacts{
		theme: theme, title: p.Title, corner: p.Corner, tone: p.Tone, button: p.Button, width: p.sheet.Size().X,
	}
	p.window.Rows(0, 1).Band(c.header.Stamp(facts), func() { p.paintHeader(theme) })
}

func (p Page) paintHeader(theme *Theme) {
	bar, barAccent := theme.Bar, theme.BarAccent
	if p.window.IsTypeset() {
		bar, barAccent = Bold, theme.Accent
		p.Button = Button{} // Its key has a real button.
	}

	width := p.sheet.Size().X - p.Button.Width()
	style := p.Tone
	cornerStyle := p.Tone
	cornerRoom := max(width/3, width-4-frame.Width(p.Title))
	if p.Tone == frame.Normal {
		// The corner may hold the clock, so the title is cut first. A title with a tone says who won, and is not.
		style = bar
		cornerStyle = barAccent
		cornerRoom = max(cornerRoom, width-10)
	}
	cornerWidth := min(frame.Width(p.Corner), cornerRoom)

	p.window.Rows(0, 1).Fill(style)
	line := p.sheet.Line(0)
	line.Pad(1, style)
	if p.Button.Label != "" {
		line.Put(p.Button.Label, theme.You)
		line.Pad(1, style)
		line.Since(0).OnClick(Presses(p.Button.Key))
	}
	line.Fit(p.Title, width-3-cornerWidth, style)
	line.Pad(1, style)
	cornerX := line.X
	line.Fit(p.Corner, cornerWidth, cornerStyle)
	line.Since(cornerX).Mark(frame.FromRight)
}

// OfferButtons offers the keys to a display that has buttons.
func (p Page) OfferButtons(keys []Key) {
	for _, key := range keys {
		key.addButtons(p.window)
	}
}

// keyGap parts the keys of the footer.
const keyGap = 2

// DrawFooter draws as many keys as fit. The first and the last two always stay,
// and the others go from the right.
func (c *Chrome) DrawFooter(p *Page, theme *Theme, keys []Key) {
	if !slices.Equal(keys, c.keys) {
		c.keys = append(c.keys[:0], keys...)
		c.keysStamp = frame.NewStamp()
	}
	stamp := c.footer.Stamp(footerFacts{theme: theme, keys: c.keysStamp, width: p.sheet.Size().X})
	if slices.ContainsFunc(keys, func(key Key) bool { return key.Copies != "" }) {
		stamp = 0 // A page must be told where such a key is.
	}
	p.window.Below(p.window.Size().Y-1).Band(stamp, func() { p.paintFooter(theme, keys) })
}

func (p Page) paintFooter(theme *Theme, keys []Key) {
	size := p.sheet.Size()
	lastTwo := max(0, len(keys)-2)
	kept := lastTwo
	for kept > 1 && keysWidth(keys[:kept])+keysWidth(keys[lastTwo:])-keyGap > size.X-2 {
		kept--
	}

	line := p.sheet.Line(size.Y - 1)
	line.X = 1
	for i, key := range keys {
		if i < kept || i >= lastTwo {
			from := line.X
			line.Put(key.Name, theme.Accent)
			line.X++
			line.Put(key.Does, theme.Dim)
			key.takeClicks(line.Since(from))
			line.X += keyGap
		}
	}
}

func keysWidth(keys []Key) int {
	width := 0
	for _, key := range keys {
		width += len(key.Name) + 1 + len(key.Does) + keyGap
	}
	return width
}
