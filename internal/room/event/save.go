package event

import (
	"play.example/warren/games"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/saved"
)

// Save returns the sheet as it is stored, which is without its number and its team games.
func (s *Sheet) Save() saved.Event {
	record := s.table.Save((*roster.Entrant).SavedID)
	for _, played := range s.rounds {
		on := played.Category
		round := saved.Round{Board: on.Name, Variant: on.Variant, Standard: on.Standard, Seed: played.seed}
		record.Rounds = append(record.Rounds, round)
	}
	return record
}

// Restore makes a saved event the current one.
func (l *Log) Restore(record saved.Event, teamGames []report.TeamGame, entrants map[saved.EntrantID]*roster.Entrant) {
	entrantOf := func(id saved.EntrantID) *roster.Entrant { return entrants[id] }
	s := &Sheet{table: format.Restore(record, entrantOf), teamGames: teamGames}
	for _, played := range record.Rounds {
		on := games.Category{Name: played.Board, Variant: played.Variant, Standard: played.Standard}
		s.rounds = append(s.rounds, NewPlayedRound(on, played.Seed))
	}
	l.sheet = s
	l.current = record.Number
}
