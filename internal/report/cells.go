package report

import (
	"fmt"
	"slices"
	"strings"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/text"
)

// quoting keeps what a player typed from being read as anything but text.
type quoting struct {
	name func(typed string) string
	seed func(typed string) string
}

func (quote quoting) playerColumn() column {
	return column{header: "player", cell: func(row Row) string { return row.label(quote) }}
}

func (r Report) sheet(quote quoting) Sheet {
	sheet := r.heading()
	if !r.hasOnlyTeamGames() {
		sheet.cells = gridOf(r.Standings, slices.Concat(r.totals(quote), r.roundColumns("R%d", "-", text.Millis))...)
	}
	for _, round := range r.Rounds {
		sheet.addNote("Rounds", fmt.Sprint("R", round.Number), round.description(quote))
	}
	for i, game := range r.TeamGames {
		sheet.addNote("Team games", fmt.Sprint("T", i+1), game.description(quote))
	}
	return sheet
}

func (r Report) hasOnlyTeamGames() bool { return len(r.Rounds) == 0 && len(r.TeamGames) > 0 }

// heading returns a sheet that says only which event it is, and how far it has got.
func (r Report) heading() Sheet {
	h := Sheet{Room: r.Room, progress: r.progress()}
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
	return fmt.Sprintf("%s, %s %s by %s", board, outcome, text.Millis(g.MS), labels(g.Team, quote))
}

func labels(rows []Row, quote quoting) string {
	return strings.Join(lists.Map(rows, func(row Row) string { return row.label(quote) }), ", ")
}

// totals returns the columns before the times.
func (r Report) totals(quote quoting) []column {
	columns := []column{rankColumn, quote.playerColumn(), pointsColumn}
	if r.Format == Series {
		columns = append(columns, winsColumn)
	}
	return columns
}

func (r Row) label(quote quoting) string {
	label := quote.name(r.Name().String())
	if r.isBot() {
		label += " [bot]"
	}
	if r.OutIn > 0 {
		label += fmt.Sprintf(" [out in R%d]", r.OutIn)
	} else if r.Out && r.Name() != players.Removed { // That name says so already.
		label += " [out]"
	}
	return label
}

func (s Season) sheet(quote quoting) Sheet {
	if len(s.Events) == 0 {
		return Sheet{Room: s.Room, progress: "the season has had no event yet"}
	}

	sheet := Sheet{Room: s.Room, progress: "a season of " + count(len(s.Events), "event")}
	sheet.cells = gridOf(s.Standings, rankColumn, quote.playerColumn(), pointsColumn, eventsColumn, winsColumn)
	for _, event := range s.Events {
		began := event.Began.Format("2006-01-02 15:04 MST")
		sheet.addNote("Events", fmt.Sprint("Event ", event.Event), began+", "+event.outcome(quote))
	}
	return sheet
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
