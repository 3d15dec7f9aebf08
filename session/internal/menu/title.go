package menu

import (
	"image"
	"strings"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/venue"
	"play.example/warren/session/internal/ui"
)

const (
	// logoDots is how many dots wide Warren's own logo is.
	logoDots        = 32
	smallLogoHeight = ui.RabbitHeight + 1

	// These keep a host's name about as large as Warren's own logo.
	mostHeadlineWidth = 140
	mostHeadlineRows  = 11
)

// title is the server's name above the list, in one of its forms.
type title struct {
	size image.Point // a width of 0 suits any body
	draw func(frame.Area)
}

// masthead finds the form of the title that a window has room for.
type masthead struct {
	display *ui.Display
	venue   *venue.Venue
	motto   string
	// isHostsOwn is set if the host has given the menu a name or a welcome.
	isHostsOwn bool
}

// fitTitle returns the largest title that takes no more than the given rows.
func (m masthead) fitTitle(rows int) title {
	if logo, fits := m.fitLogo(rows); fits {
		return logo
	}
	if headline, fits := m.fitHeadline(rows); fits {
		return headline
	}

	name := m.venue.Name()
	if rows >= smallLogoHeight && ui.RabbitWidth+1+frame.Width(name) <= listWidth(m.display) {
		return title{size: image.Pt(0, smallLogoHeight), draw: m.drawSmallLogo}
	}
	if rows >= 1 && m.isHostsOwn {
		draw := func(area frame.Area) { area.Centre(0, name, m.display.Theme.Accent) }
		return title{size: image.Pt(0, 1), draw: draw}
	}
	return title{draw: func(frame.Area) {}}
}

// fitLogo returns Warren's own logo, which is only for a server of that name.
func (m masthead) fitLogo(rows int) (title, bool) {
	if m.venue.IsNamed() || m.display.Abilities.Touch {
		return title{}, false
	}

	const doubleFrom = 36 // the height of a window
	dots := []image.Point{image.Pt(4, 2), image.Pt(2, 1)}
	if m.display.Window.Y < doubleFrom {
		dots = dots[1:]
	}
	for _, dot := range dots {
		size := image.Pt(logoDots*dot.X+ui.RabbitWidth+1, 2+(ui.BannerHeight+1)*dot.Y)
		if size.X <= m.display.Window.X && size.Y <= rows {
			return title{size: size, draw: func(area frame.Area) { m.drawLogo(area, dot) }}, true
		}
	}
	return title{}, false
}

func (m masthead) drawLogo(area frame.Area, dot image.Point) {
	bottom := 1 + ui.BannerHeight*dot.Y
	m.display.Theme.DrawBanner(area.Below(1), "WARREN", dot, 0)
	drawRabbit(area, image.Pt(logoDots*dot.X, bottom-ui.RabbitHeight))
	m.drawBurrow(area.Rows(bottom+1, 1))
}

// fitHeadline returns the name in large type, with the rabbit beside it and the burrow under it.
func (m masthead) fitHeadline(rows int) (title, bool) {
	if !m.isHostsOwn || m.display.Abilities.Touch {
		return title{}, false
	}

	const margins = 2 // a row above the name, and the burrow
	theme := m.display.Theme
	width := m.display.TextWidth()
	if m.display.Window.X > mostHeadlineWidth {
		width = mostHeadlineWidth
	}
	space := image.Pt(width-ui.RabbitWidth-1, min(rows-margins, mostHeadlineRows))
	headline := theme.FitHeadline(m.venue.Name(), space)
	withRabbit := headline.IsLarge()
	if !withRabbit {
		space.X = width
		headline = theme.FitHeadline(m.venue.Name(), space)
	}
	if !headline.IsLarge() {
		return title{}, false
	}

	bottom := 1 + headline.Rows
	height := min(rows, bottom+2) // with a gap above the burrow, if there is room
	draw := func(area frame.Area) {
		headline.Draw(area.Part(0, 1, space.X, headline.Rows), theme.LargeGold)
		if withRabbit {
			drawRabbit(area, image.Pt(space.X+1, bottom-ui.RabbitHeight))
		}
		m.drawBurrow(area.Rows(height-1, 1))
	}
	return title{size: image.Pt(width, height), draw: draw}, true
}

func (m masthead) drawSmallLogo(area frame.Area) {
	name := m.venue.Name()
	if !m.venue.IsNamed() && !area.IsTypeset() {
		name = strings.Join(strings.Split(strings.ToUpper(name), ""), " ")
	}

	drawRabbit(area, image.Point{})
	area.Write(ui.RabbitWidth+1, 1, name, m.display.Theme.Accent)
	area.Write(ui.RabbitWidth+1, 2, m.motto, frame.Normal)
}

func drawRabbit(area frame.Area, at image.Point) {
	ui.DrawLines(area.Part(at.X, at.Y, ui.RabbitWidth, ui.RabbitHeight), ui.Rabbit(ui.Curious))
}

// drawBurrow underlines the title with a race in small: a trail, and the player at its end.
func (m masthead) drawBurrow(row frame.Area) {
	theme := m.display.Theme
	label := " " + m.motto + " "
	trail := min(14, (row.Size().X-len(label))/2-2)

	line := row.Line(0)
	line.Repeat(theme.Glyphs.Thick, trail, theme.LineOf(ui.Marker{}))
	line.Repeat(theme.Glyphs.Diamond, 1, theme.LineOf(ui.Marker{}))
	line.Repeat(theme.Glyphs.Thin, line.Left(), theme.Rule)
	row.Centre(0, label, theme.Dim)
}
