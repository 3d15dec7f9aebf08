package ranks

import (
	"strconv"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// podiumOrder has the ranks from left to right.
var podiumOrder = [medals]int{2, 1, 3}

// podiumHeight counts the winner's name too. A low window has no podium.
func (l *leaderboards) podiumHeight() int {
	switch height := bodySize(l.display).Y; {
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

// drawPodium draws a step for each of the first three ranks. One that nobody holds is faint.
func (l *leaderboards) drawPodium(area frame.Area) {
	size := area.Size()
	width := min(size.X/medals, max(20, size.X/4))
	left := (size.X - medals*width + 1) / 2
	drop := max(1, size.Y/4)

	for i, rank := range podiumOrder {
		place := area.Part(left+i*width, 0, width-1, size.Y).Below((rank - 1) * drop)
		if rank <= len(l.leaders) {
			l.drawLeader(place, l.leaders[rank-1])
		} else {
			drawStep(place.Below(1), words.Ordinal(rank), "open", l.display.Theme.Bar)
		}
	}
}

func (l *leaderboards) drawLeader(place frame.Area, leader scores.Row) {
	theme := l.display.Theme
	name := ui.Text{Words: leader.Name.String()}.Clipped(place.Size().X)
	place.Centre(0, name.Words, rankStyle(theme, leader.Rank))

	figure := text.Time(leader.Time)
	if l.current().Kind == scores.Races {
		figure = strconv.Itoa(leader.Rating)
	}
	drawStep(place.Below(1), words.Ordinal(leader.Rank), figure, inksOf(theme).medalFill[leader.Rank-1])
	place.OnClick(chooseOrOpen(leader.Rank-1, leader.Rank-1 == l.row))
}

func drawStep(step frame.Area, ordinal, figure string, style frame.Style) {
	step.Fill(style)
	if step.Size().Y == 1 {
		step.Centre(0, ordinal+" "+figure, style)
		return
	}
	top := (step.Size().Y - 1) / 3
	step.Centre(top, ordinal, style)
	step.Centre(top+1, figure, style)
}
