package play

import (
	"fmt"
	"image"
	"slices"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/cupview"
	"play.example/warren/session/internal/ui"
)

const (
	// cupSwapKey swaps between a cup's standings and the results of its latest round.
	cupSwapKey = "tab"
	// The results of a cup grow with the window, up to this size.
	mostCupWidth, mostCupHeight = 190, 46
	// partsBesideTable is the most that a cup's results have, each of which may take a blank row.
	partsBesideTable = 4
	// leastPodiumRows is the lowest podium, and leastStandingRows the table that it must leave room for.
	leastPodiumRows, leastStandingRows = 4, 5
)

// inCup reports whether the round was one of a cup or a knockout.
func (r *results) inCup() bool {
	tally := r.seating.view.Tally
	return tally != nil && tally.Plan.IsCup() && tally.Played > 0
}

func (r *results) cupIsOver() bool { return r.inCup() && r.seating.view.Tally.Over }

// showsCup reports whether the screen has the cup's standings, and not the round's own.
func (r *results) showsCup() bool { return r.showsTable && r.inCup() && !r.showsRound }

func (r *results) cup() cupview.Cup {
	s := r.seating
	return cupview.Cup{Tally: s.view.Tally, Theme: s.display.Theme, Viewer: s.view.Me, Focus: r.cupFocus}
}

// resultsLine is the command that prints the room's standings.
func (r *results) resultsLine() string {
	return r.seating.server.Address.Line("results " + string(r.seating.view.Code))
}

// cupLayout has the rows of each part of a cup's results.
type cupLayout struct {
	width                     int
	podium, news, table, chat int
	spaced                    bool // a blank row parts the parts
	newsLines, shareLines     []ui.Text
}

func (l cupLayout) gap() int {
	if l.spaced {
		return 1
	}
	return 0
}

func (l cupLayout) tableSize() image.Point { return image.Pt(l.width, l.table) }

// besidesTable returns the rows that all the other parts take.
func (l cupLayout) besidesTable() int {
	total := 0
	for _, rows := range []int{l.podium, l.news, l.chat, len(l.shareLines)} {
		if rows > 0 {
			total += rows + l.gap()
		}
	}
	return total
}

func (r *results) layOutCup() cupLayout {
	s := r.seating
	space := s.display.BodySize()
	height := min(space.Y, mostCupHeight)
	l := cupLayout{width: min(space.X-2, mostCupWidth)}
	l.spaced = height >= podiumFrom

	if r.cupIsOver() {
		l.newsLines = wrapAll(r.cupNews(), l.width)
		l.news = len(l.newsLines)
		l.shareLines = ui.Text{Words: r.resultsLine(), Style: s.display.Theme.Accent}.Wrap(l.width)
		if slices.ContainsFunc(s.view.Chat, isSpoken) {
			l.chat = height / 12
		}
		l.podium = min(height*4/7, height-l.besidesTable()-leastStandingRows)
		if l.podium < leastPodiumRows {
			l.podium = 0
		}
	} else {
		l.newsLines = wrapAll(r.cupNews(), min(l.width, columnsFrom)-r.cupNewsIndent())
		l.news = len(l.newsLines)
		if r.cupNewsIndent() > 0 {
			l.news = max(l.news, mascotRows)
		}
		l.chat = height / 7
	}

	table := r.cup().TableSize(image.Pt(l.width, height-l.besidesTable()))
	l.table = table.Y
	if spare := height - l.besidesTable() - l.table; spare >= partsBesideTable {
		l.spaced = true
	}
	if !r.cupIsOver() {
		l.width = min(l.width, max(table.X, columnsFrom))
	}
	return l
}

// cupNewsIndent leaves room for the mascot, unless the window is narrow.
func (r *results) cupNewsIndent() int {
	if r.seating.display.TextWidth() < columnsFrom {
		return 0
	}
	return ui.RabbitWidth + 1
}

func (r *results) drawCup(window frame.Area) ui.Page {
	l := r.layOutCup()
	page := ui.NewPage(window, image.Pt(l.width, l.besidesTable()+l.table), 0)
	y := 0
	take := func(rows int) frame.Area {
		area := page.Body.Rows(y, rows)
		if rows > 0 {
			y += rows + l.gap()
		}
		return area
	}

	r.drawConfetti(window)
	r.cup().DrawPodium(take(l.podium))
	r.drawCupNews(take(l.news), l.newsLines)
	r.cup().DrawTable(take(l.table))
	r.drawChatPanel(take(l.chat))
	line := take(len(l.shareLines))
	ui.DrawCentred(line, l.shareLines)
	line.OnClick(ui.Presses(ui.CopyKey.Name))

	page.Title = r.cupTitle()
	page.Corner = string(r.seating.view.Code)
	if own, ok := r.ownStanding(); ok && r.cupIsOver() && own.Rank == 1 {
		page.Tone = r.seating.display.Theme.Won
	}
	return page
}

func (r *results) drawCupNews(area frame.Area, lines []ui.Text) {
	if r.cupIsOver() {
		ui.DrawCentred(area, lines)
		return
	}
	indent := r.cupNewsIndent()
	if indent > 0 {
		r.drawMascot(area.Part(0, 0, ui.RabbitWidth, mascotRows))
	}
	ui.DrawLines(area.Part(indent, 0, area.Size().X-indent, len(lines)), lines)
}

func (r *results) ownStanding() (room.Standing, bool) {
	row := r.cup().OwnRow()
	if row < 0 {
		return room.Standing{}, false
	}
	return r.seating.view.Tally.Standings[row], true
}

func (r *results) cupKind() string {
	if r.seating.view.Tally.Plan.Knockout {
		return "knockout"
	}
	return "cup"
}

// roundName says which round of the cup has just ended.
func (r *results) roundName() string {
	tally := r.seating.view.Tally
	if tally.Plan.Knockout {
		return fmt.Sprintf("round %d", tally.Played)
	}
	return fmt.Sprintf("round %d of %d", tally.Played, tally.Plan.Rounds)
}

func (r *results) cupTitle() string {
	tally := r.seating.view.Tally
	standings := tally.Standings
	switch {
	case !tally.Over && tally.Plan.Knockout:
		return fmt.Sprintf("Knockout after %s: %d left", r.roundName(), tally.Alive)
	case !tally.Over:
		return "Standings after " + r.roundName()
	case standings[0].Points == 0:
		return "Final standings: nobody scored"
	case len(standings) > 1 && standings[1].Rank == 1:
		return "The " + r.cupKind() + " ends in a tie"
	}
	return words.Member(standings[0].Racer) + " wins the " + r.cupKind()
}
