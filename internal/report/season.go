package report

import (
	"cmp"
	"slices"
	"time"

	"play.example/warren/internal/players"
)

// Season is a room's events, added up. It holds players and not their names, so it may be kept and drawn later.
type Season struct {
	Room   string
	Events []SeasonEvent // those that count, in order
	// Standings have the leader first. A guest's Player is the latest of those who came under the name.
	Standings []Row
}

// SeasonEvent is one of the events that count in a season.
type SeasonEvent struct {
	Event   int
	Began   time.Time // in UTC
	Over    bool
	Winners []Row // as Report.Winners, but they say only who won
}

// score is what a season needs of a Row, beside its player.
type score struct {
	number  players.Number
	bot     string
	program bool
	rank    int
	points  int
}

// scores returns nothing for an event that is no part of a season: one that was abandoned, or had no race.
func (r Report) scores() []score {
	if r.Abandoned || len(r.Rounds) == 0 {
		return nil
	}
	scores := make([]score, len(r.Standings))
	for i, row := range r.Standings {
		scores[i] = score{number: row.Number, bot: row.Bot, program: row.Program, rank: row.Rank, points: row.Points}
	}
	return scores
}

// outline returns as much of an event as a season needs, which takes no decoding.
func (s *shelved) outline() Report {
	rows := make([]Row, len(s.scores))
	for i, kept := range s.scores {
		rows[i] = Row{Rank: kept.rank, Player: s.players[i], Number: kept.number, Bot: kept.bot, Points: kept.points}
		rows[i].Program = kept.program
	}
	numberNamesakes(rows)
	return Report{Event: s.number, Over: s.over, Standings: rows}
}

// Season adds up a room's events from a number on. One that is under way counts with its points so far.
// The adding is done with no lock held.
func (s *Shelf) Season(room string, from int) Season {
	season := Season{Room: room}
	table := seasonTable{index: map[entrant]int{}}
	for _, event := range s.history(room).live() {
		if event.number < from || len(event.scores) == 0 {
			continue
		}
		outline := event.outline()
		table.add(outline)
		season.Events = append(season.Events, SeasonEvent{
			Event:   event.number,
			Began:   event.began.UTC().Truncate(time.Second),
			Over:    event.over,
			Winners: outline.Winners(),
		})
	}
	season.Standings = table.ranked()
	return season
}

// entrant is whom a season's row stands for. A guest is a new player on each visit, and so is known by name.
type entrant struct {
	player  *players.Player
	guest   players.Name
	program bool
}

func entrantOf(row Row) entrant {
	if name := row.Name(); name.Guest {
		return entrant{guest: name.Folded(), program: row.Program}
	}
	return entrant{player: row.Player.Now(), program: row.Program}
}

// seasonTable is a season's rows while they are being added up.
type seasonTable struct {
	rows  []Row // in the order of their first events
	index map[entrant]int
}

// add counts each person's best row of an event. They have several if they have since linked or claimed.
func (t *seasonTable) add(event Report) {
	counted := map[entrant]bool{}
	for _, row := range event.Standings {
		who := entrantOf(row)
		if !row.hasPlayer() || counted[who] {
			continue
		}
		counted[who] = true

		if _, ok := t.index[who]; !ok {
			t.index[who] = len(t.rows)
			t.rows = append(t.rows, Row{Program: row.Program})
		}
		total := &t.rows[t.index[who]]
		total.Player = row.Player.Now()
		if who.player == nil {
			total.Number = row.Number // It is part of the name that the guest is known by.
		}
		total.Points += row.Points
		total.Events = append(total.Events, Earned{Event: event.Event, Points: row.Points})
		if event.isWonBy(row) {
			total.Wins++
		}
	}
}

// ranked orders the rows by points and then by wins. Those who are level on both share a rank.
func (t *seasonTable) ranked() []Row {
	byMerit := func(a, b Row) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Wins, a.Wins))
	}
	slices.SortStableFunc(t.rows, byMerit)
	numberNamesakes(t.rows)

	for i := range t.rows {
		row := &t.rows[i]
		row.Rank = i + 1
		if i > 0 && byMerit(t.rows[i-1], *row) == 0 {
			row.Rank = t.rows[i-1].Rank
		}
	}
	return t.rows
}
