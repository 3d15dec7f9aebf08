// Package report keeps the events of rooms, adds them up to seasons, and writes both as a table, JSON, CSV or Markdown.
// A Sheet has the same cells for a web page.
//
// Invariants:
//   - A name or a seed stays text in every form. It never becomes a formula, markup or an escape.
//   - A report holds players and not their names, so it shows the names that they have when it is written.
//   - An event is found by its room's name and its number. A later one never takes its place.
package report

import (
	"io"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
)

// Format is how a room's rounds add up.
type Format string

// The formats. In Open, rounds follow each other without an end.
const (
	Open     Format = "open"
	Series   Format = "series"
	Cup      Format = "cup"
	Knockout Format = "knockout"
)

// Report is one event's results at one moment. Copies share their slices, so those may not be changed.
// Its JSON tags are for the store, and WriteJSON writes what players get.
type Report struct {
	Room string `json:"room"`
	// Event counts from 1. It is 0 only for a room that has had none.
	Event int `json:"event"`
	// Events is the number of the room's latest event. Shelf.Find fills it in.
	Events int `json:"-"`

	Public bool   `json:"public,omitempty"`
	Format Format `json:"format"`
	// Target is the number of rounds in a Cup, or of wins that take a Series.
	Target int `json:"target,omitempty"`
	// Over is set once the cup or series has ended, or the room has closed.
	Over bool `json:"over,omitempty"`
	// Abandoned is set if the host started the event afresh. It is then no part of a season.
	Abandoned bool `json:"abandoned,omitempty"`

	Rounds    []Round    `json:"rounds"`
	Standings []Row      `json:"standings"` // the leader first
	TeamGames []TeamGame `json:"team_games,omitempty"`
}

// Without returns a copy in which a person's rows are nobody's.
func (r Report) Without(p *players.Player) Report {
	r = r.withOwnRows()
	for _, row := range r.rows() {
		if p.SamePerson(row.Player) {
			row.Player = players.Nobody
		}
	}
	return r
}

// withOwnRows returns a copy whose rows may be changed.
func (r Report) withOwnRows() Report {
	r.Standings = slices.Clone(r.Standings)
	r.TeamGames = slices.Clone(r.TeamGames)
	for i, game := range r.TeamGames {
		r.TeamGames[i].Team = slices.Clone(game.Team)
	}
	return r
}

// rows returns the standings, and then the members of each team.
func (r Report) rows() []*Row {
	var rows []*Row
	for _, group := range r.groups() {
		for i := range group {
			rows = append(rows, &group[i])
		}
	}
	return rows
}

func (r Report) groups() [][]Row {
	teams := lists.Map(r.TeamGames, func(game TeamGame) []Row { return game.Team })
	return slices.Insert(teams, 0, r.Standings)
}

// WithoutSeeds returns a copy whose rounds and team games have no seeds.
func (r Report) WithoutSeeds() Report {
	r.Rounds = slices.Clone(r.Rounds)
	for i := range r.Rounds {
		r.Rounds[i].Seed = ""
	}
	r.TeamGames = slices.Clone(r.TeamGames)
	for i := range r.TeamGames {
		r.TeamGames[i].Seed = ""
	}
	return r
}

// Winners returns the leaders of an event that has been played to its end. Nobody wins with no points.
func (r Report) Winners() []Row { return lists.Where(r.Standings, r.isWonBy) }

func (r Report) isWonBy(row Row) bool {
	return r.Over && !r.Abandoned && row.Rank == 1 && row.Points > 0
}

// TeamGame is a board that a team played together. It earns no points.
type TeamGame struct {
	Board   string     `json:"board"`
	Variant string     `json:"variant,omitempty"`
	Seed    games.Seed `json:"seed,omitempty"` // empty while it is hidden
	Cleared bool       `json:"cleared,omitempty"`
	MS      int64      `json:"ms"`
	Team    []Row      `json:"team"` // which say only who played
}

// Round is one of the rounds that count. Players get its JSON as it is.
type Round struct {
	Number  int        `json:"number"` // from 1
	Board   string     `json:"board"`
	Variant string     `json:"variant,omitempty"`
	Seed    games.Seed `json:"seed,omitempty"` // empty while it is hidden
	Running bool       `json:"running,omitempty"`
}

// Row is one racer's standing, in an event or a season.
type Row struct {
	Rank int `json:"rank,omitempty"`
	// Player is nil for a bot, and players.Nobody for someone whom the host has removed.
	Player *players.Player `json:"-"`
	// ID is how the store has the Player.
	ID     players.ID     `json:"player,omitempty"`
	Number players.Number `json:"number,omitzero"`
	Bot    string         `json:"bot,omitempty"` // its name
	// Program is set if it was the Player's program that raced.
	Program bool `json:"program,omitempty"`
	Out     bool `json:"out,omitempty"` // of a knockout, or removed by the host
	Points  int  `json:"points,omitempty"`
	Wins    int  `json:"wins,omitempty"`
	// MS has a time for each of the Rounds, which is nil if the racer did not finish.
	MS []*int64 `json:"ms,omitzero"`
	// OutIn is the round that put them out, or 0 if none did.
	OutIn int `json:"out_in,omitempty"`
	// Events are those that they raced in, in order. Only a Season fills it in.
	Events []Earned `json:"-"`
}

// Earned is a racer's points in one event.
type Earned struct{ Event, Points int }

// AddRound gives the row its next round. The time counts only if the racer finished.
func (r *Row) AddRound(finished bool, took time.Duration) {
	var ms *int64
	if finished {
		ms = new(took.Milliseconds())
	}
	r.MS = append(r.MS, ms)
}

// Name returns how the racer is shown now.
func (r Row) Name() players.Name {
	if r.Player == nil {
		return players.Name{Text: r.Bot}
	}
	return r.Player.NameWith(r.Number)
}

// isBot is true of a program too.
func (r Row) isBot() bool { return r.Player == nil || r.Program }

// hasPlayer is false for the server's own bot, and for someone who has been removed or deleted.
func (r Row) hasPlayer() bool { return r.Player != nil && !r.Player.Deleted() }

// numberNamesakes tells apart rows that have come to have one name since they were written.
func numberNamesakes(rows []Row) {
	taken := map[shownName]bool{}
	for i := range rows {
		row := &rows[i]
		if !row.hasPlayer() {
			continue
		}
		shown := row.shownName()
		for n := 2; taken[shown] && row.hasPlayer(); n++ {
			row.Number = row.Player.Number(n)
			shown = row.shownName()
		}
		taken[shown] = true
	}
}

// shownName needs no number to tell a program from a person, since a tag does.
type shownName struct {
	folded    players.Name
	isProgram bool
}

func (r Row) shownName() shownName { return shownName{folded: r.Name().Folded(), isProgram: r.Program} }

// Document is a Report or a Season, in each of the forms that players can ask for.
type Document interface {
	WriteTable(io.Writer) error
	WriteJSON(io.Writer) error
	WriteCSV(io.Writer) error
	WriteMarkdown(io.Writer) error
	Sheet() Sheet
}
