package report

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/text"
)

func (r Report) page(quote quoting) page {
	p := page{heading: r.heading()}
	if !r.hasOnlyTeamGames() {
		p.cells = r.totalsAndTimes(quote)
	}
	for _, round := range r.Rounds {
		label := fmt.Sprint("R", round.Number)
		p.notes = append(p.notes, note{topic: "Rounds", label: label, text: round.description(quote)})
	}
	for i, game := range r.TeamGames {
		p.notes = append(p.notes, note{topic: "Team games", label: fmt.Sprint("T", i+1), text: game.description(quote)})
	}
	return p
}

func (r Report) hasOnlyTeamGames() bool { return len(r.Rounds) == 0 && len(r.TeamGames) > 0 }

// heading says which event it is, and how far it has got.
func (r Report) heading() heading {
	h := heading{room: r.Room, progress: r.progress()}
	if r.Events > 0 {
		h.which = append(h.which, fmt.Sprintf("event %d of %d", r.Event, r.Events))
	}

	switch r.Format {
	case Cup:
		h.which = append(h.which, "a cup of "+count(r.Target, "round"))
	case Series:
		h.which = append(h.which, "first to "+count(r.Target, "win"))
	case Knockout:
		h.which = append(h.which, "a knockout")
	case Open:
	}

	if len(r.Rounds) > 0 && r.Rounds[0].Number > 1 {
		h.progress += fmt.Sprintf(", with the points since round %d", r.Rounds[0].Number)
	}
	return h
}

func (r Report) progress() string {
	if r.hasOnlyTeamGames() {
		return count(len(r.TeamGames), "team game")
	}
	if len(r.Rounds) == 0 {
		return "no race has been run yet"
	}

	last := r.Rounds[len(r.Rounds)-1]
	switch {
	case r.Abandoned:
		return "abandoned after " + count(last.Number, "round")
	case last.Running:
		return fmt.Sprintf("round %d is being played", last.Number)
	case r.Over:
		return "final standings after " + count(last.Number, "round")
	default:
		return "standings after " + count(last.Number, "round")
	}
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// describeBoard names a board and, unless it is hidden, its seed.
func describeBoard(board, variant string, seed games.Seed, quote quoting) string {
	described := strings.TrimSpace(board + " " + variant)
	if seed != "" {
		described += ", seed " + quote.seed(string(seed))
	}
	return described
}

func (r Round) description(quote quoting) string {
	described := describeBoard(r.Board, r.Variant, r.Seed, quote)
	if r.Running {
		described += ", being played"
	}
	return described
}

func (g TeamGame) description(quote quoting) string {
	outcome := "not cleared after"
	if g.Cleared {
		outcome = "cleared in"
	}
	board := describeBoard(g.Board, g.Variant, g.Seed, quote)
	return fmt.Sprintf("%s, %s %s by %s", board, outcome, timeCell(&g.MS), labels(g.Team, quote))
}

func labels(rows []Row, quote quoting) string {
	return strings.Join(lists.Map(rows, func(row Row) string { return row.label(quote) }), ", ")
}

// totals returns a grid of the rows, without their times.
func (r Report) totals(rows []Row, quote quoting) grid {
	header := []string{"rank", "player", "points"}
	if r.Format == Series {
		header = append(header, "wins")
	}

	cells := grid{header}
	for _, row := range rows {
		line := []string{strconv.Itoa(row.Rank), row.label(quote), strconv.Itoa(row.Points)}
		if r.Format == Series {
			line = append(line, strconv.Itoa(row.Wins))
		}
		cells = append(cells, line)
	}
	return cells
}

// totalsAndTimes returns a grid of all the standings, with a column for each round.
func (r Report) totalsAndTimes(quote quoting) grid {
	cells := r.totals(r.Standings, quote)
	for _, round := range r.Rounds {
		cells[0] = append(cells[0], fmt.Sprint("R", round.Number))
	}
	for i, row := range r.Standings {
		for _, ms := range row.MS {
			cells[i+1] = append(cells[i+1], timeCell(ms))
		}
	}
	return cells
}

func tagged(name string, isBot bool) string {
	if isBot {
		return name + " [bot]"
	}
	return name
}

func (r Row) label(quote quoting) string {
	label := tagged(quote.name(r.Name().String()), r.isBot())
	if r.OutIn > 0 {
		label += fmt.Sprintf(" [out in R%d]", r.OutIn)
	} else if r.Out {
		label += " [out]"
	}
	return label
}

func timeCell(ms *int64) string {
	if ms == nil {
		return "-"
	}
	return text.Time(time.Duration(*ms) * time.Millisecond)
}

func (s Season) page(quote quoting) page {
	if len(s.Events) == 0 {
		return page{heading: heading{room: s.Room, progress: "the season has had no event yet"}}
	}

	p := page{
		heading: heading{room: s.Room, progress: "a season of " + count(len(s.Events), "event")},
		cells:   grid{{"rank", "player", "points", "events", "wins"}},
	}
	for _, row := range s.Standings {
		p.cells = append(p.cells, row.cells(tagged(quote.name(row.Name().String()), row.Program)))
	}
	for _, event := range s.Events {
		label := fmt.Sprint("Event ", event.Event)
		p.notes = append(p.notes, note{topic: "Events", label: label, text: event.outcome(quote)})
	}
	return p
}

func (r SeasonRow) cells(name string) []string {
	return []string{
		strconv.Itoa(r.Rank),
		name,
		strconv.Itoa(r.Points),
		strconv.Itoa(r.Events),
		strconv.Itoa(r.Wins),
	}
}

func (e SeasonEvent) outcome(quote quoting) string {
	switch {
	case !e.Over:
		return "under way"
	case len(e.Winners) == 0:
		return "no winner"
	default:
		return "won by " + labels(e.Winners, quote)
	}
}
