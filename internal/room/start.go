package room

import (
	"cmp"
	"crypto/rand"
	"errors"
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
	var host Visitor
	err := r.do(func(now time.Time) error {
		switch {
		case by != nil && (by.lost != nil || by.member != r.host()):
			return errNotHost
		case r.running() || r.dealing:
			return errNotNow
		case r.lobby.draining.Load():
			return errClosing
		case r.lobby.backlog.Load() > maxBacklog:
			return errBacklog
		case !r.lobby.starts.Has(r.host().visitor.Origin):
			return errDealing
		}
		r.lobby.starts.Spend(r.host().visitor.Origin, 1)
		rd, host, r.dealing, r.startsAt = r.plan(seed, now), r.host().visitor, true, time.Time{}
		return nil
	})
	if err != nil {
		return err
	}
	err = r.deal(rd, host)
	return cmp.Or(r.do(func(now time.Time) error {
		if r.dealing = false; err == nil {
			r.begin(rd, now)
		}
		r.changed()
		return nil
	}), err)
}

func (r *room) deal(rd *round, host Visitor) (err error) {
	if rd.board, err = r.lobby.Deal(host.Origin, rd.rules, rd.seed); err != nil {
		return err
	}
	if rd.first = rd.board.Start(rd.mode); rd.first.Status().State != games.Playing {
		return errNoRace
	}
	if r.kind == Daily {
		practice := r.lobby.scores.SpendAttempt(host.Player, rd.rules.Game().Info().Name, rd.daily)
		if errors.Is(practice, scores.ErrAttemptOpen) {
			return practice
		} else if practice != nil {
			rd.counts, rd.why = scores.Nowhere, practice.Error()
		}
	}
	return nil
}

// plan decides a round's seed, and the best that a run in it can count for.
func (r *room) plan(seed Rematch, now time.Time) *round {
	rd := &round{rules: r.setup.Rules, seed: r.setup.Seed, mode: games.Race, counts: scores.SeedOnly, deadline: raceLimit}
	if r.code == "" {
		rd.mode, rd.deadline = games.Solo, soloLimit
	}
	today := scores.DayOf(now)
	switch {
	case r.kind == Daily:
		rd.daily, rd.counts = today, scores.DailyAttempt
		rd.seed = r.lobby.scores.DailySeed(rd.rules.Game().Info().Name, today)
	case r.kind == Ghost:
		rd.seed, rd.mode, rd.why = r.ghost.Run.Seed, r.ghost.Run.Mode, "you raced a ghost"
		if r.ghost.Daily == today {
			rd.daily, rd.counts = today, scores.Nowhere
		}
	case r.phase == Results && seed == SameSeed:
		rd.seed, rd.why = r.round.seed, "you have seen this board"
	case r.phase == Waiting && rd.seed != "":
		rd.why = "the seed was chosen"
	case !rd.rules.Category().Standard:
		rd.seed, rd.picked, rd.why = PickSeed(), true, "only named sizes with default rules rank"
	default:
		rd.seed, rd.picked, rd.counts = PickSeed(), true, scores.FirstSight
	}
	if rd.open = r.setup.OpenBoards && rd.rules.Secret(); rd.open {
		rd.counts, rd.why = scores.Nowhere, "watchers could see the boards"
	}
	// Friends may agree on a seed, but a stranger could have printed its board.
	rd.rated = !rd.open && (rd.picked || !r.wasPublic)
	return rd
}

func (r *room) begin(rd *round, now time.Time) {
	if r.kind == Quick && r.round == nil && len(r.members) == 1 {
		for _, skill := range []games.Skill{games.Easy, games.Easy, games.Steady} {
			_ = r.addBot(skill) // there is room
		}
	}
	if r.champion != "" {
		r.resetSeries()
	}
	if rd.picked {
		r.setup.Seed = ""
	}
	rd.start, r.phase = now, Racing
	if r.kind != Solo && r.kind != Daily {
		rd.start, r.phase = now.Add(Countdown), Counting
	}
	r.round = rd
	r.lobby.running.Add(1)
	for _, m := range r.members {
		if m.away() && m != r.host() {
			continue // they must not lose a race that they never saw
		}
		e := &entry{member: m, play: rd.first, status: rd.first.Status()}
		if rd.entries = append(rd.entries, e); !m.Bot {
			continue
		}
		r.asBot(e, func() {
			if r.kind == Ghost {
				r.lobby.Charge(r.host().visitor.Origin, func() { e.bot = newGhost(r.ghost.Run, rd.board) })
			} else {
				e.bot = rd.board.Bot(m.skill, PickSeed().Rand("bot"))
			}
			e.planMove(0)
		})
	}
}

func (r *room) resetSeries() {
	r.champion = ""
	for _, m := range r.members {
		m.Wins = 0
	}
}

// ghost makes a recorded run's moves again, with its clock starting at the gun.
type ghost struct {
	moves []games.TimedMove
	began time.Duration
}

func newGhost(run games.Run, board games.Board) *ghost {
	return &ghost{run.Moves, run.End(board).Status().Began}
}

func (g *ghost) Next(games.Play, time.Duration) (games.TimedMove, bool) {
	if len(g.moves) == 0 {
		return games.TimedMove{}, false
	}
	m := g.moves[0]
	g.moves, m.At = g.moves[1:], max(0, m.At-g.began)
	return m, true
}
