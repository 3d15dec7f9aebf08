package menu

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

const (
	listWidth  = 60 // where there is room
	labelWidth = 13
	valueWidth = 17

	// titleDots is how many dots wide the title is in large type.
	titleDots = 32
	// A small logo needs a body this high.
	smallLogoFrom   = 17
	smallLogoHeight = 4

	// lobbyLines part the items from the rooms: an empty one, and the count of those online.
	lobbyLines = 2
)

func (m *menu) Draw(window frame.Area) ui.Page {
	size := image.Pt(min(listWidth, m.display.TextWidth()), m.display.TextHeight())
	width := size.X
	dot := m.logoDot()
	large := dot != image.Point{}
	if large {
		size.X = logoWidth(dot)
	}
	page := ui.NewPage(window, size, 0)
	page.Title = "Warren"
	page.Corner = m.player.Name.String()
	page.Status = m.guestNote()

	top := 0
	switch {
	case large:
		top = m.drawLogo(page.Body, dot)
	case size.Y >= smallLogoFrom:
		ui.DrawLines(page.Body, ui.Rabbit(ui.Curious))
		page.Body.Write(ui.RabbitWidth+1, 1, "W A R R E N", m.display.Theme.Accent)
		page.Body.Write(ui.RabbitWidth+1, 2, "race your friends over ssh", frame.Normal)
		top = smallLogoHeight
	}
	m.drawList(page.Body.Part((size.X-width)/2, top, width, size.Y-top))
	return page
}

func logoWidth(dot image.Point) int { return titleDots*dot.X + ui.RabbitWidth + 1 }

// logoDot returns the size of a dot of the largest title that fits, or zero if none does.
func (m *menu) logoDot() image.Point {
	window := m.display.Window
	switch double, single := image.Pt(4, 2), image.Pt(2, 1); {
	case window.X >= logoWidth(double) && window.Y >= 36:
		return double
	case window.X >= logoWidth(single) && window.Y >= ui.StandardHeight:
		return single
	}
	return image.Point{}
}

// drawLogo returns the rows that it took.
func (m *menu) drawLogo(area frame.Area, dot image.Point) int {
	bottom := 1 + ui.BannerHeight*dot.Y
	m.display.Theme.DrawBanner(area.Below(1), "WARREN", dot, 0)
	ui.DrawLines(area.Part(titleDots*dot.X, bottom-3, ui.RabbitWidth, 3), ui.Rabbit(ui.Curious))
	m.drawBurrow(area.Rows(bottom+1, 1))
	return bottom + 1 + dot.Y
}

// drawBurrow underlines the logo with a race in small: a trail, and the player at its end.
func (m *menu) drawBurrow(row frame.Area) {
	const motto = " race your friends over ssh "
	theme := m.display.Theme
	line := row.Line(0)
	line.Repeat(theme.Glyphs.Thick, 14, theme.LineOf(ui.Marker{}))
	line.Repeat(theme.Glyphs.Diamond, 1, theme.LineOf(ui.Marker{}))
	line.Repeat(theme.Glyphs.Thin, line.Left(), theme.Rule)
	row.Centre(0, motto, theme.Dim)
}

func (m *menu) guestNote() ui.Text {
	if !m.player.Identity.Guest() {
		return ui.Text{}
	}
	note := "You are a guest. With an SSH key you also get a rating and a daily rank."
	if len(note) > m.display.TextWidth() {
		note = "Guest: an SSH key earns you a rating."
	}
	return ui.Text{Words: note, Style: m.display.Theme.Dim}
}

// drawList draws only the lines that show, however many rooms there are.
func (m *menu) drawList(list frame.Area) {
	firstRoom := len(m.items) + lobbyLines
	lines := firstRoom + len(m.rooms)
	focus := m.at
	if m.onRoom() {
		focus += lobbyLines
	}
	height := list.Size().Y
	first := ui.FirstShown(lines, focus-2, height) // a little low, so that the first items stay in view

	for line := first; line < min(lines, first+height); line++ {
		row := list.Rows(line-first, 1)
		switch {
		case line < len(m.items):
			m.drawItem(row, line)
		case line == firstRoom-1:
			row.Write(2, 0, m.lobbyNote(row.Size().X), m.display.Theme.Dim)
		case line >= firstRoom:
			m.drawRoom(row, m.rooms[line-firstRoom], line == focus)
			row.OnClick(ui.Chooses(line-lobbyLines, "enter"))
		}
	}
	list.PlaceCursor(0, focus-first)
}

func (m *menu) lobbyNote(width int) string {
	online := strconv.Itoa(m.online)
	if !m.onlineExact {
		online += "+"
	}
	note := online + " online, " + ui.Count(len(m.rooms), "open room")
	if len(m.rooms) == 0 && width == listWidth {
		note += ": start a quick match to open one"
	}
	return note
}

// value returns what left and right have chosen.
func (it item) value() string {
	switch {
	case it.verb == command.Solo:
		_, settings, _ := strings.Cut(it.rules.Category().String(), "/")
		return settings
	case it.rules != nil:
		return string(it.rules.Game().Info().Name)
	}
	return ""
}

func (m *menu) drawItem(row frame.Area, i int) {
	theme := m.display.Theme
	it := m.items[i]
	value := "  " + it.value()
	numberStyle := theme.Accent
	style := frame.Normal
	pitchStyle := theme.Dim
	if i == m.at {
		numberStyle = theme.Selected
		style = theme.Selected
		pitchStyle = theme.SelectedDim
		theme.DrawChosen(row)
	}
	if i == m.at && it.rules != nil {
		value = "< " + ui.Text{Words: it.value()}.Clipped(valueWidth-4).Words + " >"
	}

	line := row.Line(0)
	line.X = 2
	line.Fit(shortcut(i), 2, numberStyle)
	line.Fit(it.label, labelWidth, style)
	valueX := line.X
	line.Fit(value, valueWidth, style)

	row.OnClick(ui.Chooses(i, "enter"))
	if it.rules != nil {
		row.Part(valueX, 0, len(it.value())+len("<  >"), 1).OnClick(ui.Chooses(i, "right"))
		row.Part(valueX, 0, len("< "), 1).OnClick(ui.Chooses(i, "left"))
	}
	if row.Size().X == listWidth {
		line.X++
		line.Put(it.pitch, pitchStyle)
	}
}

func (m *menu) drawRoom(row frame.Area, listing room.Listing, selected bool) {
	style := frame.Normal
	if selected {
		style = m.display.Theme.Selected
		m.display.Theme.DrawChosen(row)
	}
	state := "waiting"
	if listing.Running {
		state = "racing"
	}

	width := row.Size().X
	line := row.Line(0)
	line.X = 2
	line.Fit(listing.Host.String(), min(17, width/4), style)
	line.X++
	line.Fit(listing.Category.String(), min(22, width-30), style)
	line.Put(fmt.Sprintf(" %2d/%d %s", listing.Racers, listing.Seats, state), style)
}
