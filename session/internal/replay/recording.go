package replay

import (
	"cmp"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/round"
	"play.example/warren/session/internal/ui"
)

// recording winds a round that has ended to any moment.
type recording struct {
	runs    []recordedRun // in their final order
	finalOf map[room.MemberID]int
	reveals bool // the solution may be shown at the end

	// moment is the room with its Racers as they stood at the time that was last wound to.
	moment room.View
}

type recordedRun struct {
	tape  *tape // a team has one between them
	end   time.Duration
	final room.Run

	// These are as of the moment.
	member room.Member
	run    room.Run
	play   games.Play
}

// newRecording puts runs in the place of a view's racers.
func newRecording(view room.View, runs []recordedRun) *recording {
	r := &recording{runs: runs, finalOf: map[room.MemberID]int{}, reveals: view.Round.Reveal, moment: view}
	r.moment.Round.Racers = make([]room.Racer, len(runs))
	for i := range runs {
		run := &runs[i]
		r.moment.Round.Racers[i] = room.Racer{Member: &run.member, Run: &run.run}
		r.finalOf[run.member.ID] = i
	}
	return r
}

func (r *recording) tapes() []*tape {
	var tapes []*tape
	for i := range r.runs {
		tapes = append(tapes, r.runs[i].tape)
	}
	return slices.Compact(tapes)
}

// windTo returns when the round next changes.
func (r *recording) windTo(at, end time.Duration) (next time.Duration) {
	next = end
	for i := range r.runs {
		run := &r.runs[i]
		var changes time.Duration
		run.play, changes = run.tape.position(min(at, run.end), run.end)
		run.run = run.final
		if at < run.end {
			run.run = room.Run{Outcome: room.OnCourse, Status: run.play.Status(), Teammate: run.final.Teammate}
			next = min(next, changes)
		}
		if r.moment.Round.Together() {
			run.aim()
		}
	}

	slices.SortFunc(r.moment.Round.Racers, func(a, b room.Racer) int {
		return cmp.Or(round.CompareRuns(a.Run, b.Run), cmp.Compare(r.finalOf[a.ID], r.finalOf[b.ID]))
	})
	r.moment.Round.Reveal = r.reveals && at == end
	return next
}

// aim puts a teammate's cursor at their latest move. Someone who has not moved yet has none.
func (r *recordedRun) aim() {
	r.member.Away = true
	for _, m := range slices.Backward(r.tape.moves[:r.tape.made]) {
		if m.Move.Teammate() == r.run.Teammate {
			r.member.Away = false
			r.run.Spot = r.play.(games.TeamPlay).SpotOf(m.Move)
			return
		}
	}
}

func (r *recording) runOf(id room.MemberID) *recordedRun { return &r.runs[r.finalOf[id]] }

func (r *recording) playOf(racer *room.Racer) games.Play { return r.runOf(racer.ID).play }

// after goes round the racers in their final order.
func (r *recording) after(id room.MemberID, step int) room.MemberID {
	return r.runs[ui.Cycle(r.finalOf[id], step, len(r.runs))].member.ID
}
