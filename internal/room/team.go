package room

import (
	"math"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/scores"
)

// MaxTeam is how many people can share a board at once.
const MaxTeam = SmallRoom

// maxTeammates is how many can have been on one board, since each has a number in its moves.
const maxTeammates = math.MaxUint8 + 1

// team is the extra state of a round on a shared board. Each teammate has an entry, whose play is the team's.
type team struct {
	play     games.Play
	moves    []games.TimedMove
	starters int // how many of the entries were there from the start
}

// Aim moves the seat's cursor on a shared board, for the others to see.
func (s *Seat) Aim(spot games.Spot) {
	s.doIfRacing(func(r *room, e *entry, _ time.Duration) {
		if r.round.team != nil && e.Spot != spot {
			e.Spot = spot
			r.showMove(e, e.Status)
		}
	})
}

// Point asks the others on a shared board to look at a spot.
func (s *Seat) Point(spot games.Spot) {
	s.doIfRacing(func(r *room, e *entry, clock time.Duration) {
		if r.round.team != nil {
			e.Pointed = Pointing{Spot: spot, At: clock, Ever: true}
			r.showMove(e, e.Status)
		}
	})
}

// Pointing is a teammate's latest request to look at a spot.
type Pointing struct {
	Spot games.Spot
	At   time.Duration // on the round's clock
	Ever bool          // false until they first point
}

// checkTogether returns why a room cannot have a setup that shares the board.
func (r *room) checkTogether(setup Setup) error {
	switch {
	case !setup.Together:
		return nil
	case !games.CanShare(setup.Rules) || !r.kind.Shared():
		return errNotShareable
	case r.countTeam() > MaxTeam:
		return errLargeTeam
	}
	return nil
}

func (r *room) countTeam() int {
	return r.countMembers(func(m *member) bool { return m.Role == Person && !m.SittingOut })
}

// addTeammate gives a member an entry on the shared board, as it is now.
func (rd *round) addTeammate(m *member) {
	e := rd.addEntry(m)
	e.Teammate = games.Teammate(len(rd.entries) - 1)
	e.play = rd.team.play
	e.Status = e.play.Status()
	e.Spot = e.play.(games.TeamPlay).FirstSpot()
	rd.steps.update(e)
}

func (r *room) sharingBoard() bool {
	return r.running() && r.round.team != nil
}

// joinTeam puts a racer who has just come on the board that is being shared, if
// there is one. Someone who comes back has their own entry again, and their share.
func (r *room) joinTeam(m *member) {
	if !r.sharingBoard() || m.Role != Person || m.SittingOut || r.isRacing(m) {
		return
	}

	rd := r.round
	e := rd.entryOfContestant(m.contestant)
	if e == nil {
		if len(rd.entries) < maxTeammates {
			rd.addTeammate(m)
		}
		return
	}

	e.member = m
	e.Outcome = OnCourse
	e.Time = 0
	m.entry = e
	rd.peopleOnCourse++
	rd.steps.update(e)
}

// numberTeam fixes who was there from the start. It is called when the countdown ends.
func (rd *round) numberTeam() {
	rd.team.starters = len(rd.entries)
	for i, e := range rd.entries {
		e.Teammate = games.Teammate(i)
	}
}

// applyTeamMove makes one teammate's move for all of them. The room's mutex puts moves in their one order.
func (r *room) applyTeamMove(by *entry, move games.TimedMove) {
	rd := r.round
	move.Move = move.Move.By(by.Teammate)
	play, ok := rd.team.play.Apply(move)
	if !ok {
		return
	}
	rd.team.play = play
	rd.team.moves = append(rd.team.moves, move)

	for _, e := range rd.entries {
		if e.Outcome == OnCourse {
			r.setPlay(e, play, move.At)
		} else {
			e.play = play // Those who have stopped go on seeing the board.
			e.Status = play.Status()
			e.shown.Run = nil
		}
	}
	if len(rd.team.moves) == maxMoves {
		rd.deadline = move.At
	}
}

// endTeamRound records the shared run. It moves no solo time, rating, series or cup.
func (r *room) endTeamRound(now time.Time) {
	rd := r.round
	rd.recap = &Recap{Board: rd.board, Mode: rd.mode, Runs: make([]RecapRun, len(rd.entries))}
	status := rd.team.play.Status()
	took := status.Clock(rd.clock(now))
	for i, e := range slices.SortedStableFunc(slices.Values(rd.entries), compareEntries) {
		rd.recap.Runs[i].Moves = rd.team.moves
		rd.recap.Runs[i].Outcome = e.Outcome
		rd.recap.Runs[i].End = status.Began + took
	}

	if len(rd.team.moves) > 0 {
		r.recordTeam(status, took)
	}
	r.release(rd, nil)
	r.phase = Results
	r.forgetContestants()
	r.changed()
}

func (r *room) recordTeam(status games.Status, took time.Duration) {
	rd := r.round
	credit := creditForTeam(rd, status, took)
	result := scores.Result{
		Run:    games.Run{Rules: rd.rules, Seed: rd.seed.value, Mode: rd.mode, Moves: rd.team.moves},
		Began:  rd.start.Add(status.Began),
		State:  status.State,
		Time:   took,
		Effort: games.EffortOf(rd.team.play),
		Counts: credit.counts,
		Why:    credit.why,
		Veil:   rd.veil,
	}
	for _, e := range rd.entries {
		result.Team = append(result.Team, scores.Teammate{Player: e.member.visitor.Player, Name: e.member.visitor.Name})
	}

	// A player's shared runs are deleted with them, and recording this one would bring them back.
	hasDeletedPlayer := slices.ContainsFunc(rd.entries, func(e *entry) bool { return e.member.forgotten })

	r.recorder.enqueue(func() {
		var verdict scores.Verdict
		if !hasDeletedPlayer {
			verdict = r.lobby.scores.Record(result)
		}
		r.doIfOpen(func(time.Time) {
			for _, e := range rd.entries {
				e.Verdict = &verdict
			}
			r.changed()
		})
	})
}
