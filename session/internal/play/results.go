package play

import (
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/round"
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
	// cupSwapKey swaps between a cup's standings and the results of its latest round.
	cupSwapKey = "tab"
)

var optionsKey = ui.Key{Name: "o", Does: "options"}

// results is the screen of a round that has ended: its table, or the board as it was left.
type results struct {
	seating *seating
	board   *board

	showsTable bool
	showsRound bool // in a cup, the round's own table in place of the standings
	cupFocus   int  // the standing that they are scrolled to
	endedAt    time.Time
	tableAt    time.Time // when the table comes by itself; zero once that is settled
	chosen     int       // the index of the racer whose run is reviewed
	hasChosen  bool      // the viewer has moved from their own row
	cheer      cheer
	reply      reply
	company    visit.Company

	verdict  ui.Text
	ticket   []ui.Text
	rivalry  ui.Text
	share    visit.Share
	hasShare bool
	review   games.Review
	chart    *round.Chart // nil for a player who is alone
}

// newResults starts on the table, which is right for someone who arrives after the round.
func newResults(s *seating, b *board) *results {
	return &results{
		seating:    s,
		board:      b,
		showsTable: true,
		cheer:      cheer{display: s.Display, clock: s.Clock},
		reply:      reply{seating: s},
	}
}

// noteEnd is called for a player who has seen the round end. They stay on the board for a moment.
func (r *results) noteEnd() {
	s := r.seating
	r.endedAt = s.Clock.Now
	r.showsTable = false
	if _, asking := s.Status.Prompt.(*ui.Confirmation); asking {
		s.Status.Prompt = nil // it was about a run that is over
	}
	if !s.view.Kind.Alone || s.view.Own().Outcome == room.Finished && !s.restart.usesMouse {
		r.tableAt = s.Clock.Now.Add(resultsDelay)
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
	if r.tableAt.After(s.Clock.Now) {
		s.Clock.WakeAt(r.tableAt)
	} else if r.tableIsComing() {
		r.showTable(true)
	}

	if !s.view.StartsAt.IsZero() {
		s.Clock.WakeEachSecond(s.view.StartsAt)
	}

	r.reply.deliver()
	r.company = companyFor(s)
	r.verdict = s.verdict.sentence()
	r.rivalry = s.verdict.rivalry()
	r.ticket = s.verdict.ticketNote()
	r.share, r.hasShare = s.verdict.share()
	if r.hasShare {
		s.Player.KeepShare(r.share)
	}
	if !r.hasChosen {
		r.chosen = max(0, s.view.OwnIndex())
	}
	if !r.showsTable || s.view.Round.Together() { // A team's results come from its board.
		r.board.Refresh()
	}
	if !r.showsTable {
		return
	}

	r.cheer.refresh(r.won() || r.cupIsOver())
	if s.view.Round.Together() {
		return
	}
	recap := s.view.Round.Recap
	r.review = recap.Review(s.Player.Budget, r.chosen)
	if !s.view.Kind.Alone {
		r.chart = recap.Chart(s.Player.Budget)
	}
}

// choose moves the table's pointer. The board is then that racer's.
func (r *results) choose(index int) {
	r.chosen = index
	r.hasChosen = true
	r.board.camera.follow(r.seating.view.Round.Racers[index].ID)
}

// won reports whether the viewer solved their board or, in a race, came first. A team wins as one.
func (r *results) won() bool {
	if r.seating.view.Round.Together() {
		return r.board.camera.board().Team().Won()
	}
	return r.seating.view.CameFirst()
}

// inCup reports whether the round was one of a cup or a knockout.
func (r *results) inCup() bool {
	tally := r.seating.view.Tally
	return tally != nil && tally.Plan.IsCup() && tally.Played > 0 && !r.seating.view.Round.Together()
}

func (r *results) cupIsOver() bool { return r.inCup() && r.seating.view.Tally.Over }

// showsCup reports whether the screen has the cup's standings, and not the round's own.
func (r *results) showsCup() bool { return r.showsTable && r.inCup() && !r.showsRound }

// offersLink reports whether there are results that the viewer has no command to fetch.
func (r *results) offersLink() bool {
	return r.seating.Player.InBrowser() && r.seating.view.Kind.Hosted
}

func (r *results) textToCopy() string {
	if r.hasShare {
		return r.share.String()
	}
	return links{r.seating}.toEvent().String()
}

func (r *results) Update(in ui.Input) {
	s := r.seating
	if s.socialKey(in) {
		r.showTable(true)
		return
	}

	last := len(s.view.Round.Racers) - 1
	if index, clicked := in.Chosen(); clicked && r.showsTable {
		r.choose(min(index, last))
	}

	const page = 10
	rows := in.RowsMoved(page)
	enter := in.Key == "enter" && s.Clock.Now.Sub(r.endedAt) > enterGuard
	switch {
	case pressesBoard(in) && !r.showsTable && s.restart.takesClicks():
		s.restart.click(in.Click, r.endedAt)
	case in.Key == swapKey || enter && r.enterShowsTable():
		r.showTable(!r.showsTable)
	case in.Key == replayKey.Name && playback{s}.isPossible():
		playback{s}.open(r.chosen)
	case in.Key == challengeKey:
		challenger{s}.offer()
	case in.Key == ui.CopyKey.Name && (r.hasShare || r.inCup() || r.offersLink()):
		s.Status.Copy(s.Player, r.textToCopy())
	case in.Key == cupSwapKey && r.showsTable && r.inCup():
		r.showsRound = !r.showsRound
	case in.Key == timesKey.Name:
		s.openLeaderboard()
	case enter && s.onward != "":
		s.Screens.Back()
	case enter && r.reply.canBegin():
		r.reply.begin()
	case enter && canRaceNow(&s.view):
		s.Status.Report(s.seat.Rejoin())
	case in.Key == visit.JoinKey.Name && r.company.Sentence != "":
		s.Screens.Go(r.company.Join)
	case enter && s.view.IsHost():
		r.startNext()
	case in.Key == "r" && r.canRetry():
		s.Status.Report(s.seat.Start(room.SameSeed))
	case in.Key == optionsKey.Name && s.view.IsFullHost() && s.view.Kind.Shared:
		s.Status.Report(s.seat.Configure(s.view.Setup)) // which brings everyone back to the waiting room
	case !r.showsTable:
		r.board.watch(in)
	case rows != 0 && r.showsCup():
		r.cupFocus = r.cupPage().scrolled(rows)
	case rows != 0 && !s.view.Round.Together():
		r.choose(ui.Clamp(r.chosen+rows, 0, last))
	}
}

// startNext asks first if the next round would take the podium from everyone's screen.
func (r *results) startNext() {
	s := r.seating
	if r.cupIsOver() && !s.view.IsStandIn() {
		s.Status.Confirm("Start a new "+r.cupNews().kind()+"? These results are kept.", s.startRound)
	} else {
		s.startRound()
	}
}
