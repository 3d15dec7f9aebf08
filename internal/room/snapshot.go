package room

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
)

// MemberID tells the members of one room apart.
type MemberID int

// Member is a racer or a watcher, as others see them.
type Member struct {
	ID     MemberID
	Name   players.Name
	Role   Role
	Letter byte // unique among the racers
	Hue    int  // likewise; small
	Away   bool
	Wins   int
}

// Role is what moves a racer.
type Role uint8

// The roles.
const (
	Person Role = iota
	Bot
	GhostRacer // a recorded run
)

// Racer is a member and their run in a round. Views share both parts.
type Racer struct {
	*Member
	*Run
}

// Run is how a racer's round stands.
type Run struct {
	Outcome Outcome
	Status  games.Status
	Time    time.Duration   // once the run has ended
	Verdict *scores.Verdict // once it has been recorded
	Rating  scores.Rating   // if the race moved it

	play games.Play
}

// Round is the current or the latest round.
type Round struct {
	Rules   games.Rules
	Seed    games.Seed // empty while it is hidden
	Daily   scores.Day
	Ranked  bool // a clean finish can be a first sight or a daily attempt
	Start   time.Time
	Closes  time.Time // zero until someone has finished
	Racers  []Racer   // the leader first
	Unsaved bool      // the race could not be stored
	// Reveal allows the solution to be shown.
	Reveal bool

	secret, open bool
}

// Snapshot is a room at one moment.
type Snapshot struct {
	Code     Code
	Kind     Kind
	Setup    Setup
	Phase    Phase
	Members  []Member
	Watchers []Member // by name only between rounds
	Watching int
	Host     MemberID
	Champion *Member // who has just taken the series
	Chat     []Line
	StartsAt time.Time // of a quick match that is gathering
}

// View is a Snapshot as one seat may see it.
type View struct {
	*Snapshot
	Round Round
	Me    MemberID
}

// View returns the room as it is now, or why the seat is no longer in it.
func (s *Seat) View() (View, error) {
	r := s.member.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if s.lost != nil {
		return View{}, s.lost
	}
	if r.snapshot == nil {
		r.snapshot = r.takeSnapshot()
	}
	if r.phase != Waiting && r.shownRound.Racers == nil {
		r.shownRound.Racers = r.round.standings()
	}
	return View{Snapshot: r.snapshot, Round: r.shownRound, Me: s.member.ID}, nil
}

// Own returns the viewer's run in the round, or nil.
func (v View) Own() *Racer {
	if i := slices.IndexFunc(v.Round.Racers, func(r Racer) bool { return r.ID == v.Me }); i >= 0 {
		return &v.Round.Racers[i]
	}
	return nil
}

// IsWatcher reports whether the viewer has no seat among the racers.
func (v View) IsWatcher() bool {
	return !slices.ContainsFunc(v.Members, func(m Member) bool { return m.ID == v.Me })
}

// Play returns a racer's position, or nil if the viewer may not see it yet.
func (v View) Play(of *Racer) games.Play {
	switch {
	case v.Phase == Counting:
		return nil
	case of.ID == v.Me, v.Phase == Results, !v.Round.secret:
		return of.play
	}
	if own := v.Own(); v.Round.open && (own == nil || own.Outcome != OnCourse) {
		return of.play
	}
	return nil
}

func (m *member) shown() Member {
	shown := m.Member
	shown.Away = m.away()
	return shown
}

func (r *room) takeSnapshot() *Snapshot {
	s := &Snapshot{
		Code: r.code, Kind: r.kind, Setup: r.setup, Phase: r.phase, Members: make([]Member, len(r.members)),
		Watching: len(r.watchers), Chat: r.chat, StartsAt: r.startsAt, Champion: r.champion,
	}
	for i, m := range r.members {
		s.Members[i] = m.shown()
	}
	if host := r.host(); host != nil {
		s.Host = host.ID
	}
	if !r.running() {
		for _, m := range r.watchers {
			s.Watchers = append(s.Watchers, m.Member)
		}
	}
	r.shownRound = Round{}
	if r.phase != Waiting {
		r.shownRound = r.round.shown(r.mayReveal())
	}
	return s
}

// mayReveal reports whether the round's seed and solution can help nobody any more.
func (r *room) mayReveal() bool {
	rd := r.round
	return r.phase == Results && (rd.daily == 0 || r.lobby.scores.DailyOver(rd.game(), rd.daily))
}

func (rd *round) shown(reveal bool) Round {
	s := Round{
		Rules: rd.rules, Daily: rd.daily, Start: rd.start, Unsaved: rd.unsaved,
		Ranked: rd.counts >= scores.FirstSight,
		secret: rd.rules.Secret(), open: rd.open,
	}
	s.Reveal = reveal
	if reveal || !rd.seedHidden() {
		s.Seed = rd.seed
	}
	if rd.closing {
		s.Closes = rd.start.Add(rd.deadline)
	}
	for _, e := range rd.entries {
		e.shown = Racer{Member: new(e.member.shown())}
	}
	return s
}

func (rd *round) standings() []Racer {
	racers := make([]Racer, len(rd.entries))
	order := append(make([]*entry, 0, MaxRacers), rd.entries...)
	slices.SortStableFunc(order, (*entry).compare)
	for i, e := range order {
		if e.shown.Run == nil {
			e.shown.Run = &Run{
				Outcome: e.outcome, Status: e.status, Time: e.time, Verdict: e.verdict, Rating: e.rating, play: e.play,
			}
		}
		racers[i] = e.shown
	}
	return racers
}
