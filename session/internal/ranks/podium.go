package ranks

import (
	"strings"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

// podiumHeight counts the winner's name too. A low window has no podium.
func (l *leaderboards) podiumHeight() int {
	switch height := bodySize(l.Display).Y; {
	case height >= 30:
		return 8
	case height >= 20:
		return 5
	case height >= 16:
		return 4
	default:
		return 0
	}
}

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
