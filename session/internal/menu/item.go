package menu

import (
	"maps"
	"slices"
	"strings"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

const (
	fullListWidth = 62 // where there is room
	labelWidth    = 13
	valueWidth    = 18
)

// item is a numbered row of a menu.
type item struct {
	label, pitch string
	brief        string // stands for the pitch in a narrow window, if the row would mislead without one
	verb         command.Verb
	rules        games.Rules // if left and right choose something
	open         func()      // instead of the verb
}

// step moves what left and right choose.
func (it *item) step(server *visit.Server, by int) {
	switch {
	case it.verb == command.Solo:
		it.rules = nextRanked(it.rules, by)
	case it.verb == command.Coop:
		it.rules = visit.Stepped(it.rules, it.rules.Game().Info().Options[0], by)
	case it.rules != nil:
		it.rules = games.Shared(server.NextGame(it.rules, by))
	}
}

// nextRanked moves along the settings that have a leaderboard, and keeps the other options.
// They are in order of size, so that a variant such as carrots is one step from the usual game.
func nextRanked(rules games.Rules, by int) games.Rules {
	info := rules.Game().Info()
	size := info.Options[0]
	ranked := slices.Clone(info.Ranked)
	slices.SortStableFunc(ranked, func(a, b games.Choices) int {
		return slices.Index(size.Values, a[size.Name]) - slices.Index(size.Values, b[size.Name])
	})

	var all []games.Rules
	at := 0
	for _, settings := range ranked {
		choices := maps.Clone(rules.Choices())
		maps.Copy(choices, settings)
		if maps.Equal(choices, rules.Choices()) {
			at = len(all)
		}
		if next, err := rules.Game().Rules(choices); err == nil {
			all = append(all, next)
		}
	}
	if len(all) == 0 {
		return rules
	}
	return all[ui.Cycle(at, by, len(all))]
}

// value returns what left and right have chosen.
func (it *item) value() string {
	switch {
	case it.verb == command.Solo || it.verb == command.Coop: // These choose a size, and the others a game.
		_, settings, _ := strings.Cut(it.rules.Category().String(), "/")
		return settings
	case it.rules != nil:
		return string(it.rules.Game().Info().Name)
	}
	return ""
}

// draw draws the item as the row at an index.
func (it *item) draw(line frame.Line, i int, chosen bool, styles ui.RowStyles) {
	isFullWidth := line.X+line.Left() == fullListWidth
	if i < len(shortcuts) {
		line.Put(shortcuts[i], styles.Key)
	}
	line.X = 4
	line.Fit(it.label, labelWidth, styles.Main)

	valueX := line.X
	value := ui.Text{Words: it.value()}.Clipped(line.Left() - len("<  >")).Words
	if chosen && it.rules != nil {
		line.Put("< "+value+" >", styles.Main)
	} else {
		line.Put("  "+value+"  ", styles.Main)
	}
	if it.rules != nil {
		stepper := line.Since(valueX)
		stepper.OnClick(ui.Chooses(i, "right"))
		stepper.Part(0, 0, len("< "), 1).OnClick(ui.Chooses(i, "left"))
	}

	line.X = max(line.X, valueX+valueWidth) + 1
	if isFullWidth && len(it.pitch) <= line.Left() {
		line.Put(it.pitch, styles.Minor)
	} else if len(it.brief) <= line.Left() {
		line.Put(it.brief, styles.Minor)
	}
}

// typeset draws the item for a finger, which has no use for its number.
func (it *item) typeset(row frame.Area, line frame.Line, i int, styles ui.RowStyles) {
	line.Put(it.label, styles.Main)
	line.Pad(1, styles.Main)
	if it.rules == nil {
		line.Right(it.pitch, line.Left()-4, styles.Minor)
		row.Mark(frame.Onward)
		return
	}
	if len(it.brief) <= line.Left()-ui.StepperWidth {
		line.Put(it.brief, styles.Minor)
	}
	ui.DrawStepper(row, i, it.value(), styles.Minor)
}
