package ranks

import (
	"image"
	"strconv"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/rivalry"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// rivalList is the page of a profile that has those whom its player has met most.
type rivalList struct {
	visit.Visit

	at int
}

func (l *rivalList) outline(rivals []rivalry.Rival, others tabs) visit.Outline {
	l.at = min(l.at, len(rivals)-1)
	open := func() { l.Screens.Push(NewProfile(l.Visit, rivals[l.at].Player)) }
	return visit.Outline{
		About: "Won and lost against the people met most, in races and against their ghosts. " +
			"Only the first try at a ghost counts, and giving it up is a loss.",
		Move: func(in ui.Input) { l.at = in.MoveThroughPages(l.at, len(rivals), len(rivals)) },
		Keys: ui.Bindings{ui.Key{Name: "enter", Does: "profile"}.Runs(open), others.key, {Key: ui.ChooseKey}},
		Draw: others.above(l.Display, func(body frame.Area) { l.draw(body, rivals) }),
	}
}

// draw puts a bar under each rival, if there is room. It is filled by the share that was won.
func (l *rivalList) draw(body frame.Area, rivals []rivalry.Rival) {
	const headingRows, rowsWithBar, mostWidth = 2, 3, 50
	theme := l.Display.Theme
	size := image.Pt(min(body.Size().X, mostWidth), body.Size().Y)
	area := body.Part((body.Size().X-size.X)/2, 0, size.X, size.Y)
	columns := []ui.Column{{Heading: "won", Width: 6}, {Heading: "lost", Width: 6}}
	table := ui.Table{Title: ui.Text{Words: "met most"}, Indent: margin, Columns: columns}.Filling(size.X - margin)
	table.DrawHeading(area.Rows(1, 1), theme)

	step := 1
	if size.Y >= headingRows+rowsWithBar*len(rivals) {
		step = rowsWithBar
	}
	for i, rival := range rivals {
		rows := area.Rows(headingRows+i*step, step)
		rows.OnClick(chooseOrOpen(i, i == l.at))
		figures := []ui.Text{{Words: strconv.Itoa(rival.Won)}, {Words: strconv.Itoa(rival.Lost)}}
		table.DrawRow(rows, rival.Player.Name().String(), figures, theme.BeginRow(rows.Rows(0, 1), i == l.at).Main)

		bar := rows.Line(1)
		bar.X = margin
		width := bar.Left() - margin
		won := width * rival.Won / rival.Met()
		bar.Repeat(theme.Glyphs.Thick, won, theme.Good)
		bar.Repeat(theme.Glyphs.Thin, width-won, theme.Bad)
	}
	area.PlaceCursor(0, headingRows+l.at*step)
}
