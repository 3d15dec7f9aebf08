package room

import (
	"cmp"
	"crypto/rand"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/scores"
)

// Rematch says which seed the next round has.
type Rematch bool

// The two choices. From the waiting room, NewSeed is the host's seed if there is one.
const (
	NewSeed  Rematch = false
	SameSeed Rematch = true
)

// PickSeed returns a seed that nobody can guess.
func PickSeed() games.Seed {
	var random [32]byte
	_, _ = rand.Read(random[:]) // it cannot fail
	return games.NewSeed(random)
}

// start deals a board without the lock and begins a round on it. by is nil when
// the room starts by itself.
func (r *room) start(by *Seat, seed Rematch) error {
	var rd *round
	var skills map[MemberID]games.Skill
	err := r.do(func(now time.Time) error {
		if err := r.mayStart(by); err != nil {
			return err
		}
		r.fillQuickMatch()
		rd = r.plan(seed, now)
		skills = r.botSkills()
		r.dealing = true
		r.startsAt = time.Time{}
		return nil
	})
	if err != nil {
		return err
	}

	dealErr := r.lobby.work(rd.payer, rd.rules, func() error { return r.deal(rd, skills) })
	if dealErr == nil && r.kind == Daily {
		dealErr = r.spendAttempt(rd)
	}

	var begun bool
	err = r.do(func(now time.Time) error {
		r.dealing = false
		if dealErr == nil {
			begun = true
			r.begin(rd, now)
		}
		r.changed()
		return nil
	})
	if !begun {
		r.lobby.abandon(rd)
	}
	return cmp.Or(err, dealErr)
}

func (r *room) mayStart(by *Seat) error {
	switch {
	case by != nil && (by.lost != nil || by.member != r.host()):
		return errNotHost
	case r.running() || r.dealing:
		return errNotNow
	case r.lobby.draining.Load():
		return errClosing
	case r.lobby.backlog.Load() > maxBacklog:
		return errBacklog
	case !r.lobby.starts.Take(r.host().visitor.Origin):
		return errStarting
	}
	return nil
}

// fillQuickMatch adds bots to a first round that has nobody to race against.
func (r *room) fillQuickMatch() {
	if r.kind != Quick || r.round != nil {
		return
	}
	for _, m := range r.members {
		if m != r.host() && !m.away() {
			return
		}
	}
	for _, skill := range []games.Skill{games.Easy, games.Easy, games.Steady} {
		_ = r.addBot(skill) // held seats may leave no room for all three
	}
}

func (r *room) botSkills() map[MemberID]games.Skill {
	skills := map[MemberID]games.Skill{}
	for _, m := range r.members {
		if m.Role != Person {
			skills[m.ID] = m.skill
		}
	}
	return skills
}

// deal makes the round's board and bots.
func (r *room) deal(rd *round, skills map[MemberID]games.Skill) error {
	board, err := rd.rules.Deal(rd.seed)
	for err == nil && rd.picked && trivial(board) {
		rd.seed = PickSeed()
		board, err = rd.rules.Deal(rd.seed)
	}
	if err != nil {
		return err
	}

	// Snapshots carry plays, and so their board.
	if concealable, ok := board.(games.Concealable); ok && rd.seedHidden() {
		board = concealable.Concealed()
	}
	rd.board = board
	rd.first = board.Start(rd.mode)
	if rd.first.Status().State != games.Playing {
		return errNoRace
	}
	return r.makeBots(rd, skills)
}

func trivial(board games.Board) bool {
	graded, ok := board.(games.Graded)
	return ok && graded.Trivial()
}

// spendAttempt makes a daily's round the ranked try, or else practice.
func (r *room) spendAttempt(rd *round) error {
	practice, err := r.lobby.scores.SpendAttempt(rd.starter, rd.game(), rd.daily)
	if err != nil {
		return err
	}
	rd.why = practice
	rd.attempting = practice.Cause == scores.NoCause
	if !rd.attempting {
		rd.counts = scores.Nowhere
	}
	return nil
}

// abandon gives back what was taken for a round whose board nobody saw.
func (l *Lobby) abandon(rd *round) {
	rd.dropBots()
	if rd.attempting {
		l.scores.ReturnAttempt(rd.starter, rd.game(), rd.daily)
	}
}

// plan decides a round's seed, and the best that a run in it can count for.
func (r *room) plan(seed Rematch, now time.Time) *round {
	host := r.host().visitor
	rd := &round{
		rules: r.setup.Rules, seed: r.setup.Seed, mode: games.Race, counts: scores.SeedOnly, deadline: raceLimit,
		starter: host.Player, payer: host.Budget,
	}
	if r.code == "" {
		rd.mode, rd.deadline = games.Solo, soloLimit
	}
	today := scores.DayOf(now)
	switch {
	case r.kind == Daily:
		rd.daily, rd.counts = today, scores.DailyAttempt
		rd.seed = r.lobby.scores.DailySeed(rd.game(), today)
	case r.kind == Ghost:
		rd.seed, rd.mode, rd.why = r.ghost.Run.Seed, r.ghost.Run.Mode, scores.Reason{Cause: scores.GhostRaced}
		if day := r.ghost.Daily; day != 0 && !r.lobby.scores.DailyOver(rd.game(), day) {
			rd.daily = day
			rd.counts = scores.Nowhere
		}
	case r.phase == Results && seed == SameSeed:
		rd.seed, rd.why = r.round.seed, scores.Reason{Cause: scores.BoardSeen}
	case r.phase == Waiting && rd.seed != "":
		rd.why = scores.Reason{Cause: scores.SeedChosen}
	case !rd.rules.Category().Standard:
		rd.seed, rd.picked, rd.why = PickSeed(), true, scores.Reason{Cause: scores.CustomRules}
	default:
		rd.seed, rd.picked, rd.counts = PickSeed(), true, scores.FirstSight
	}
	if rd.open = r.setup.OpenBoards && rd.rules.Secret(); rd.open {
		rd.counts, rd.why = scores.Nowhere, scores.Reason{Cause: scores.BoardsWatched}
	}
	// Friends may agree on a seed, but a stranger could have printed its board.
	rd.rated = !rd.open && (rd.picked || !r.wasPublic)
	return rd
}

func (r *room) begin(rd *round, now time.Time) {
	r.round = rd
	r.lobby.running.Add(1)
	if r.champion != nil {
		r.resetSeries()
	}
	if rd.picked {
		r.setup.Seed = ""
	}
	rd.start, r.phase = now, Racing
	if r.kind != Solo && r.kind != Daily {
		rd.start, r.phase = now.Add(Countdown), Counting
	}

	for _, m := range r.members {
		if m.away() && m != r.host() {
			continue // they must not lose a race that they never saw
		}
		e := &entry{member: m, play: rd.first, status: rd.first.Status(), bot: rd.bots[m.ID]}
		rd.entries = append(rd.entries, e)
		if m.Role != Person {
			r.retireIfBroken(e)
		}
	}
}

func (r *room) resetSeries() {
	r.champion = nil
	for _, m := range r.members {
		m.Wins = 0
	}
}
