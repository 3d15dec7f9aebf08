package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

func (r *Room) resultsPage() ui.Page {
	t, width, height := r.Theme, r.TextWidth(), min(r.Height, ui.StandardHeight-ui.Chrome)
	page := ui.Page{Corner: r.seedNote(), Width: width, Keys: r.resultKeys()}
	page.Title, page.Tone = r.headline()
	words, style := r.verdict()
	news := style.Wrap(words, width)
	if ui.Width(page.Title+page.Corner)+4 > min(r.Width, ui.StandardWidth) { // a seed is no use when cut
		page.Corner, news = "", append(news, ui.Normal.Wrap(page.Corner, width)...)
	}
	if r.alone() {
		page.Below = slices.Concat(r.mascot(height > 12), []string{r.title}, news)
		if line := r.shareLine(); line != "" {
			result, invite, _ := strings.Cut(line, " Your turn: ")
			page.Below = slices.Concat(page.Below, []string{""}, t.Accent.Wrap(result+" Your turn:", width), t.Accent.Wrap(invite, r.Width))
			page.Status = []string{t.Dim.Paint("This stays on screen when you leave.")}
		}
		return page
	}
	if !r.hosting() {
		page.Status = []string{t.Dim.Paint(ui.Clip("Waiting for "+r.hostName()+" to start a rematch.", width))}
	}
	switch {
	case r.view.Champion != "":
		news = append(news, t.Good.Paint(r.view.Champion+" takes the series!"))
	case r.view.Setup.FirstTo > 0:
		news = append(news, fmt.Sprintf("Series: first to %d wins.", r.view.Setup.FirstTo))
	}
	if height > 12 {
		news = slices.Concat([]string{""}, news, []string{""})
	}
	lines, ownRow := r.tableAndChat(width, height-len(news))
	page.Cursor.Y = min(len(news)+ownRow, height-1)
	page.Body = ui.Tall(append(news, lines...), height)
	return page
}

func (r *Room) mascot(wanted bool) []string {
	if !wanted {
		return nil
	}
	mood := ui.Dazed
	if own := r.view.Own(); own == nil || own.Outcome == room.Finished {
		mood = ui.Joyful
	}
	return append(ui.Rabbit(mood), "")
}

// tableAndChat also returns the row of the viewer, or the one that they have scrolled to.
func (r *Room) tableAndChat(width, height int) (lines []string, row int) {
	const tableWidth = 49
	racers := len(r.view.Round.Racers)
	chat := func(width, height int) []string {
		if r.view.Code == "" {
			return nil
		}
		return r.chatLines(width, height)
	}
	switch {
	case width < 76:
		table, row := r.table(min(width, tableWidth), max(3, height-3))
		return slices.Concat(table, []string{""}, chat(width, height-len(table)-1)), row
	case racers <= 8:
		table, row := r.table(tableWidth, height)
		table = ui.Beside(table, 10, r.mascot(true))
		return slices.Concat(table, []string{""}, chat(width, height-len(table)-1)), row
	}
	table, row := r.table(tableWidth, height)
	return ui.Beside(table, 2, chat(width-tableWidth-2, height)), row
}

func (r *Room) table(width, height int) (table []string, focusRow int) {
	racers, rated, last := r.view.Round.Racers, "", 0
	if slices.ContainsFunc(racers, func(o room.Racer) bool { return o.Rating.Now != 0 }) {
		rated, last = "rating", 11
	}
	name := min(29, width-20) - last
	row := func(place, who, result, wins, rating string) string {
		return ui.Right(place, 2) + " " + who + ui.Right(result, 9) + ui.Right(wins, 6) + ui.Right(rating, last)
	}
	lines := make([]string, len(racers))
	for i := range racers {
		racer, rating := &racers[i], ""
		if racer.Rating.Now != 0 {
			rating = fmt.Sprintf("%d %+d", racer.Rating.Now, racer.Rating.Change)
		}
		lines[i] = row(strconv.Itoa(i+1), r.chip(racer.Member)+" "+ui.FitName(racer.Name, name), mark(racer), strconv.Itoa(racer.Wins), rating)
	}

	focus := max(0, r.ownPlace()) + r.scroll
	heading := r.Theme.Dim.Paint(row("", ui.Space(name+2), "time", "wins", rated))
	table = append([]string{heading}, ui.Around(lines, focus, height-1)...)
	return table, 1 + ui.RowAround(len(lines), focus, height-1)
}
