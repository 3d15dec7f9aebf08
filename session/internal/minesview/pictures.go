package minesview

import (
	"image"

	"play.example/warren/internal/frame"
)

// pictureSize is the dots along each side of a picture. A dot is half a character, and so is square.
const pictureSize = 5

// picture is a face drawn large.
type picture [pictureSize]string

var pictures = map[frame.Glyph]*picture{
	'1':       {"  #  ", " ##  ", "  #  ", "  #  ", " ### "},
	'2':       {" ### ", "   # ", " ### ", " #   ", " ### "},
	'3':       {" ### ", "   # ", "  ## ", "   # ", " ### "},
	'4':       {" # # ", " # # ", " ### ", "   # ", "   # "},
	'5':       {" ### ", " #   ", " ### ", "   # ", " ### "},
	'6':       {" ### ", " #   ", " ### ", " # # ", " ### "},
	'7':       {" ### ", "   # ", "   # ", "  #  ", "  #  "},
	'8':       {" ### ", " # # ", " ### ", " # # ", " ### "},
	'⚑':       {"###  ", "#####", "###  ", "#    ", "#    "},
	'●':       {" ### ", "# ###", "#####", "#####", " ### "},
	blownSign: {"# # #", " ### ", "## ##", " ### ", "# # #"},
	wrongFlag: {"#   #", " # # ", "  #  ", " # # ", "#   #"},
	safeSign:  {" ####", "#    ", " ### ", "    #", "#### "},
	guessSign: {" ### ", "   # ", "  ## ", "     ", "  #  "},
}

// pictureOf returns nil if a face is to be drawn as one character.
func (p *painter) pictureOf(face frame.Glyph, tile image.Rectangle) *picture {
	if !p.theme.Glyphs.Unicode || tile.Dx() <= pictureSize {
		return nil
	}
	return pictures[face]
}

func (pic *picture) hasDot(x, y int) bool { return 0 <= y && y < pictureSize && pic[y][x] == '#' }

// draw centres the picture on a tile, which with its side is as many dots high as it is wide.
func (pic *picture) draw(board frame.Area, tile image.Rectangle, style frame.Style) {
	margin := (tile.Dx() - pictureSize) / 2
	for row := range tile.Dy() {
		for x := range pictureSize {
			upper := pic.hasDot(x, 2*row-margin)
			lower := pic.hasDot(x, 2*row+1-margin)
			board.Set(tile.Min.X+margin+x, tile.Min.Y+row, frame.Cell{Glyph: halfBlocks(upper, lower), Style: style})
		}
	}
}

func halfBlocks(upper, lower bool) frame.Glyph {
	switch {
	case upper && lower:
		return '█'
	case upper:
		return '▀'
	case lower:
		return '▄'
	}
	return ' '
}
