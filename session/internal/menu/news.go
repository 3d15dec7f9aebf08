package menu

import (
	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/rivalry"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

var (
	newsKey = ui.Key{Name: "n", Does: "news"}
	raceKey = ui.Key{Name: "v", Does: "race it"}
)

func raceOf(item rivalry.Item) command.Command {
	return command.Command{Verb: command.Ghost, Run: item.Replay}
}

// tell returns as much of an item's sentence as fits.
func tell(item rivalry.Item, width int) string {
	if whole := words.News(item); frame.Width(whole) <= width {
		return whole
	}
	return words.Headline(item)
}

// NewNews lists what the player has yet to hear, and so marks that as read.
func NewNews(v visit.Visit) ui.Screen {
	told := v.Server.Archive.News.For(v.Player.Identity)
	v.Server.Archive.News.MarkRead(v.Player.Identity, told...)

	l := &list{visit: v, others: len(told)}
	l.drawOther = func(line frame.Line, i int, style frame.Style) {
		line.Clip(tell(told[i], line.Left()), line.Left(), style)
	}
	race := func() { v.Screens.Go(raceOf(told[l.at])) }
	return v.NewScreen(func() visit.Outline {
		outline := l.outline("News", command.News,
			"You hear when someone beats your ghost, takes your first place, or challenges you. "+
				"A challenge stays until you have raced it.")
		outline.Keys = nil
		if len(told) > 0 {
			outline.Status = ui.Text{Words: words.News(told[l.at]) + ".", Style: v.Display.Theme.Dim}
			outline.Keys = ui.Bindings{
				ui.Key{Name: "enter", Does: raceKey.Does}.Runs(race),
				raceKey.Runs(race).ListedIf(false),
				{Key: ui.ChooseKey},
			}
		}
		return outline
	})
}
