package play

import (
	"fmt"
	"slices"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

const (
	// columnsFrom is the width from which a recap has two columns, and the rabbit stands beside its news.
	columnsFrom = 76
	newsIndent  = ui.RabbitWidth + 1
)

// recap draws the page that says how a round ended.
type recap struct {
	seating *seating
	board   *board
	cheer   cheer

	choice     int  // the index of the racer whom the viewer has moved to, or -1
	showsRound bool // in a cup, the round's own page in place of the standings
	cupFocus   int  // the standing that they are scrolled to

	// What refresh reads for draw.
	won       bool // the viewer solved their board or came first. A team wins as one.
	verdict   ui.Text
	ticket    ui.Text
	rivalry   ui.Text
	replyNote ui.Text
	toSend    visit.Invite
	outcome   outcome
	panels    panels
}

// refresh takes what a game for one has to say of a reply, and any lines to send to a friend.
func (r *recap) refresh(replyNote ui.Text, toSend visit.Invite) {
	s := r.seating
	r.replyNote = replyNote
	r.toSend = toSend
	r.outcome = outcome{view: &s.view, theme: s.Display.Theme}
	r.verdict = s.verdict.sentence()
	r.ticket = s.verdict.ticketNote()
	r.rivalry = s.verdict.rivalry()
	if s.view.Round.Together() {
		r.won = r.board.camera.board().Team().Won()
	} else {
		r.won = s.view.CameFirst()
		r.panels = newPanels(s, r.chosen())
	}
	r.cheer.refresh(r.won || endedCup(&s.view))
}

// chosen returns the index of the racer whose run is reviewed, which at first is the viewer's.
func (r *recap) chosen() int {
	if r.choice < 0 {
		return max(0, r.seating.view.OwnIndex)
	}
	return r.choice
}

// choose moves the table's pointer. The board is then that racer's.
func (r *recap) choose(index int) {
	racers := r.seating.view.Round.Racers
	r.choice = ui.Clamp(index, 0, len(racers)-1)
	r.board.camera.follow(racers[r.choice].ID)
}

func (r *recap) scroll(rows int) {
	if r.showsCup() {
		r.cupFocus = r.cupPage().scrolled(rows)
	} else if !r.seating.view.Round.Together() {
		r.choose(r.chosen() + rows)
	}
}

// showsCup reports whether the page has the cup's standings, and not the round's own.
func (r *recap) showsCup() bool { return endedCupRound(&r.seating.view) && !r.showsRound }

// cupBinding swaps between the two.
func (r *recap) cupBinding() ui.Binding {
	key := ui.Key{Name: "tab", Does: "this round"}
	if r.showsRound {
		key.Does = "standings"
	}
	return key.Runs(func() { r.showsRound = !r.showsRound }).If(endedCupRound(&r.seating.view))
}

func (r *recap) draw(window frame.Area) ui.Page {
	s := r.seating
	defer r.cheer.drawConfetti(window)
	defer window.NoteProse()
	if r.showsCup() {
		return r.cupPage().draw(window)
	}

	title := r.outcome.headline()
	drawPage := r.drawRace
	switch {
	case s.view.Round.Together():
		title = r.board.header.title
		drawPage = r.drawTeam
	case s.view.Kind.Alone:
		drawPage = r.drawAlone
	case s.round.Count() == 2:
		drawPage = r.drawDuel
	}
	if endedCupRound(&s.view) {
		title.Words = fmt.Sprintf("Round %d: %s", s.view.Tally.Played, title.Words)
	}

	// A seed is no use when it is cut, so it goes among the news unless it fits beside the title.
	news := []ui.Text{r.verdict, r.ticket}
	corner := seedNote(&s.view)
	if event := words.LaterEvent(s.view.Event); event != "" && s.view.Kind.Hosted {
		corner = event + ", " + corner
	}
	if s.restart.button().Width()+frame.Width(title.Words+corner)+2 > s.Display.TextWidth() {
		news = append(news, ui.Text{Words: corner, Style: s.Display.Theme.Dim})
		corner = ""
	}

	page := drawPage(window, news)
	page.Title = title.Words
	page.Tone = title.Style
	page.Corner = corner
	return page
}

// drawRabbit has it in the mood of the viewer's run.
func (r *recap) drawRabbit(area frame.Area) {
	theme := r.seating.Display.Theme
	switch own := r.seating.view.Own(); {
	case r.won:
		ui.DrawRabbit(area, ui.Joyful, theme.Accent)
	case own == nil:
		ui.DrawRabbit(area, ui.Curious, frame.Normal)
	case own.Outcome != room.Finished:
		ui.DrawRabbit(area, ui.Dazed, theme.Dim)
	default:
		ui.DrawRabbit(area, ui.Ready, frame.Normal)
	}
}

// bulletin has the rabbit beside the news, unless it is narrow.
func (r *recap) bulletin(news []ui.Text, width int) *ui.Part {
	if width < columnsFrom {
		return ui.Lines(ui.WrapAll(news, width))
	}
	lines := ui.WrapAll(news, width-newsIndent)
	return ui.Fixed(max(ui.RabbitHeight, len(lines)), func(area frame.Area) {
		r.drawRabbit(area.Part(0, 0, ui.RabbitWidth, ui.RabbitHeight))
		ui.DrawLines(area.Part(newsIndent, 0, width-newsIndent, len(lines)), lines)
	})
}

// drawAlone lays out the recap of a game without rivals.
func (r *recap) drawAlone(window frame.Area, lines []ui.Text) ui.Page {
	display := r.seating.Display
	width := display.TextWidth()
	height := display.BodySize().Y
	name := ui.Text{Words: r.board.header.name, Style: ui.Bold}
	news := ui.Centred(ui.WrapAll(slices.Insert(lines, 0, name, r.replyNote), width))
	share := ui.Centred(r.toSend.Lines(width, display.Theme.Accent))
	review := r.panels.review.Part(width)
	drawTime := func(area frame.Area) { r.cheer.drawTime(area, r.seating.view.Own().Time) }
	banner := ui.Fixed(ui.BannerHeight, drawTime).If(r.won)
	rabbit := ui.Fixed(ui.RabbitHeight, r.drawRabbit)
	ui.FitSpaced(height, 1, news, share, review, banner, rabbit)

	page := ui.Stack{rabbit, banner, news, review, share}.Spaced(height).DrawPage(window, width)
	if r.toSend != nil && !display.Abilities.Touch { // A phone has no prompt to return to.
		page.Status = ui.Text{Words: "This stays on screen when you leave.", Style: display.Theme.Dim}
	}
	return page
}
