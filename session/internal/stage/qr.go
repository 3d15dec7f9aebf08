package stage

import (
	"image"

	"image/color"

	"github.com/boombuler/barcode/qr"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// quietZone is the light margin that a scanner needs on each side, in modules, which are a code's squares.
const quietZone = 4

// qrCode is a link as a picture to scan.
type qrCode struct {
	link    string
	modules image.Image // nil if there is no link, or it is too long for any code
}

// newQRCode uses the least error correction, since a screen has no stains and has few rows.
func newQRCode(link string) qrCode {
	if link == "" {
		return qrCode{}
	}
	modules, err := qr.Encode(link, qr.L, qr.Auto)
	if err != nil {
		return qrCode{link: link}
	}
	return qrCode{link: link, modules: modules}
}

// isDark takes a point that counts from the corner of the quiet zone.
func (c qrCode) isDark(x, y int) bool {
	at := image.Pt(x-quietZone, y-quietZone)
	return at.In(c.modules.Bounds()) && color.GrayModel.Convert(c.modules.At(at.X, at.Y)) == color.Gray{}
}

// size returns the cells that the code takes at a scale. A cell is twice as tall as it is
// wide, so at a scale of 1 a module is half a cell or, without half blocks, two cells.
func (c qrCode) size(theme *ui.Theme, scale int) image.Point {
	side := scale * (c.modules.Bounds().Dx() + 2*quietZone)
	if theme.Glyphs.Unicode {
		return image.Pt(side, ui.DivideUp(side, 2))
	}
	return image.Pt(2*side, side)
}

// largestScale returns 0 if there is no code, or it does not fit in the space.
func (c qrCode) largestScale(theme *ui.Theme, space image.Point) int {
	if c.modules == nil {
		return 0
	}
	for scale := 0; ; scale++ {
		if next := c.size(theme, scale+1); next.X > space.X || next.Y > space.Y {
			return scale
		}
	}
}

// qrCells has a cell for whether its top half is dark, and whether its bottom half is.
type qrCells map[[2]bool]frame.Cell

var qrCellsOf = ui.PerTheme(func(t *ui.Theme) *qrCells {
	paper := t.Colours.Paper
	// A dark background closes the gaps that some fonts leave around a full block.
	dark := frame.Cell{Glyph: ' ', Style: ui.InkOn(paper.Ink, paper.Ink)}
	if t.Glyphs.Unicode {
		dark.Glyph = '█'
	}
	if t.Glyphs.Unicode && t.Colourless() {
		dark.Style = paper.Style()
	}

	// Many fonts' upper half block stops short of the cell's top, and that gap spoils a scan.
	darkTop := frame.Cell{Glyph: '▄', Style: ui.InkOn(paper.Colour, paper.Ink)}
	return &qrCells{
		{false, false}: {Glyph: ' ', Style: paper.Style()},
		{true, false}:  darkTop,
		{false, true}:  {Glyph: '▄', Style: paper.Style()},
		{true, true}:   dark,
	}
})

func (c qrCode) draw(area frame.Area, theme *ui.Theme, scale int) {
	cells := *qrCellsOf(theme)
	// Without colour, the cells take reverse video to be light. On a light terminal it is dark.
	swapped := theme.Colourless() && theme.LightTerminal
	size := c.size(theme, scale)
	for y := range size.Y {
		for x := range size.X {
			top := c.isDark(x/(2*scale), y/scale)
			bottom := top
			if theme.Glyphs.Unicode {
				top = c.isDark(x/scale, 2*y/scale)
				bottom = c.isDark(x/scale, (2*y+1)/scale)
			}
			area.Set(x, y, cells[[2]bool{top != swapped, bottom != swapped}])
		}
	}
}

// widthBeside returns the width that the largest code leaves of a size, and its scale. It takes half at most.
func (c qrCode) widthBeside(size image.Point, theme *ui.Theme) (width, scale int) {
	scale = c.largestScale(theme, image.Pt(size.X/2, size.Y))
	if scale == 0 {
		return size.X, 0
	}
	return size.X - c.size(theme, scale).X - columnGap, scale
}

// drawLarge fills the right of the area with the code, or the bottom of an upright one, and returns what is left.
func (c qrCode) drawLarge(area frame.Area, theme *ui.Theme) frame.Area {
	width, scale := c.widthBeside(area.Size(), theme)
	if scale == 0 {
		return c.drawBelow(area, theme)
	}

	rest, right := split(area, width)
	spareRows := area.Size().Y - c.size(theme, scale).Y
	c.draw(right.Below(spareRows/2), theme, scale)
	return rest
}

// drawBelow takes half of the area at most, and nothing if the code does not fit in that.
func (c qrCode) drawBelow(area frame.Area, theme *ui.Theme) frame.Area {
	size := area.Size()
	scale := c.largestScale(theme, image.Pt(size.X, size.Y/2))
	if scale == 0 {
		return area
	}

	code := c.size(theme, scale)
	above := size.Y - code.Y
	c.draw(area.Part((size.X-code.X)/2, above, code.X, code.Y), theme, scale)
	return area.Rows(0, above-1)
}

// drawInCorner puts a small code at the bottom right for latecomers to a cup, and returns
// the body to the left of it. It does so only if two lists still fit side by side there.
func (c qrCode) drawInCorner(body frame.Area, theme *ui.Theme, caption string) frame.Area {
	const margins = 8 // of the rest, and to the right of the code
	size := body.Size()
	space := image.Pt(size.X-bothFrom-columnGap-margins, size.Y-1)
	if c.largestScale(theme, space) == 0 {
		return body
	}

	code := c.size(theme, 1)
	corner := size.Sub(code).Sub(image.Pt(2, 0))
	body.Part(corner.X, corner.Y-1, code.X, 1).Centre(0, caption, theme.Dim)
	c.draw(body.Part(corner.X, corner.Y, code.X, code.Y), theme, 1)
	return body.Part(0, 0, corner.X, size.Y)
}
