package event

import (
	"cmp"
	"slices"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/roster"
)

// Running is a round that is being played, as it stands.
type Running struct {
	Round    PlayedRound
	Placings []Placing
}

// Report returns the sheet as the results of a numbered event, but for the room's name and whether it is public.
// The field is those who would race next. The running round may be nil.
func (s *Sheet) Report(number int, field []*roster.Entrant, running *Running) report.Report {
	plan := s.Plan()
	made := report.Report{
		Event:     number,
		Format:    formatOf(plan),
		Target:    cmp.Or(plan.Rounds, plan.FirstTo),
		Over:      s.IsFinal(),
		TeamGames: s.teamGames,
	}
	noLongerCounted := s.Played() - len(s.rounds)
	for i, played := range s.rounds {
		made.Rounds = append(made.Rounds, played.reported(noLongerCounted+i+1))
	}

	placings := map[*roster.Entrant]Placing{}
	if running != nil {
		reported := running.Round.reported(s.Played() + 1)
		reported.Running = true
		made.Rounds = append(made.Rounds, reported)
		field = running.ahead(field)
		for _, placing := range running.Placings {
			placings[placing.Racer] = placing
		}
	}

	for _, standing := range s.table.Standings(field) {
		row := rowOf(standing)
		if running != nil {
			row.AddRound(placings[standing.Racer].Finished, placings[standing.Racer].Time)
		}
		made.Standings = append(made.Standings, row)
	}
	return made
}

// ahead returns the round's racers, the leader first, and then the rest of a field.
func (r *Running) ahead(field []*roster.Entrant) []*roster.Entrant {
	all := lists.Map(r.Placings, func(placing Placing) *roster.Entrant { return placing.Racer })
	for _, e := range field {
		if !slices.Contains(all, e) {
			all = append(all, e)
		}
	}
	return all
}

func (p PlayedRound) reported(number int) report.Round {
	return report.Round{Number: number, Board: p.Category.Name, Variant: p.Category.Variant, Seed: p.seed}
}

func rowOf(standing format.Standing[*roster.Entrant]) report.Row {
	row := standing.Racer.Row()
	row.Rank = standing.Rank
	row.Out = standing.Out
	row.OutIn = standing.OutIn
	row.Points = standing.Points
	row.Wins = standing.Wins
	for _, score := range standing.Scores {
		row.AddRound(score.Finished, score.Time)
	}
	return row
}

func formatOf(plan format.Plan) report.Format {
	switch {
	case plan.Knockout:
		return report.Knockout
	case plan.Rounds > 0:
		return report.Cup
	case plan.FirstTo > 0:
		return report.Series
	default:
		return report.Open
	}
}
