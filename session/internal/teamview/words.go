package teamview

import (
	"fmt"
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

func (m *Mate) label() string {
	if m.Marker.IsViewer() {
		return words.You
	}
	return m.Name
}

func countLives(n int) string {
	if n == 1 {
		return "1 life"
	}
	return fmt.Sprint(n, " lives")
}

// News says who has just cost a life or, failing that, who is pointing. It is empty most of the time.
func (t *Team) News(theme *ui.Theme) ui.Text {
	loser := slices.MaxFunc(t.Mates, func(a, b Mate) int { return a.lostLifeAt.Compare(b.lostLifeAt) })
	if loser.justLostLife {
		left, _ := t.Play.Lives()
		news := fmt.Sprintf("%s lost a life: %d left.", loser.Subject(), left)
		return ui.Text{Words: news, Style: theme.Bad}
	}

	pointer := slices.MaxFunc(t.Mates, func(a, b Mate) int { return a.pointedWhen.Compare(b.pointedWhen) })
	switch {
	case !pointer.Pointing:
		return ui.Text{}
	case pointer.Marker.IsViewer():
		return ui.Text{Words: "You point at a cell.", Style: theme.Accent}
	}
	return ui.Text{Words: pointer.Name + " points at a cell.", Style: theme.Accent}
}

// Won reports whether the team has solved its board.
func (t *Team) Won() bool { return t.Play.Status().State == games.Won }

// Outcome says how the round ended.
func (t *Team) Outcome() string {
	status := t.Play.Status()
	took := text.Time(status.Ended - status.Began)
	switch status.State {
	case games.Won:
		return "Solved together in " + took
	case games.Lost:
		return "Out of lives after " + took
	default:
		return fmt.Sprintf("The team stopped at %d%%", status.Progress)
	}
}

// Headline says how the round ended. Its style is the header's tone.
func (t *Team) Headline(theme *ui.Theme) ui.Text {
	if t.Won() {
		return ui.Text{Words: `\o/ ` + t.Outcome(), Style: theme.Won}
	}
	return ui.Text{Words: t.Outcome(), Style: theme.Lost}
}
