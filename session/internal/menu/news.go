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

// news lists what the player had yet to hear when they opened it, and so marks that as read.
type news struct {
	submenu

	told []rivalry.Item
}

// NewNews returns the list of the player's news.
func NewNews(v visit.Visit) ui.Screen {
	n := &news{told: v.Server.Archive.News.For(v.Player.Identity)}
	n.Visit = v
	n.verb = command.News
	n.title = "News"
	n.help = "You hear when someone beats your ghost, takes your first place, or challenges you. " +
		"A challenge stays until you have raced it."
	v.Server.Archive.News.MarkRead(v.Player.Identity, n.told...)
	return n
}

func (n *news) Update(in ui.Input) {
	n.at = in.MoveCursor(n.at, max(1, len(n.told)))
	switch {
	case in.IsBack():
		n.Screens.Back()
	case len(n.told) == 0:
	case in.Key == "enter" || in.Key == raceKey.Name:
		n.Screens.Go(raceOf(n.told[n.at]))
	}
}

func (n *news) Draw(window frame.Area) ui.Page {
	page := n.page(window)
	if len(n.told) == 0 {
		line := page.Body.Line(0)
		line.X = 2
		line.Clip("Nothing new.", line.Left(), n.Display.Theme.Dim)
		return page
	}

	page.Status = ui.Text{Words: words.News(n.told[n.at]) + ".", Style: n.Display.Theme.Dim}
	n.drawRows(page.Body, len(n.told), func(row frame.Area, i int) {
		line := row.Line(0)
		line.X = 2
		line.Clip(tell(n.told[i], line.Left()), line.Left(), n.rowStyle(row, i))
		row.OnClick(ui.Chooses(i, "enter"))
	})
	return page
}

func (n *news) Keys() []ui.Key {
	if len(n.told) == 0 {
		return []ui.Key{ui.HelpKey, ui.BackKey}
	}
	return []ui.Key{{Name: "enter", Does: raceKey.Does}, chooseKey, ui.HelpKey, ui.BackKey}
}
