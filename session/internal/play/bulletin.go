package play

import (
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

const (
	// columnsFrom is the width from which results have two columns, and the rabbit stands beside their news.
	columnsFrom = 76
	newsIndent  = ui.RabbitWidth + 1
)

// bulletin is what the rabbit has to tell the viewer after a round.
type bulletin struct {
	news  []ui.Text
	mood  ui.Mood
	style frame.Style // of the rabbit
}

// newBulletin has the rabbit in the mood of the viewer's run, which is nil if they had none.
func newBulletin(news []ui.Text, own *room.Racer, won bool, theme *ui.Theme) bulletin {
	switch {
	case won:
		return bulletin{news: news, mood: ui.Joyful, style: theme.Accent}
	case own == nil:
		return bulletin{news: news, mood: ui.Curious}
	case own.Outcome != room.Finished:
		return bulletin{news: news, mood: ui.Dazed, style: theme.Dim}
	}
	return bulletin{news: news, mood: ui.Ready}
}

func (b bulletin) drawRabbit(area frame.Area) { ui.DrawRabbit(area, b.mood, b.style) }

// part has the rabbit beside the news, unless it is narrow.
func (b bulletin) part(width int) *ui.Part {
	if width < columnsFrom {
		return ui.Lines(ui.WrapAll(b.news, width))
	}
	lines := ui.WrapAll(b.news, width-newsIndent)
	return ui.Fixed(max(ui.RabbitHeight, len(lines)), func(area frame.Area) {
		b.drawRabbit(area.Part(0, 0, ui.RabbitWidth, ui.RabbitHeight))
		ui.DrawLines(area.Part(newsIndent, 0, width-newsIndent, len(lines)), lines)
	})
}
