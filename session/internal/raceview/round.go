// Package raceview draws a round for racers, watchers, the stage and replays: its board, its
// standings, its results, and the cup that it adds to. Screens decide only where each goes.
//
// Invariants:
//   - It reads a room.View, and cannot act on a room.
//   - Every rank, in a list or on a podium, is drawn by an entry.
//   - An index counts a round's Racers from 0. A rank counts from 1, and those who tie share one.
//   - What is drawn during a race makes no garbage.
package raceview

import (
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// Round is a room's round as one audience sees it.
type Round struct {
	view    *room.View
	display *ui.Display

	playOf func(*room.Racer) games.Play
	// sight lists the indexes of those who are drawn on a subject's board, the leader last.
	sight func(r *Round, list []int, subject int) []int
	// public is set if racers may be looking on, and past if the viewer's own moves are recorded ones.
	public, past bool

	rows []frame.Memo[standing] // of the standings
}

// InRoom returns the round of a racer or a watcher. It follows the view as its owner replaces that.
func InRoom(view *room.View, display *ui.Display) *Round {
	playOf := func(racer *room.Racer) games.Play { return view.Play(racer) }
	return &Round{view: view, display: display, playOf: playOf, sight: (*Round).appendNeighbours}
}

// OnStage returns the round for a projector, which shows everyone but no trail and no solution.
func OnStage(view *room.View, display *ui.Display) *Round {
	r := InRoom(view, display)
	r.sight = (*Round).appendEveryone
	r.public = true
	return r
}

// InReplay returns a round that has ended, at the moment to which its owner winds the view's Racers.
func InReplay(view *room.View, display *ui.Display, playOf func(*room.Racer) games.Play) *Round {
	return &Round{view: view, display: display, playOf: playOf, sight: (*Round).appendExcerpt, past: true}
}

func (r *Round) theme() *ui.Theme { return r.display.Theme }

// Count returns how many racers the round has.
func (r *Round) Count() int { return len(r.view.Round.Racers) }

func (r *Round) racer(index int) *room.Racer { return &r.view.Round.Racers[index] }

func (r *Round) marker(index int) ui.Marker { return ui.MarkerOf(r.racer(index).Member, r.view.Me) }

// IndexOf returns a racer's index in the order of the moment, or -1.
func (r *Round) IndexOf(id room.MemberID) int {
	return slices.IndexFunc(r.view.Round.Racers, func(racer room.Racer) bool { return racer.ID == id })
}

// excerpt returns at most count indexes: the leaders, the viewer and those around the focus.
func (r *Round) excerpt(count, focus int) []int {
	return ui.Excerpt(r.Count(), count, focus, r.IndexOf(r.view.Me))
}

// drawPointer marks the chosen racer, at a column of their row.
func (r *Round) drawPointer(row frame.Area, x int) {
	row.Set(x, 0, frame.Cell{Glyph: r.theme().Glyphs.Pointer, Style: r.theme().Accent})
	row.PlaceCursor(x, 0)
}

// appendNeighbours has everyone in a small round. In a large one it has the leader and those next to the subject.
func (r *Round) appendNeighbours(list []int, subject int) []int {
	if !r.view.Round.IsLarge() {
		return r.appendEveryone(list, subject)
	}
	for index := min(r.Count()-1, subject+1); index >= max(1, subject-1); index-- {
		list = append(list, index)
	}
	return append(list, 0)
}

func (r *Round) appendEveryone(list []int, _ int) []int {
	for index := range slices.Backward(r.view.Round.Racers) {
		list = append(list, index)
	}
	return list
}

// appendExcerpt keeps a large round from hiding the board.
func (r *Round) appendExcerpt(list []int, subject int) []int {
	for _, index := range slices.Backward(r.excerpt(room.SmallRoom, subject)) {
		if index != ui.Gap {
			list = append(list, index)
		}
	}
	return list
}

// DrawPodium stands the first three finishers on steps.
func (r *Round) DrawPodium(area frame.Area) {
	var podium ui.Podium
	for index := range r.Count() {
		if racer := r.racer(index); racer.Outcome == room.Finished {
			r.entry(index).standOn(&podium, words.Standing(racer))
		}
	}
	r.theme().DrawPodium(area, podium)
}
