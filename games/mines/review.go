package mines

import "play.example/warren/games"

// Effort implements games.Measured.
func (p *Play) Effort() games.Effort {
	stats := p.Stats()
	return games.Effort{Work: stats.Solved, Clicks: stats.Clicks}
}

// Review implements games.Reviewer.
func (b *board) Review(mode games.Mode, moves []games.TimedMove) games.Review {
	play := games.Run{Mode: mode, Moves: moves}.End(b).(*Play)
	return games.Review{Figures: play.Figures()}
}

// Figures returns the measures of a game that has ended, and none before that.
func (p *Play) Figures() []games.Figure {
	status := p.Status()
	if status.State == games.Playing {
		return nil // the 3BV would tell of cells that the player has not seen
	}

	stats := p.Stats()
	bbbv := games.Figure{Name: "3BV", Value: float64(stats.Solved)}
	if stats.Solved < stats.BBBV {
		bbbv.OutOf = stats.BBBV
	}
	figures := []games.Figure{bbbv}
	if took := status.Clock(status.Ended); took > 0 {
		speed := float64(stats.Solved) / took.Seconds()
		figures = append(figures, games.Figure{Name: "3BV/s", Value: speed, Unit: games.PerSecond})
	}
	efficiency := 100 * stats.Solved / max(1, stats.Clicks)
	return append(figures,
		games.Figure{Name: "clicks", Value: float64(stats.Clicks)},
		games.Figure{Name: "efficiency", Value: float64(efficiency), Unit: games.Percent},
	)
}
