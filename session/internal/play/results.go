package play

import (
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

const (
	// resultsDelay is how long the board stays before the results come by themselves.
	resultsDelay = 3 * time.Second
	// enterGuard keeps an Enter that was meant for the board from starting the next round.
	enterGuard = 700 * time.Millisecond
	// swapKey swaps between the board and the results.
	swapKey = "b"
)

var optionsKey = ui.Key{Name: "o", Does: "options"}

// results is the screen of a round that has ended. It shows the table, or the board as it was left.
type results struct {
	seating *seating
	board   *board

	showsTable bool
	showsRound bool // in a cup, the round's own table in place of the standings
	cupFocus   int  // the standing that they are scrolled to
	endedAt    time.Time
	clickedAt  time.Time // the last press on the finished board
	tableAt    time.Time // when the table comes by itself; zero once that is settled
	chosen     int       // the place, from 0, of the racer whose run is reviewed
	hasChosen  bool      // the viewer has moved from their own row
	cheeredAt  time.Time // when the celebration of a win began
	cheerFrame int

	verdict  ui.Text
	ticket   []ui.Text
	share    visit.Share
	hasShare bool
	review   games.Review
	chart    *round.Chart // nil for a player who is alone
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
	if !s.alone() || s.view.Own().Outcome == room.Finished && !s.usesMouse {
		r.tableAt = s.clock.Now.Add(resultsDelay)
	}
}

func (r *results) tableIsComing() bool { return !r.tableAt.IsZero() }

// enterShowsTable is false in a solo game, where Enter always starts the next one.
func (r *results) enterShowsTable() bool {
	return r.tableIsComing() && r.seating.view.Kind.Again != room.NewBoard
}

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

	if !s.view.StartsAt.IsZero() {
		s.clock.WakeEachSecond(s.view.StartsAt)
	}

	if s.together() {
		r.board.team.Refresh(s.view, s.clock)
	}
	r.verdict = s.verdict()
	r.ticket = s.ticketNote()
	r.share, r.hasShare = s.share()
	if r.hasShare {
		s.player.KeepShare(r.share)
	}
	if !r.hasChosen {
		r.chosen = max(0, s.view.OwnPlace())
	}
	if !r.showsTable {
		r.board.Refresh()
		return
	}

	r.refreshCheer()
	if s.together() {
		r.board.Refresh() // Its report has the figures of the team's run.
		return
	}
	recap := s.view.Round.Recap
	r.review = recap.Review(s.player.Budget, r.chosen)
	if !s.alone() {
		r.chart = recap.Chart(s.player.Budget)
	}
}

// choose moves the table's pointer. The board is then that racer's.
func (r *results) choose(place int) {
	r.chosen = place
	r.hasChosen = true
	r.board.follow(r.seating.view.Round.Racers[place].ID)
}

func (r *results) canReplay() bool {
	if r.seating.together() {
		return r.teamReplay() != 0
	}
	return !r.seating.alone() || r.ownReplay() != 0
}

func (r *results) replay() {
	s := r.seating
	switch {
	case s.together():
		s.screens.Go(command.Command{Verb: command.Replay, Run: r.teamReplay()})
	case s.alone():
		s.screens.Go(command.Command{Verb: command.Replay, Run: r.ownReplay()})
	default:
		s.screens.ReplayRace(s.view, r.chosen)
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

	last := len(s.view.Round.Racers) - 1
	if place, clicked := in.Chosen(); clicked && r.showsTable {
		r.choose(min(place, last))
	}

	const page = 10
	rows := in.RowsMoved(page)
	enter := in.Key == "enter" && s.clock.Now.Sub(r.endedAt) > enterGuard
	switch {
	case pressesBoard(in) && r.restartsByClick():
		r.clickBoard(in.Click)
	case in.Key == swapKey || enter && r.enterShowsTable():
		r.showTable(!r.showsTable)
	case in.Key == "p" && r.canReplay():
		r.replay()
	case in.Key == ui.CopyKey.Name && r.hasShare:
		s.status.Copy(s.player, r.share.String())
	case in.Key == ui.CopyKey.Name && r.inCup():
		s.status.Copy(s.player, r.resultsLine())
	case in.Key == cupSwapKey && r.showsTable && r.inCup():
		r.showsRound = !r.showsRound
	case in.Key == timesKey.Name:
		s.openLeaderboard()
	case enter && s.hosting():
		r.startNext()
	case in.Key == "r" && s.hosting() && !r.inCup():
		s.status.Report(s.seat.Start(room.SameSeed))
	case in.Key == optionsKey.Name && s.hosting() && s.view.Kind.Shared:
		s.status.Report(s.seat.Configure(s.view.Setup)) // which brings everyone back to the waiting room
	case !r.showsTable:
		r.board.watch(in)
	case rows != 0 && r.showsCup():
		r.cupFocus = r.cup().Scrolled(r.layOutCup().table, rows)
	case rows != 0 && !s.together():
		r.choose(ui.Clamp(r.chosen+rows, 0, last))
	}
}

// startNext asks first if the next round would begin a new cup.
func (r *results) startNext() {
	s := r.seating
	start := func() { s.status.Report(s.seat.Start(room.NewSeed)) }
	if r.cupIsOver() {
		s.status.Confirm("Start a new "+r.cupKind()+"? It replaces these results.", start)
	} else {
		start()
	}
}
