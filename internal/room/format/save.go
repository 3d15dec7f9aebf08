package format

import (
	"play.example/warren/internal/lists"
	"play.example/warren/internal/saved"
)

// Save returns the table as it is stored. The event's number and rounds are left to the caller.
func (t *Table[R]) Save(idOf func(R) saved.EntrantID) saved.Event {
	event := saved.Event{Plan: saved.Plan(t.plan), Played: t.played}
	for _, racer := range t.racers {
		row := saved.Row{
			Entrant:      idOf(racer),
			Scores:       make([]*saved.Score, len(t.rounds)),
			Wins:         t.wins[racer],
			Disqualified: t.disqualified[racer],
			OutIn:        t.knockout.exits[racer].round,
			OutPlace:     t.knockout.exits[racer].place,
		}
		for i, scores := range t.rounds {
			if score, started := scores[racer]; started {
				row.Scores[i] = new(saved.Score(score))
			}
		}
		event.Rows = append(event.Rows, row)
	}

	if t.knockout.exits != nil {
		event.Knockout = &saved.Knockout{Alive: lists.Map(t.knockout.alive, idOf), Counted: t.knockout.counted}
	}
	return event
}

// Restore returns the table that an event was saved from.
func Restore[R comparable](event saved.Event, racerOf func(saved.EntrantID) R) *Table[R] {
	t := NewTable[R](Plan(event.Plan))
	t.played = event.Played
	for range min(event.Played, MaxRounds) {
		t.rounds = append(t.rounds, map[R]Score{})
	}
	if event.Knockout != nil {
		t.knockout = knockout[R]{exits: map[R]exit{}, counted: event.Knockout.Counted}
		t.knockout.alive = lists.Map(event.Knockout.Alive, racerOf)
	}

	for _, row := range event.Rows {
		racer := racerOf(row.Entrant)
		t.racers = append(t.racers, racer)
		t.wins[racer] = row.Wins
		t.disqualified[racer] = row.Disqualified
		if row.OutIn > 0 {
			t.knockout.exits[racer] = exit{round: row.OutIn, place: row.OutPlace}
		}
		for i, score := range row.Scores {
			if score != nil {
				t.rounds[i][racer] = Score(*score)
			}
		}
	}
	return t
}
