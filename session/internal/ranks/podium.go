package ranks

import (
	"strings"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

func (l *leaderboards) drawPodium(area frame.Area) {
	podium := ui.Podium{{Figure: "open"}, {Figure: "open"}, {Figure: "open"}}
	for i, leader := range l.leaders {
		figure := text.Time(leader.Time)
		if l.current().Kind == scores.Races {
			figure = strings.TrimSpace(spellRating(leader))
		}
		podium[i] = ui.Step{
			Holders: medallistsOf(leader),
			Figure:  figure,
			Click:   chooseOrOpen(i, i == l.row),
		}
	}
	l.Display.Theme.DrawPodium(area, podium)
}
