package ranks

import (
	"fmt"
	"image"
	"slices"

	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// chooser is the list of leaderboards. Its order is settled as it opens, so that no row moves.
type chooser struct {
	visit.Visit

	all  []scores.Leaderboard
	form ui.Form
}

// NewChooser lists the leaderboards, those with entries first. It opens on what the player last played.
func NewChooser(v visit.Visit) ui.Screen {
	var filled, empty []scores.Leaderboard
	for _, board := range scores.Leaderboards(v.Server.Scores.Games) {
		if v.Server.Scores.Read(board, nil, 0, 0).Total > 0 {
			filled = append(filled, board)
		} else {
			empty = append(empty, board)
		}
	}
	c := &chooser{Visit: v, all: slices.Concat(filled, empty)}

	last := v.Server.Scores.LastLeaderboard(v.Player.Identity)
	c.form.MoveTo(slices.IndexFunc(c.all, func(board scores.Leaderboard) bool { return board.Name() == last.Name() }))
	return c
}

func (*chooser) Destination() visit.Destination { return visit.Destination{Verb: command.Leaderboard} }

func (c *chooser) Refresh() {
	c.Clock.WakeOnChange(&c.Server.Scores.Changed)
	c.Clock.WakeAtMidnight()
	c.form.SetFields(lists.Map(c.all, c.field))
}

func (c *chooser) field(board scores.Leaderboard) ui.Field {
	open := func() { c.Screens.Push(&leaderboard{Visit: c.Visit, shown: board, overList: true}) }
	field := ui.Field{Label: board.Name(), Open: open}
	switch page := c.Server.Scores.Read(board, c.Player.Identity, 0, 0); {
	case page.Own.Rank > 0:
		field.Value = fmt.Sprint(words.Ordinal(page.Own.Rank), " of ", page.Total)
	case page.Total > 0:
		field.Value = ui.Count(page.Total, entrant(board))
	}
	return field
}

func (c *chooser) Update(in ui.Input) {
	if in.IsBack() {
		c.Screens.Back()
		return
	}
	c.form.Update(in)
}

func (c *chooser) Draw(window frame.Area) ui.Page {
	const width = 48
	size := image.Pt(min(width, c.Display.TextWidth()), min(c.form.Len(), c.Display.BodySize().Y))
	page := ui.NewPage(window, size, 0)
	page.Title = "Leaderboards"
	page.Corner = c.Player.Name().String()
	c.form.Draw(page.Body, c.Display.Theme, true)
	return page
}

func (c *chooser) Keys() []ui.Key { return append(c.form.Keys(), ui.HelpKey, ui.BackKey) }

func (*chooser) Help() ui.Help {
	return ui.Help{About: "Leaderboards that have entries come first. Beside each is your rank, or how many are on it."}
}
