package menu

import (
	"fmt"
	"image"
	"strconv"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

const (
	// linesUnder the items are a gap, the lobby and the news.
	linesUnder = 3
	// leastItems show however low the window is.
	leastItems = 3
	// leastWelcomeLines show even if the list then has to scroll.
	leastWelcomeLines = 2
)

func (m *menu) draw(window frame.Area) ui.Page {
	covered := max(0, len(m.note.Wrap(m.Display.TextWidth()))-1) // rows of the body that the note takes

	listRows := m.list.rows() + linesUnder
	const titleAndGap = 2
	welcome := m.wrapWelcome(max(leastWelcomeLines, m.Display.BodySize().Y-listRows-titleAndGap))
	welcomeRows := 0
	if len(welcome) > 0 {
		welcomeRows = len(welcome) + 1
	}

	height := min(m.Display.BodySize().Y-covered, m.Display.TextHeight()+welcomeRows)
	head := masthead{
		display:    m.Display,
		venue:      m.Server.Venue,
		motto:      m.Player.Wording("race your friends over ssh", "race your friends"),
		isHostsOwn: m.Server.Venue.IsNamed() || len(m.welcome) > 0,
	}
	title := head.fitTitle(height - listRows - welcomeRows)
	listWidth := listWidth(m.Display)
	width := max(listWidth, title.size.X)

	page := ui.NewPage(window, image.Pt(width, height), covered)

	title.draw(page.Body)
	top := title.size.Y
	if !window.IsTypeset() && title.size.X > 0 && top+welcomeRows+listRows < height {
		top++ // there is room for a gap under a large title
	}
	column := page.Body.Part((width-listWidth)/2, top, listWidth, height-top)
	ui.DrawCentred(column, welcome)
	m.drawList(column.Below(welcomeRows))
	return page
}

// wrapWelcome returns at most that many rows of the welcome. If some are left out, the last ends in dots.
func (m *menu) wrapWelcome(most int) []ui.Text {
	var rows []ui.Text
	for _, line := range m.welcome {
		if line == "" {
			rows = append(rows, ui.Text{})
		}
		rows = append(rows, ui.Text{Words: line}.Wrap(listWidth(m.Display))...)
	}
	if len(rows) <= most {
		return rows
	}

	last := &rows[most-1]
	last.Words += " .."
	*last = last.Clipped(listWidth(m.Display))
	return rows[:most]
}

// drawList draws the items, and under them the lines that come and go. Those have their rows even when empty.
func (m *menu) drawList(area frame.Area) {
	items := &ui.Part{Least: leastItems, Preferred: m.list.rows(), Draw: m.list.draw}
	lobby := ui.Fixed(1, m.drawLobby)
	news := ui.Fixed(1, m.drawNews)
	gap := ui.Blank(1)
	ui.Fit(ui.FitAll(area.Size().Y, items, lobby, news), gap)
	ui.Stack{items, gap, lobby, news}.Draw(area)
}

// drawNews has the newest item, and at its end the way to all of them.
func (m *menu) drawNews(row frame.Area) {
	if len(m.news) == 0 {
		return
	}
	const around = 6 // the key before the sentence, and the space after it
	all := m.Display.Wording(newsKey.Name+" ", "") + newsKey.Does
	if len(m.news) > 1 {
		all += fmt.Sprintf(" (%d)", len(m.news))
	}
	width := row.Size().X - len(all) - 1
	m.drawOffer(row.Part(0, 0, width, 1), raceKey, tell(m.news[0], width-around))

	end := row.Part(width, 0, len(all)+1, 1)
	end.Write(0, 0, all, m.Display.Theme.Dim)
	end.OnClick(ui.Presses(newsKey.Name))
}

// drawLobby says who is in a quick match, or else how many are online.
func (m *menu) drawLobby(row frame.Area) {
	if m.company.Sentence != "" {
		m.drawOffer(row, visit.JoinKey, m.company.Sentence)
		return
	}
	online := strconv.Itoa(m.online)
	if !m.onlineExact {
		online += "+"
	}
	row.Write(2, 0, online+" online, "+ui.Count(m.openRooms, "public room"), m.Display.Theme.Dim)
}

// drawOffer draws a sentence that a key or a tap takes up.
func (m *menu) drawOffer(row frame.Area, key ui.Key, sentence string) {
	line := row.Line(0)
	line.X = 2
	style := ui.Bold
	if row.IsTypeset() {
		style = m.Display.Theme.Accent
		row.Mark(frame.Onward)
	} else {
		line.Fit(key.Name, 2, m.Display.Theme.Accent)
	}
	line.Clip(sentence, line.Left()-2, style)
	row.OnClick(ui.Presses(key.Name))
}
