package ranks

import (
	"fmt"
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/ui"
)

// tile is one headline figure of a profile.
type tile struct {
	figure, caption string
	style           frame.Style
}

func (p *profile) drawSummary(area frame.Area) {
	drawTiles(area, []tile{p.rankTile(), p.finishesTile(), p.streakTile()})
}

// drawTiles draws tiles side by side, in two rows.
func drawTiles(area frame.Area, tiles []tile) {
	width := (area.Size().X + 1) / len(tiles)
	left := (area.Size().X + 1) % len(tiles) / 2
	for i, t := range tiles {
		box := area.Part(left+i*width, 0, width-1, 2)
		box.Fill(t.style)
		box.Centre(0, t.figure, t.style)
		box.Centre(1, t.caption, t.style)
	}
}

func (p *profile) rankTile() tile {
	theme := p.Display.Theme
	if len(p.record.Bests) == 0 {
		return tile{figure: "none yet", caption: "best rank", style: theme.Bar}
	}

	best := slices.MinFunc(p.record.Bests, func(a, b scores.Best) int { return a.Rank - b.Rank })
	figure := fmt.Sprintf("#%d of %d", best.Rank, best.Of)
	return tile{figure: figure, caption: "best rank", style: theme.MedalStyle(best.Rank)}
}

func (p *profile) finishesTile() tile {
	finishes := 0
	for _, run := range p.recent {
		if run.State == games.Won {
			finishes++
		}
	}
	figure := fmt.Sprintf("%d of last %d", finishes, len(p.recent))
	return tile{figure: figure, caption: "finished", style: p.Display.Theme.Bar}
}

func (p *profile) streakTile() tile {
	t := tile{figure: ui.Count(p.record.Streak, "day"), caption: "daily streak", style: p.Display.Theme.Bar}
	if p.record.Streak > 0 {
		t.style = p.Display.Theme.Won
	}
	return t
}
