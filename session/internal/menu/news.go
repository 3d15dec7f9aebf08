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

// newNews needs at least one item.
func newNews(v visit.Visit, told []rivalry.Item) ui.Screen {
	n := &news{told: told}
	n.Visit = v
	n.title = "News"
	n.help = "You hear when someone beats your ghost, takes your first place, or challenges you. " +
		"A challenge stays until you have raced it."
	v.Server.Archive.News.MarkRead(v.Player.Identity, n.told...)
	return n
}

func (n *news) Update(in ui.Input) {
	n.at = in.MoveCursor(n.at, len(n.told))
	switch {
	case in.IsBack():
		n.Screens.Back()
	case in.Key == "enter" || in.Key == raceKey.Name:
		n.Screens.Go(raceOf(n.told[n.at]))
	}
}

func (n *news) Draw(window frame.Area) ui.Page {
	page := n.page(window)
	page.Status = ui.Text{Words: words.News(n.told[n.at]) + ".", Style: n.Display.Theme.Dim}
	n.drawRows(page.Body, len(n.told), func(row frame.Area, i int) {
		line := row.Line(0)
		line.X = 2
		line.Clip(tell(n.told[i], line.Left()), line.Left(), n.rowStyle(row, i))
		row.OnClick(ui.Chooses(i, "enter"))
	})
	return page
}

func (*news) Keys() []ui.Key {
	return []ui.Key{{Name: "enter", Does: raceKey.Does}, chooseKey, ui.HelpKey, ui.BackKey}
}
