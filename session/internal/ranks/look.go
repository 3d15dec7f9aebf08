package ranks

import (
	"image"
	"time"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/ui"
)

// medals is how many ranks stand out.
const medals = 3

// inks has gold, silver and bronze, in that order.
type inks struct {
	medalFill [medals]frame.Style
	gap       frame.Style
}

var inksOf = ui.PerTheme(func(theme *ui.Theme) *inks {
	c := theme.Colours
	made := &inks{gap: ui.Ink(c.Blue)}
	for i := range medals {
		made.medalFill[i] = c.Medals[i].Style()
	}
	return made
})

// bodySize is larger than that of a screen of text, since tables and charts gain from room.
func bodySize(display *ui.Display) image.Point {
	const mostWidth, mostHeight = 110, 40
	available := display.BodySize()
	return image.Pt(min(available.X-2, mostWidth), min(available.Y, mostHeight))
}

// chooseOrOpen is what a click on a row does: the first chooses it, and the second opens it.
func chooseOrOpen(item int, chosen bool) frame.Action {
	if chosen {
		return ui.Chooses(item, "enter")
	}
	return ui.Chooses(item, "")
}

// drawButton draws what Enter does in the middle of a row.
func drawButton(row frame.Area, does string, theme *ui.Theme) {
	label := "  Enter: " + does + "  "
	line := row.Line(0)
	line.X = (line.Left() - len(label)) / 2
	from := line.X
	line.Put(label, theme.Won)
	line.Since(from).OnClick(ui.Presses("enter"))
}

// when changes only at midnight, so a screen at rest needs no redrawing.
func when(today scores.Day, began time.Time) string {
	if day := scores.DayOf(began); day != today {
		return day.String()
	}
	return began.UTC().Format("15:04 UTC")
}
