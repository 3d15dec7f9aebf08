package raceview

import (
	"strconv"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// The widths of what every list of ranks has.
const (
	rankWidth = 3
	// headWidth is all that comes before a name: the rank, a mark or a space, and a chip.
	headWidth = rankWidth + 1 + ui.ChipWidth
	// figureWidth is for a time, a percentage or a word such as "gave up".
	figureWidth = 9
)

const (
	// dangerMark is for a racer who would go out of the knockout if the round ended now.
	dangerMark = '!'
	// outMark is for a racer who is out of it already.
	outMark = 'x'
)

// numerals are spelt once, because standings are drawn in every frame.
var numerals = func() (spelt [room.MaxRacers + 1]string) {
	for n := range spelt {
		spelt[n] = strconv.Itoa(n)
	}
	return spelt
}()

// numeral spells a number, which in a cup that many have passed through can be above MaxRacers.
func numeral(n int) string {
	if n < len(numerals) {
		return numerals[n]
	}
	return strconv.Itoa(n)
}

// entry is a racer with their rank, in a round or in a cup.
type entry struct {
	theme  *ui.Theme
	member *room.Member
	marker ui.Marker
	rank   int        // 0 for none
	mark   frame.Cell // after the rank; zero for none
	// saysYou puts that word in place of the viewer's name.
	saysYou bool
	// hasNoChip is for someone who may not be in the room, and so has no letter.
	hasNoChip bool

	rankStyle, nameStyle frame.Style
}

func (r *Round) entry(index int) entry {
	return entry{
		theme:     r.theme(),
		member:    r.racer(index).Member,
		marker:    r.marker(index),
		rank:      r.view.Round.RankAt(index),
		rankStyle: r.theme().Dim,
	}
}

// draw takes headWidth and then nameWidth columns.
func (e entry) draw(line *frame.Line, nameWidth int) {
	rank := "-"
	if e.rank > 0 {
		rank = numeral(e.rank)
	}
	line.Right(rank, rankWidth, e.rankStyle)
	drawMark(line, e.mark)
	e.drawLabel(line, nameWidth)
}

// drawLabel draws the chip, and the name in exactly nameWidth columns.
func (e entry) drawLabel(line *frame.Line, nameWidth int) {
	if e.saysYou && e.marker.IsViewer() {
		line.Repeat(e.theme.Glyphs.Badge, 1, e.theme.You)
		line.X++
		line.Fit(words.You, nameWidth, e.theme.Accent)
		return
	}
	if e.hasNoChip {
		line.X += ui.ChipWidth
	} else {
		e.theme.DrawChip(line, e.marker)
	}
	ui.DrawName(line, e.member, nameWidth, e.nameStyle)
}

// standOn puts the racer on the step of their rank, if that has one.
func (e entry) standOn(podium *ui.Podium, figure string) {
	if e.rank > len(podium) {
		return
	}
	step := &podium[e.rank-1]
	step.Holders = append(step.Holders, ui.Medallist{Name: words.Member(*e.member), Chip: e.theme.Chip(e.marker)})
	step.Figure = figure
}

// drawMark takes one column, even if there is no mark.
func drawMark(line *frame.Line, mark frame.Cell) {
	if mark == (frame.Cell{}) {
		line.X++
	} else {
		line.Repeat(mark.Glyph, 1, mark.Style)
	}
}

// stakesMark returns how a racer stands in a knockout, which is zero if they are safe.
func (r *Round) stakesMark(index int) frame.Cell {
	switch {
	case r.view.Round.InDanger(index):
		return frame.Cell{Glyph: dangerMark, Style: r.theme().Bad}
	case r.racer(index).Out && r.view.InKnockoutRound():
		return frame.Cell{Glyph: outMark, Style: r.theme().Dim}
	}
	return frame.Cell{}
}

// marksWidth returns the columns that the marks of a knockout add to a row.
func (r *Round) marksWidth() int {
	if r.view.InKnockoutRound() {
		return 2
	}
	return 0
}

// progress is a racer's meter and figure.
type progress struct {
	percent int
	figure  string
}

func (r *Round) progress(index int) progress {
	racer := r.racer(index)
	return progress{percent: racer.Status.Progress, figure: words.Standing(racer)}
}

// draw fills the rest of a line.
func (p progress) draw(line *frame.Line, of *entry) {
	width := line.Left() - figureWidth
	if of.member.Out {
		line.Fit("out", width, of.theme.Dim)
	} else {
		of.theme.DrawMeter(line, p.percent*width/100, width, of.marker)
	}
	line.Right(p.figure, figureWidth, frame.Normal)
}

// drawRankOfAll draws words such as "57th of 200".
func (r *Round) drawRankOfAll(line *frame.Line, index int) {
	line.Put(words.Ordinal(r.view.Round.RankAt(index)), r.theme().Accent)
	line.Put(" of ", r.theme().Dim)
	line.Put(numeral(r.Count()), r.theme().Dim)
}

// widestName returns the columns that the longest name needs.
func (r *Round) widestName() int {
	width := 0
	for index := range r.Count() {
		width = max(width, ui.NameWidth(r.racer(index).Member))
	}
	return width
}

// nameRoom is widestName for what is drawn after every key. A large round has too many names to measure.
func (r *Round) nameRoom() int {
	const inLargeRound = 14
	if r.view.Round.IsLarge() {
		return inLargeRound
	}
	return r.widestName()
}
