package room

import (
	"cmp"
	"slices"
	"time"

	"play.example/warren/games"
)

// Countdown is how long the board stays hidden after a race is started.
const Countdown = 3 * time.Second

// Start begins a round. It returns when the board has been dealt.
func (s *Seat) Start(rematch Rematch) error {
	r := s.member.room
	return r.start(rematch, func() error {
		if err := s.checkIsHost(); err != nil {
			return err
		}
		return r.checkCanStart()
	})
}

// Restart replaces a solo game with one on a new board. A run in progress is given
// up, but only once the new board has been dealt, so a refusal loses nothing.
// A daily is given up first, and starts again as practice. A ghost is raced again on its own board.
func (s *Seat) Restart() error {
	r := s.member.room
	if r.kind == Daily {
		s.GiveUp()
		r.recorder.flush() // The leaderboard allows no practice until it knows that the try is over.
	}

	return r.start(NewSeed, func() error {
		if err := s.checkIsHost(); err != nil {
			return err
		}
		if r.kind != Solo && r.kind != Ghost {
			return r.checkCanStart()
		}
		return r.checkCanDeal()
	})
}

// giveUpRound ends the round that a restart replaces.
func (r *room) giveUpRound(now time.Time) {
	for _, e := range r.round.entries {
		if e.Outcome == OnCourse {
			r.endRun(e, GaveUp, r.round.clock(now))
		}
	}
	r.endRound(now)
}

// start plans a round if check allows it, deals its board and begins it. It takes
// the mutex itself, and releases it for the deal, which can take seconds.
func (r *room) start(rematch Rematch, check func() error) error {
	var rd *round
	err := r.do(func(now time.Time) error {
		if err := check(); err != nil {
			return err
		}
		r.cancelAutoStart()
		r.fillQuickMatch()
		rd = r.planRound(rematch, now)
		r.dealing = true
		return nil
	})
	if err != nil {
		return err
	}

	dealErr := r.lobby.prepare(rd)

	var begun bool
	err = r.do(func(now time.Time) error {
		r.dealing = false
		if dealErr == nil && !r.somebodyWouldStart() {
			dealErr = errNoRacers // They went while the board was dealt.
		}
		if dealErr == nil {
			if r.running() {
				r.giveUpRound(now)
			}
			begun = true
			r.beginRound(rd, now)
		}
		r.changed()
		return nil
	})
	if !begun {
		r.lobby.abandon(rd)
	}
	return cmp.Or(err, dealErr)
}

// checkCanStart returns why no round can start now. If one can, it counts towards
// the limit on rounds that the host's address may start.
func (r *room) checkCanStart() error {
	if r.running() {
		return errMidRound
	}
	return r.checkCanDeal()
}

// checkCanDeal is checkCanStart for a round that may replace the running one.
func (r *room) checkCanDeal() error {
	switch {
	case r.dealing:
		return errMidRound
	case r.lobby.draining.Load():
		return errShutdown
	case r.lobby.backlog.full():
		return errBacklog
	case !r.somebodyWouldStart():
		return errNoRacers
	}

	allowed := r.lobby.starts.Take(r.host().visitor.Origin)
	if !allowed {
		return errStartRate
	}
	return nil
}

// wouldStart reports whether a member would be in a round that began now. Someone who is away
// is left out, so that they cannot lose a race that they never saw. An away host means that everyone
// is away, so outside a cup that host starts all the same.
func (r *room) wouldStart(m *member) bool {
	if m.SittingOut {
		return false
	}
	return !m.away() || (m == r.host() && !r.setup.Plan.IsCup())
}

func (r *room) somebodyWouldStart() bool {
	return slices.ContainsFunc(r.members, func(m *member) bool { return m.Role == Person && r.wouldStart(m) })
}

// planRound returns a round with all that it needs from the room, but no board yet.
func (r *room) planRound(rematch Rematch, now time.Time) *round {
	host := r.host().visitor
	rd := &round{
		rules:      r.setup.Rules,
		seed:       r.nextSeed(rematch, now),
		mode:       games.Race,
		boardsOpen: r.setup.OpenBoards && r.setup.Rules.Secret(),
		grace:      r.setup.Grace,
		starter:    host.Player,
		payer:      host.Budget,
		bots:       r.planBots(),
		deadline:   raceLimit,
	}
	if !r.kind.Shared() {
		rd.mode = games.Solo
		rd.deadline = soloLimit
	}
	if r.kind == Ghost {
		rd.mode = r.ghost.Run.Mode
	}

	if r.setup.Together {
		rd.mode = games.Together
		rd.deadline = soloLimit
		rd.boardsOpen = false
		rd.bots = nil
	}

	rd.stakes = stakesFor(rd)
	return rd
}

// prepare does the slow part of starting a round. No room's mutex may be held.
func (l *Lobby) prepare(rd *round) error {
	err := l.doBoardWork(rd.payer, rd.rules, func() error {
		if err := rd.deal(); err != nil {
			return err
		}
		return rd.startBots()
	})
	if err != nil {
		return err
	}

	if rd.seed.source == fromDaily {
		return l.spendAttempt(rd)
	}
	return nil
}

// abandon gives back what was taken for a round that never began.
func (l *Lobby) abandon(rd *round) {
	rd.dropBots()
	if rd.attempt == attemptSpent {
		rd.attempt = attemptReturned
		l.closeAttempt(rd)
	}
}

func (r *room) beginRound(rd *round, now time.Time) {
	r.round = rd
	r.lobby.runningRounds.Add(1)
	if r.kind.Shared() && rd.seed.hidden() {
		rd.veil = r.secrecy.cover()
	}
	if rd.mode == games.Together {
		rd.team = &team{play: rd.opening}
	} else {
		r.beginScoring()
	}
	interruptsCup := rd.team != nil && r.cupIsUnderWay()
	if rd.seed.source == fromServer && !interruptsCup {
		r.setup.Seed = "" // The room has moved on from the host's seed.
	}

	if r.kind == Solo || r.kind == Daily {
		r.phase = Racing
		rd.start = now
	} else {
		r.phase = Counting
		rd.start = now.Add(Countdown)
	}

	for _, m := range r.members {
		m.entry = nil
		if !r.wouldStart(m) {
			continue
		}
		if rd.team != nil {
			if m.Role == Person {
				rd.addTeammate(m)
			}
			continue
		}
		e := rd.addEntry(m)
		e.forFun = r.sheet.table.IsOut(m.contestant)
		if !e.isPerson() {
			r.retireIfBroken(e)
		}
	}
}
