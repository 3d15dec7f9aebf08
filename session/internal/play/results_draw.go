package play

import (
	"fmt"
	"slices"
	"strings"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
)

func (r *results) Draw(window frame.Area) ui.Page {
	s := r.seating
	var page ui.Page
	if r.showsTable {
		r.cheer.drawConfetti(window)
		page = r.drawTable(window)
		window.NoteProse()
	} else {
		page = r.board.Draw(window)
	}

	if note := r.reply.note(); !r.showsTable && note.Words != "" && !s.verdict.unsaved() {
		page.Status = note.Clipped(s.Display.TextWidth())
	}
	if !r.showsTable && s.restart.takesClicks() {
		page.Body.OnClick(frame.Action{Kind: frame.PointAtBoard})
	}
	if r.showsTable && !s.view.Kind.Alone || !s.view.StartsAt.IsZero() && !r.tableIsComing() || isSatOut(&s.view) {
		page.Status = r.whatComesNext()
	}
	page.Status = withCompany(page.Status, r.company, s.Display)
	return page
}

func (r *results) drawTable(window frame.Area) ui.Page {
	s := r.seating
	if r.showsCup() {
		page := r.cupPage().draw(window)
		page.Corner = string(s.view.Code)
		if event := words.LaterEvent(s.view.Event); event != "" {
			width := s.Display.TextWidth() - frame.Width(page.Title) - 2
			page.Corner = ui.FirstThatFits(width, page.Corner+", "+event, event)
		}
		return page
	}

	headline := r.headline()
	news, corner := r.newsAndCorner(headline.Words)
	var page ui.Page
	switch {
	case s.view.Round.Together():
		page = r.teamPage(news).draw(window)
	case s.view.Kind.Alone:
		page = r.alonePage(news).draw(window)
	case s.round.Count() == 2:
		page = r.duelPage(news).draw(window)
	default:
		page = r.racePage(news).draw(window)
	}
	page.Title = headline.Words
	page.Tone = headline.Style
	page.Corner = corner
	return page
}

func (r *results) headline() ui.Text {
	s := r.seating
	if s.view.Round.Together() {
		return r.board.header.title
	}
	headline := outcome{view: &s.view, theme: s.Display.Theme}.headline()
	if r.inCup() {
		headline.Words = fmt.Sprintf("Round %d: %s", s.view.Tally.Played, headline.Words)
	}
	return headline
}

// newsAndCorner puts the seed in the header's corner if it fits beside the title, and otherwise
// among the news, since a seed is no use when it is cut.
func (r *results) newsAndCorner(title string) (news []ui.Text, corner string) {
	s := r.seating
	news = append([]ui.Text{r.verdict}, r.ticket...)
	corner = seedNote(&s.view)
	if event := words.LaterEvent(s.view.Event); event != "" && s.view.Kind.Hosted {
		corner = strings.TrimSuffix(event+", "+corner, ", ")
	}
	if s.restart.button().Width()+frame.Width(title+corner)+2 > s.Display.TextWidth() {
		return append(news, ui.Text{Words: corner, Style: s.Display.Theme.Dim}), ""
	}
	return news, corner
}

func (r *results) bulletin(news []ui.Text) bulletin {
	return newBulletin(news, r.seating.view.Own(), r.won(), r.seating.Display.Theme)
}

func (r *results) alonePage(news []ui.Text) alonePage {
	s := r.seating
	width := s.Display.TextWidth()
	name := ui.Text{Words: r.board.header.name, Style: ui.Bold}
	page := alonePage{
		display:  s.Display,
		bulletin: r.bulletin(slices.Insert(news, 0, name, r.reply.note())),
		review:   s.round.Review(r.review, r.chosen, width),
	}
	if r.hasShare {
		page.share = r.share.Invite.After(r.share.Boast(), width, s.Display.Theme.Accent)
	}
	if challenge, ok := r.reply.delivered(); ok {
		page.share = challenge.Invite.After(challenge.Dare, width, s.Display.Theme.Accent)
	}
	if r.won() {
		page.drawTime = func(area frame.Area) { r.cheer.drawTime(area, s.view.Own().Time) }
	}
	return page
}

func (r *results) racePage(news []ui.Text) racePage {
	s := r.seating
	outcome := outcome{view: &s.view, theme: s.Display.Theme}
	if s.Display.BodyUpTo(mostRaceSize).X >= columnsFrom {
		news = slices.Insert(news, 0, outcome.placing())
	}

	page := racePage{
		display:  s.Display,
		bulletin: r.bulletin(append(news, outcome.seriesNote())),
		table:    s.round.Table(r.chosen),
		panels:   r.panels(),
	}
	if s.view.Round.Racers[0].Outcome == room.Finished {
		page.drawPodium = s.round.DrawPodium
	}
	if r.won() {
		page.drawWinner = func(area frame.Area) { r.cheer.drawBanner(area, "WINNER") }
	}
	return page
}

func (r *results) duelPage(news []ui.Text) duelPage {
	s := r.seating
	outcome := outcome{view: &s.view, theme: s.Display.Theme}
	return duelPage{
		display: s.Display,
		duel:    func(width int) raceview.Duel { return s.round.Duel(r.chosen, width) },
		score:   []ui.Text{outcome.margin(), r.rivalry, outcome.seriesNote()},
		news:    news,
		panels:  r.panels(),
	}
}

func (r *results) panels() panels {
	s := r.seating
	return panels{
		chart:    s.round.Chart(r.chart, r.chosen),
		review:   func(width int) raceview.Review { return s.round.Review(r.review, r.chosen, width) },
		drawChat: s.chat.draw,
		hasChat:  s.view.Kind.Shared,
	}
}

func (r *results) teamPage(news []ui.Text) teamPage {
	board := r.board.camera.board()
	return teamPage{
		display:  r.seating.Display,
		team:     board.Team(),
		bulletin: r.bulletin(append(news, board.Picture().Report...)),
		cheer:    &r.cheer,
		drawChat: r.seating.chat.draw,
	}
}

func (r *results) cupNews() cupNews {
	return cupNews{view: &r.seating.view, theme: r.seating.Display.Theme}
}

func (r *results) cupPage() cupPage {
	s := r.seating
	news := r.cupNews().lines()
	if s.verdict.unsaved() {
		news = append(news, r.verdict)
	}
	return cupPage{
		display:  s.Display,
		cup:      raceview.Cup{Tally: s.view.Tally, Theme: s.Display.Theme, Viewer: s.view.Me, Focus: r.cupFocus},
		bulletin: r.bulletin(append(news, r.ticket...)),
		chart:    s.round.Chart(r.chart, r.chosen),
		chat:     s.chat,
		title:    r.cupNews().title(),
		ways:     links{r.seating}.toEvent(),
		path:     links{r.seating}.eventPath(),

		inBrowser: r.seating.Player.InBrowser(),
	}
}
