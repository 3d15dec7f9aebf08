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
	all := slices.Concat(filled, empty) // The order is settled now, so that no row moves.

	var form ui.Form
	last := v.Server.Scores.LastLeaderboard(v.Player.Identity)
	form.MoveTo(slices.IndexFunc(all, func(board scores.Leaderboard) bool { return board.Name() == last.Name() }))

	return v.NewScreen(func() visit.Outline {
		followScores(v)
		fields := lists.Map(all, func(board scores.Leaderboard) ui.Field { return fieldOf(v, board) })
		outline := v.FormOutline("Leaderboards", &form, fields)
		outline.About = "Leaderboards that have entries come first. Beside each is your rank, or how many are on it."
		outline.Link = visit.Destination{Verb: command.Leaderboard}
		outline.Draw = func(window frame.Area) ui.Page {
			size := image.Pt(min(ui.FormWidth, v.Display.TextWidth()), min(form.Len(), v.Display.BodySize().Y))
			page := ui.NewPage(window, size, 0)
			form.Draw(page.Body, v.Display.Theme, true)
			return page
		}
		return outline
	})
}

func fieldOf(v visit.Visit, board scores.Leaderboard) ui.Field {
	open := func() { v.Screens.Push(v.NewScreen((&leaderboard{Visit: v, shown: board, overList: true}).outline)) }
	field := ui.Field{Label: board.Name(), Open: open}
	switch page := v.Server.Scores.Read(board, v.Player.Identity, 0, 0); {
	case page.Own.Rank > 0:
		field.Value = fmt.Sprint(words.Ordinal(page.Own.Rank), " of ", page.Total)
	case page.Total > 0:
		field.Value = ui.Count(page.Total, entrant(board))
	}
	return field
}
