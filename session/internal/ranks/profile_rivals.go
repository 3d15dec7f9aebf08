package ranks

import (
	"image"
	"strconv"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/rivalry"
	"play.example/warren/session/internal/ui"
)

// rivalList is the page of a profile that has those whom its player has met most.
type rivalList struct {
	rivals []rivalry.Rival
	at     int
}

func (l *rivalList) refresh(rivals []rivalry.Rival) {
	l.rivals = rivals
	l.at = ui.Clamp(l.at, 0, len(rivals)-1)
}

// update reports whether the chosen rival's profile is to be opened.
func (l *rivalList) update(in ui.Input) (opens bool) {
	if item, ok := in.Chosen(); ok {
		l.at = item
	}
	l.at = ui.Clamp(l.at+in.RowsMoved(len(l.rivals)), 0, len(l.rivals)-1)
	return in.Key == "enter"
}

// draw puts a bar under each rival, if there is room.
func (l *rivalList) draw(page frame.Area, theme *ui.Theme) {
	const headingRows, rowsWithBar, mostWidth = 2, 3, 50
	size := image.Pt(min(page.Size().X, mostWidth), page.Size().Y)
	area := page.Part((page.Size().X-size.X)/2, 0, size.X, size.Y)
	drawTallyRow(area.Rows(1, 1), "met most", "won", "lost", theme.Dim)

	step := 1
	if size.Y >= headingRows+rowsWithBar*len(l.rivals) {
		step = rowsWithBar
	}
	for i, rival := range l.rivals {
		rows := area.Rows(headingRows+i*step, step)
		rows.OnClick(chooseOrOpen(i, i == l.at))
		style := frame.Normal
		if i == l.at {
			style = theme.Selected
			theme.DrawChosen(rows.Rows(0, 1))
			rows.PlaceCursor(0, 0)
		}
		drawTallyRow(rows, rival.Player.Name().String(), strconv.Itoa(rival.Won), strconv.Itoa(rival.Lost), style)
		if step == rowsWithBar {
			drawTallyBar(rows.Line(1), rival.Tally, theme)
		}
	}
}

const tallyMargin = 2

func drawTallyRow(row frame.Area, name, won, lost string, style frame.Style) {
	const figureWidth = 6
	line := row.Line(0)
	line.X = tallyMargin
	line.Fit(name, line.Left()-2*figureWidth-tallyMargin, style)
	line.Right(won, figureWidth, style)
	line.Right(lost, figureWidth, style)
}

// drawTallyBar fills the share of a line that was won.
func drawTallyBar(line frame.Line, tally rivalry.Tally, theme *ui.Theme) {
	line.X = tallyMargin
	width := line.Left() - tallyMargin
	won := width * tally.Won / tally.Met()
	line.Repeat(theme.Glyphs.Thick, won, theme.Good)
	line.Repeat(theme.Glyphs.Thin, width-won, theme.Bad)
}
