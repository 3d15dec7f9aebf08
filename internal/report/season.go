package report

import (
	"cmp"
	"slices"

	"play.example/warren/internal/players"
)

// Season is a room's events, added up. It holds players and not their names, so it may be kept and drawn later.
type Season struct {
	Room      string
	Events    []SeasonEvent // those that count, in order
	Standings []SeasonRow   // the leader first
}

// SeasonEvent is one of the events that count in a season.
type SeasonEvent struct {
	Event   int
	Over    bool
	Winners []Row // as Report.Winners, but they say only who won
}

// SeasonRow is one person's or program's standing in a season.
type SeasonRow struct {
	Rank int
	// Player is, for a guest, the latest of those who came under the name.
	Player  *players.Player
	Number  players.Number
	Program bool
	Points  int
	Events  int
	Wins    int
}

// Name returns how the person is shown now.
func (r SeasonRow) Name() players.Name { return r.Player.NameWith(r.Number) }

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
		counted := SeasonEvent{Event: event.number, Over: event.over, Winners: outline.Winners()}
		season.Events = append(season.Events, counted)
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
	rows  []SeasonRow // in the order of their first events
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

		total := t.rowOf(who)
		total.Player = row.Player.Now()
		total.Program = row.Program
		if who.player == nil {
			total.Number = row.Number // It is part of the name that the guest is known by.
		}
		total.Points += row.Points
		total.Events++
		if event.isWonBy(row) {
			total.Wins++
		}
	}
}

func (t *seasonTable) rowOf(who entrant) *SeasonRow {
	if _, ok := t.index[who]; !ok {
		t.index[who] = len(t.rows)
		t.rows = append(t.rows, SeasonRow{})
	}
	return &t.rows[t.index[who]]
}

// ranked orders the rows by points and then by wins. Those who are level on both share a rank.
func (t *seasonTable) ranked() []SeasonRow {
	byMerit := func(a, b SeasonRow) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Wins, a.Wins))
	}
	slices.SortStableFunc(t.rows, byMerit)

	taken := names{}
	for i := range t.rows {
		row := &t.rows[i]
		row.Number = taken.add(row.Player, row.Number, row.Program)
		row.Rank = i + 1
		if i > 0 && byMerit(t.rows[i-1], *row) == 0 {
			row.Rank = t.rows[i-1].Rank
		}
	}
	return t.rows
}
