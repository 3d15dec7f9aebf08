package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

func describe(rules games.Rules) string {
	_, settings, _ := strings.Cut(rules.Category().String(), "/")
	return rules.Game().Info().Title + ", " + settings
}

func title(v room.View) string {
	switch {
	case v.Kind == room.Daily && v.Round.Ranked:
		return fmt.Sprintf("Daily %s, %s", v.Round.Rules.Game().Info().Name, v.Round.Daily)
	case v.Kind == room.Daily:
		return fmt.Sprintf("Daily %s, practice", v.Round.Rules.Game().Info().Name)
	case v.Code != "":
		return describe(v.Round.Rules) + ", room " + string(v.Code)
	}
	return describe(v.Round.Rules)
}

func (r *Room) updateResults(msg tea.Msg, key string) {
	own := r.view.Own()
	step, _ := ui.Direction(msg)
	switch {
	case key == "b" || key == "enter" && !r.onResults && !r.flipAt.IsZero() && r.Now.Sub(r.endedAt) > deafness:
		r.onResults, r.flipAt = !r.onResults, time.Time{}
	case r.socialKey(key):
		r.onResults, r.flipAt = true, time.Time{}
	case key == "p" && own != nil && own.Verdict != nil && own.Verdict.Replay != 0:
		r.Go(command.Command{Verb: command.Replay, Run: own.Verdict.Replay})
	case key == "enter" && r.hosting() && r.Now.Sub(r.endedAt) > deafness:
		r.Report(r.seat.Start(room.NewSeed))
	case key == "r" && r.hosting():
		r.Report(r.seat.Start(room.SameSeed))
	case key == "o" && r.hosting() && r.view.Code != "":
		r.Report(r.seat.Configure(r.view.Setup))
	case r.onResults && step.Y != 0:
		first := max(0, r.ownPlace())
		r.scroll = min(max(first+r.scroll+step.Y, 0), len(r.view.Round.Racers)-1) - first
	case !r.onResults || key == "t":
		r.updateWatching(msg, key)
	}
}

func (r *Room) resultKeys() []ui.Key {
	var keys []ui.Key
	add := func(name, does string) { keys = append(keys, ui.Key{Name: name, Does: does}) }
	switch {
	case !r.flipAt.IsZero():
		add("enter", "results")
		add("t", "times")
		return append(keys, ui.HelpKey, ui.BackKey)
	case !r.hosting():
	case r.view.Kind == room.Solo:
		add("enter", "new board")
		add("r", "retry")
	case r.view.Code == "":
		add("r", "retry")
	default:
		add("enter", "rematch")
		add("r", "retry")
		add("o", "options")
	}
	if r.view.Code != "" {
		add("c", "chat")
	}
	if add("t", "times"); r.onResults {
		add("b", "board")
	} else {
		add("b", "results")
	}
	if r.canRemove() && r.view.Code != "" {
		add("x", "remove")
	}
	if own := r.view.Own(); own != nil && own.Verdict != nil && own.Verdict.Replay != 0 {
		add("p", "replay")
	}
	return append(keys, ui.HelpKey, ui.BackKey)
}

func (r *Room) headline() (string, ui.Style) {
	first, t := &r.view.Round.Racers[0], r.Theme
	switch {
	case r.alone() && first.Outcome == room.Finished:
		return `\o/ Solved in ` + text.Time(first.Time), t.Won
	case r.alone() && first.Outcome == room.Lost:
		return "Boom! Lost after " + text.Time(first.Time), t.Lost
	case r.alone() && first.Outcome == room.GaveUp:
		return "You gave up", t.Bar
	case first.Outcome != room.Finished:
		return "Nobody finished", t.Bar
	case first.ID == r.view.Me:
		return `\o/ ` + first.Name + " wins in " + text.Time(first.Time), t.Won
	}
	return first.Name + " wins in " + text.Time(first.Time), t.Bar
}

func (r *Room) seedNote() string {
	if r.view.Round.Seed == "" {
		return "seed hidden today"
	}
	return "seed " + text.Clean(string(r.view.Round.Seed))
}

// verdict says where the viewer's run ranks, or why it does not.
func (r *Room) verdict() (string, ui.Style) {
	own, t := r.view.Own(), r.Theme
	switch {
	case own == nil:
		return r.watcherNote(), t.Dim
	case own.Verdict != nil && own.Verdict.Unsaved || r.view.Round.Unsaved:
		return "Result not saved: the server's disk failed, so a restart may lose it.", t.Bad
	case own.Outcome != room.Finished:
		return "Unranked: only a finished run has a time.", t.Dim
	case own.Verdict == nil:
		return "Saving...", t.Dim
	}
	v := own.Verdict
	rank, of := r.rank(v)
	place := fmt.Sprintf("#%d of %d on ", rank, of)
	switch {
	case rank == 0:
		return "Unranked: " + cmp.Or(v.Why, "its board has closed") + ".", ui.Normal
	case v.Why != "":
		return place + "this seed. Unranked otherwise: " + v.Why + ".", ui.Normal
	case v.Board.Kind == scores.Daily:
		return "You are " + place + v.Board.Name() + ".", t.Good
	case v.Improved && rank == 1:
		return "*** New record! *** " + place + v.Board.Name() + ".", t.Good
	case v.First:
		return "Your first time here: " + place + v.Board.Name() + ".", t.Good
	case v.Improved:
		return "* New personal best! * " + place + v.Board.Name() + ".", t.Good
	}
	return "Your best stays " + text.Time(v.Best) + ", " + place + v.Board.Name() + ".", ui.Normal
}

// rank is read afresh, because rivals may have finished since the verdict.
func (r *Room) rank(v *scores.Verdict) (rank, of int) {
	board, open := v.BoardOn(scores.DayOf(r.Now))
	if !open {
		return v.Rank, v.Of
	}
	page := r.Scores.Read(board, r.Player, 0, 0)
	return page.Own.Rank, page.Total
}

// shareLine tells of a daily without giving anything away.
func (r *Room) shareLine() string {
	own, round := r.view.Own(), &r.view.Round
	if r.view.Kind != room.Daily || own.Verdict == nil {
		return ""
	}
	game, result := string(round.Rules.Game().Info().Name), fmt.Sprintf("stopped at %d%%", own.Status.Progress)
	switch rank, of := r.rank(own.Verdict); {
	case own.Outcome == room.Finished && rank > 0:
		result = fmt.Sprintf("%s, #%d of %d", text.Time(own.Time), rank, of)
	case own.Outcome == room.Finished:
		result = text.Time(own.Time) + " (unranked)"
	case !round.Ranked:
		return ""
	}
	return fmt.Sprintf("Warren daily %s %s: %s. Your turn: %s", game, round.Daily, result, r.Address.Line("daily "+game))
}

// keepShareLine keeps the ranked try's line, or else the first of the day.
func (r *Room) keepShareLine() {
	if r.shared {
		return
	}
	line := r.shareLine()
	daily, _, _ := strings.Cut(line, ":")
	if r.shared = line != ""; r.shared && !slices.ContainsFunc(r.Souvenirs, func(s string) bool { return strings.HasPrefix(s, daily) }) {
		r.Souvenirs = append(r.Souvenirs, line)
	}
}
