package ui

import (
	"fmt"
	"strings"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/words"
)

// Podium has the steps of the first three ranks, the winner's first.
type Podium [3]Step

// Step is one rank of a Podium. Those who tie share it, and one that nobody holds is faint.
type Step struct {
	Holders []Medallist
	Figure  string // such as a time
	Click   frame.Action
}

// Medallist is someone who stands on a Step.
type Medallist struct {
	Name string
	Chip frame.Cell // zero for none
}

const (
	// rabbitFrom is the height of podium from which the mascot stands over the winner.
	rabbitFrom = 11
	// smallNumeralRows is the height of large type that is drawn in half blocks.
	smallNumeralRows = (BannerHeight + 1) / 2
)

type medalInks struct{ text, fill [len(Podium{})]frame.Style }

var medalInksOf = PerTheme(func(t *Theme) *medalInks {
	inks := &medalInks{}
	for i, colour := range []frame.Colour{t.Colours.Gold, t.Colours.Dim, t.Colours.Orange} {
		inks.text[i] = boldInk(colour)
		inks.fill[i] = t.Colours.Medals[i].Style()
	}
	return inks
})

// RankStyle returns gold, silver or bronze for the text of the first three ranks, and Dim for the others.
func (t *Theme) RankStyle(rank int) frame.Style {
	if rank <= len(Podium{}) {
		return medalInksOf(t).text[rank-1]
	}
	return t.Dim
}

// DrawPodium draws three steps that grow with the area, with the winner's in the middle. It needs four rows.
func (t *Theme) DrawPodium(area frame.Area, podium Podium) {
	size := area.Size()
	if size.Y == 0 {
		return
	}
	width := min(size.X/len(podium), max(20, size.X/4, 2*size.Y))
	left := (size.X - len(podium)*width + 1) / 2

	headroom := Clamp(len(podium[0].Holders), 1, max(1, size.Y/3))
	hasRabbit := size.Y >= rabbitFrom && len(podium[0].Holders) == 1
	if hasRabbit {
		headroom += len(Rabbit(Joyful))
	}
	drop := max(1, (size.Y-headroom+3)/5)
	lowest := size.Y - headroom - 2*drop

	for column, i := range [...]int{1, 0, 2} {
		step := podium[i]
		top := headroom + i*drop
		place := area.Part(left+column*width, 0, width-1, size.Y)
		if i == 0 && hasRabbit {
			for y, line := range Rabbit(Joyful) {
				place.Centre(y, line.Words, t.Accent)
			}
		}
		t.drawHolders(place.Rows(0, top), step.Holders, t.RankStyle(i+1))
		t.drawStep(place.Below(top), step, i+1, lowest)
		if step.Click != (frame.Action{}) {
			place.Below(top - 1).OnClick(step.Click)
		}
	}
}

// drawHolders stacks names on the bottom of the area. Those that have no row share the last.
func (t *Theme) drawHolders(area frame.Area, holders []Medallist, style frame.Style) {
	size := area.Size()
	rows := min(len(holders), size.Y)
	for i, holder := range holders[:rows] {
		if rest := holders[i:]; i == rows-1 && len(rest) > 1 {
			holder = together(rest, size.X)
		}

		chipWidth := 0
		if holder.Chip != (frame.Cell{}) {
			chipWidth = 2
		}
		line := area.Line(size.Y - rows + i)
		line.X = max(0, size.X-chipWidth-frame.Width(holder.Name)) / 2
		if chipWidth > 0 {
			line.Repeat(holder.Chip.Glyph, 1, holder.Chip.Style)
			line.X++
		}
		line.Clip(holder.Name, line.Left(), style)
	}
}

// together names several holders in one row or, if that is too narrow, counts them.
func together(holders []Medallist, width int) Medallist {
	names := make([]string, len(holders))
	for i, holder := range holders {
		names[i] = holder.Name
	}
	if all := strings.Join(names, ", "); frame.Width(all) <= width {
		return Medallist{Name: all}
	}
	others := fmt.Sprintf(" +%d", len(holders)-1)
	return Medallist{Name: Text{Words: names[0]}.Clipped(max(1, width-len(others))).Words + others}
}

// drawStep sizes its numeral by the height of the lowest step, so that all three match.
func (t *Theme) drawStep(block frame.Area, step Step, rank, lowest int) {
	style := medalInksOf(t).fill[rank-1]
	if len(step.Holders) == 0 {
		style = t.Bar
	}
	block.Fill(style)

	numeral := bannerLetters[rune('0'+rank)]
	switch height := block.Size().Y; {
	case lowest >= BannerHeight+3:
		scale := (lowest - 3) / BannerHeight
		cutOutNumeral(block.Below(1), numeral, scale)
		block.Centre(BannerHeight*scale+2, step.Figure, style)
	case lowest > smallNumeralRows && t.Glyphs.Unicode:
		drawSmallNumeral(block, numeral, style)
		block.Centre(smallNumeralRows, step.Figure, style)
	case height == 1:
		block.Centre(0, words.Ordinal(rank)+" "+step.Figure, style)
	default:
		top := (height - 1) / 3
		block.Centre(top, words.Ordinal(rank), style)
		block.Centre(top+1, step.Figure, style)
	}
}

// cutOutNumeral lets the backdrop show through a step, in dots that are scale rows high.
func cutOutNumeral(block frame.Area, numeral [BannerHeight]string, scale int) {
	dotWidth := 2 * scale
	left := (block.Size().X - len(numeral[0])*dotWidth) / 2
	for y, row := range numeral {
		for x, mark := range row {
			if mark != ' ' {
				block.Part(left+x*dotWidth, y*scale, dotWidth, scale).Fill(frame.Normal)
			}
		}
	}
}

// drawSmallNumeral has two dots to a cell, and leaves the top half of its first row free.
func drawSmallNumeral(block frame.Area, numeral [BannerHeight]string, style frame.Style) {
	left := (block.Size().X - len(numeral[0])) / 2
	for y := range smallNumeralRows {
		for x := range len(numeral[0]) {
			upper := y > 0 && numeral[2*y-1][x] != ' '
			lower := numeral[2*y][x] != ' '
			cell := frame.Cell{Glyph: ' ', Style: style}
			switch {
			case upper && lower:
				cell.Glyph = '█'
			case upper:
				cell.Glyph = '▀'
			case lower:
				cell.Glyph = '▄'
			}
			block.Set(left+x, y, cell)
		}
	}
}
