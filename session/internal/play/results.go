package play

import (
	"time"

	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/ui"
)

const (
	// resultsDelay is how long a race's board stays before the table comes by itself.
	resultsDelay = 3 * time.Second
	// enterGuard keeps an Enter that was meant for the board from starting the next round.
	enterGuard = 700 * time.Millisecond
)

// results is the screen of a round that has ended. It shows the table, or the board as it was left.
type results struct {
	seating *seating
	board   *board

	showsTable bool
	endedAt    time.Time
	tableAt    time.Time // when the table comes by itself; zero once that is settled
	scroll     int       // rows from the viewer's own

	verdict ui.Text
	share   ui.Share
	shared  bool
}

// newResults starts on the table, which is right for someone who arrives after the round.
func newResults(s *seating, b *board) *results {
	return &results{seating: s, board: b, showsTable: true}
}

// noteEnd is called for a player who has seen the round end. They stay on the board for a moment.
func (r *results) noteEnd() {
	s := r.seating
	r.endedAt = s.clock.Now
	r.showsTable = false
	if _, asking := s.status.Prompt.(*ui.Confirmation); asking {
		s.status.Prompt = nil // it was about a run that is over
	}
	if !s.alone() || s.view.Kind == room.Daily && s.view.Own().Outcome == room.Finished {
		r.tableAt = s.clock.Now.Add(resultsDelay)
	}
}

func (r *results) tableIsComing() bool { return !r.tableAt.IsZero() }

func (r *results) showTable(show bool) {
	r.showsTable = show
	r.tableAt = time.Time{}
}

func (r *results) Refresh() {
	s := r.seating
	if r.tableAt.After(s.clock.Now) {
		s.clock.WakeAt(r.tableAt)
	} else if r.tableIsComing() {
		r.showTable(true)
	}

	r.verdict = s.verdict()
	r.share, r.shared = s.share()
	if r.shared {
		s.player.KeepShare(r.share)
	}
	if !r.showsTable {
		r.board.Refresh()
	}
}

// ownReplay returns the viewer's run, or 0 if there is none to play back.
func (r *results) ownReplay() scores.RunID {
	own := r.seating.view.Own()
	if own == nil || own.Verdict == nil {
		return 0
	}
	return own.Verdict.Replay
}

func (r *results) Update(in ui.Input) {
	s := r.seating
	if s.socialKey(in) {
		r.showTable(true)
		return
	}

	enter := in.Key == "enter" && s.clock.Now.Sub(r.endedAt) > enterGuard
	switch {
	case in.Key == "b" || enter && r.tableIsComing():
		r.showTable(!r.showsTable)
	case in.Key == "p" && r.ownReplay() != 0:
		s.screens.Go(command.Command{Verb: command.Replay, Run: r.ownReplay()})
	case in.Key == timesKey.Name:
		s.openLeaderboard()
	case enter && s.hosting():
		s.status.Report(s.seat.Start(room.NewSeed))
	case in.Key == "r" && s.hosting():
		s.status.Report(s.seat.Start(room.SameSeed))
	case in.Key == "o" && s.hosting() && s.view.Kind.Shared():
		s.status.Report(s.seat.Configure(s.view.Setup)) // which brings everyone back to the waiting room
	case r.showsTable:
		own := max(0, s.ownPlace())
		r.scroll = ui.Clamp(own+r.scroll+in.Step.Y, 0, len(s.view.Round.Racers)-1) - own
	default:
		r.board.watch(in)
	}
}

func (r *results) Keys() []ui.Key {
	keys := []ui.Key{{Name: "enter", Does: "results"}, timesKey}
	if !r.tableIsComing() {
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
	case s.view.Kind.Shared():
		return []ui.Key{{Name: "enter", Does: "rematch"}, retry, {Name: "o", Does: "options"}}
	}
	return []ui.Key{retry}
}

func (r *results) everyonesKeys() []ui.Key {
	s := r.seating
	var keys []ui.Key
	if s.view.Kind.Shared() {
		keys = append(keys, chatKey)
	}
	swap := ui.Key{Name: "b", Does: "results"}
	if r.showsTable {
		swap.Does = "board"
	}
	keys = append(keys, timesKey, swap)
	if s.canRemove() {
		keys = append(keys, removeKey)
	}
	if r.ownReplay() != 0 {
		keys = append(keys, ui.Key{Name: "p", Does: "replay"})
	}
	return keys
}

func (*results) Help() ui.Help {
	return ui.Help{About: "A time ranks on first sight: a named size, default rules, a seed that the server picked, " +
		"and no bot, ghost, hint or mine. Other finishes go on their seed's own board."}
}
