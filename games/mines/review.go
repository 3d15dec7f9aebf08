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
	status := play.Status()
	if status.State == games.Playing {
		return games.Review{} // the 3BV would tell of cells that the player has not seen
	}

	stats := play.Stats()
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
	return games.Review{Figures: append(figures,
		games.Figure{Name: "clicks", Value: float64(stats.Clicks)},
		games.Figure{Name: "efficiency", Value: float64(efficiency), Unit: games.Percent},
	)}
}
