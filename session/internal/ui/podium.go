package ui

import (
	"strconv"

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
	// FullPodiumRows have room for the rabbit to stand over the winner.
	FullPodiumRows = RabbitHeight + roomySteps
	// roomySteps hold a name over three steps, each of which has its rank above its figure.
	roomySteps = 8
)

// RankStyle returns gold, silver or bronze for the text of the first three ranks, and Dim for the others.
func (t *Theme) RankStyle(rank int) frame.Style {
	if rank <= len(Podium{}) {
		return t.rankTexts[rank-1]
	}
	return t.Dim
}

// MedalStyle returns a solid gold, silver or bronze for the first three ranks, and Bar for the others.
func (t *Theme) MedalStyle(rank int) frame.Style {
	if rank <= len(Podium{}) {
		return t.medals[rank-1]
	}
	return t.Bar
}

// DrawPodium draws three steps that grow with the area, with the winner's in the middle. It needs four rows.
func (t *Theme) DrawPodium(area frame.Area, podium Podium) {
	size := area.Size()
	if size.Y == 0 {
		return
	}
	width := min(size.X/len(podium), max(20, size.X/4, 2*size.Y))
	left := (size.X - len(podium)*width + 1) / 2

	rabbit := Blank(RabbitHeight).If(len(podium[0].Holders) == 1)
	Fit(size.Y-roomySteps, rabbit)
	headroom := rabbit.Rows() + Clamp(len(podium[0].Holders), 1, size.Y/3)
	drop := max(1, (size.Y-headroom+3)/5)
	lowest := size.Y - headroom - 2*drop

	for position, i := range [...]int{1, 0, 2} {
		step := podium[i]
		top := headroom + i*drop
		column := area.Part(left+position*width, 0, width-1, size.Y)
		if i == 0 && rabbit.Rows() > 0 {
			DrawRabbit(column, Joyful, t.Accent)
		}
		t.drawHolders(column.Rows(0, top), step.Holders, t.RankStyle(i+1))
		t.drawStep(column.Below(top), step, i+1, lowest)
		if step.Click != (frame.Action{}) {
			column.Below(top - 1).OnClick(step.Click)
		}
	}
}

// drawHolders stacks names on the bottom of the area. Those that have no row share the last.
func (t *Theme) drawHolders(area frame.Area, holders []Medallist, style frame.Style) {
	size := area.Size()
	rows := min(len(holders), size.Y)
	for i, holder := range holders[:rows] {
		if rest := holders[i:]; i == rows-1 && len(rest) > 1 {
			holder = inOneRow(rest, size.X)
		}

		chipWidth := 0
		if holder.Chip != (frame.Cell{}) {
			chipWidth = ChipWidth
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

// inOneRow returns several holders as one, who has no chip.
func inOneRow(holders []Medallist, width int) Medallist {
	names := make([]string, len(holders))
	for i, holder := range holders {
		names[i] = holder.Name
	}
	return Medallist{Name: ListNames(names, width)}
}

// drawStep sizes its numeral by the height of the lowest step, so that all three match.
func (t *Theme) drawStep(block frame.Area, step Step, rank, lowest int) {
	style := t.MedalStyle(rank)
	if len(step.Holders) == 0 {
		style = t.Bar
	}
	block.Fill(style)

	numeral := Numeral(rank)
	switch height := block.Size().Y; {
	case lowest > FigureRows && block.IsTypeset():
		block.Rows(0, FigureRows).WriteLarge(strconv.Itoa(rank), style)
		block.Centre(FigureRows, step.Figure, style)
	case lowest >= BannerHeight+3:
		scale := (lowest - 3) / BannerHeight
		cutOutNumeral(block.Below(1), numeral, scale)
		block.Centre(BannerHeight*scale+2, step.Figure, style)
	case lowest > FigureRows && t.Glyphs.Unicode:
		numeral.DrawSmall(block.Rows(0, FigureRows), 1, style)
		block.Centre(FigureRows, step.Figure, style)
	case height == 1:
		block.Centre(0, words.Ordinal(rank)+" "+step.Figure, style)
	default:
		top := (height - 1) / 3
		block.Centre(top, words.Ordinal(rank), style)
		block.Centre(top+1, step.Figure, style)
	}
}

// cutOutNumeral lets the backdrop show through a step, in dots that are scale rows high.
func cutOutNumeral(block frame.Area, numeral Bitmap, scale int) {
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
