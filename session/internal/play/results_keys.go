package play

import (
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

func (r *results) Keys() []ui.Key {
	keys := []ui.Key{{Name: "enter", Does: "results"}, timesKey}
	if !r.enterShowsTable() {
		keys = append(r.hostKeys(), r.everyonesKeys()...)
	}
	if !r.showsTable {
		keys = r.board.appendFollowKey(keys)
	}
	return append(keys, ui.HelpKey, ui.BackKey)
}

func (r *results) hostKeys() []ui.Key {
	s := r.seating
	retry := ui.Key{Name: "r", Does: "retry"}
	switch {
	case !s.hosting():
		return nil
	case s.view.Kind == room.Solo:
		return []ui.Key{{Name: "enter", Does: "new board"}, retry}
	case r.cupIsOver():
		return []ui.Key{{Name: "enter", Does: "new " + r.cupKind()}}
	case r.inCup():
		return []ui.Key{{Name: "enter", Does: "next round"}}
	case s.together():
		return []ui.Key{{Name: "enter", Does: "play again"}, retry, optionsKey}
	case s.view.Kind.Shared():
		return []ui.Key{{Name: "enter", Does: "rematch"}, retry, optionsKey}
	}
	return []ui.Key{retry}
}

func (r *results) everyonesKeys() []ui.Key {
	s := r.seating
	var keys []ui.Key
	if r.showsCup() {
		keys = append(keys, ui.Key{Name: cupSwapKey, Does: "this round"})
	} else if r.showsTable && r.inCup() {
		keys = append(keys, ui.Key{Name: cupSwapKey, Does: "standings"})
	}
	if r.shared || r.cupIsOver() {
		keys = append(keys, ui.CopyKey)
	}
	if r.inCup() && s.hosting() {
		keys = append(keys, optionsKey)
	}
	if s.hasMenu() && r.inCup() {
		keys = append(keys, menuKey)
	}
	if r.canReplay() {
		keys = append(keys, ui.Key{Name: "p", Does: "replay"})
	}
	if s.view.Kind.Shared() {
		keys = append(keys, chatKey)
	}
	swap := ui.Key{Name: swapKey, Does: "results"}
	if r.showsTable {
		swap.Does = "board"
	}
	if s.hasMenu() && !r.inCup() {
		keys = append(keys, menuKey)
	}
	keys = append(keys, swap, timesKey)
	if s.canRemove() {
		keys = append(keys, removeKey)
	}
	return keys
}

func (r *results) Help() ui.Help {
	if r.seating.together() {
		return ui.Help{About: "A share is someone's part of what the team did. The main leaderboard takes teams of " +
			"two or more who were all there from the start, on a random board, with no hint or life lost."}
	}
	if r.inCup() {
		return ui.Help{About: "A finish earns a point, and one more for each racer that it beats. " +
			"Equal points go to the lower total time. The arrows scroll. " +
			"To share the standings, copy this line with y: " + r.resultsLine()}
	}
	return ui.Help{About: "The main leaderboard takes your first try at a random board of a named size, " +
		"with default rules and no bot, ghost, hint or mine. Other finishes are ranked among those on the same seed."}
}
