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
	length  time.Duration
	reveals bool // the solution may be shown at the end

	// moment is the room with its Racers as they stood at the time that was last wound to.
	moment room.View
}

type recordedRun struct {
	tape  *tape
	end   time.Duration
	final room.Run

	// These are as of the moment.
	member room.Member
	run    room.Run
	play   games.Play
}

func newRecording(view room.View) *recording {
	racers := view.Round.Racers
	r := &recording{
		runs:    make([]recordedRun, len(racers)),
		finalOf: map[room.MemberID]int{},
		reveals: view.Round.Reveal,
		moment:  view,
	}
	r.moment.Round.Racers = make([]room.Racer, len(racers))
	for i, racer := range racers {
		recapped := &view.Round.Recap.Runs[i]
		run := &r.runs[i]
		*run = recordedRun{tape: newTape(recapped.Moves), end: recapped.End, final: *racer.Run, member: *racer.Member}
		// These two say how the racer stands since the round.
		run.member.Away = false
		run.member.Out = false

		r.moment.Round.Racers[i] = room.Racer{Member: &run.member, Run: &run.run}
		r.finalOf[racer.ID] = i
		r.length = max(r.length, run.end)
	}
	return r
}

func (r *recording) tapes() []*tape {
	var tapes []*tape
	for i := range r.runs {
		tapes = append(tapes, r.runs[i].tape)
	}
	return tapes
}

// readNames follows the room, in which a racer may since have been renamed, removed or deleted.
func (r *recording) readNames(latest *room.Round) {
	for _, racer := range latest.Racers {
		if i, raced := r.finalOf[racer.ID]; raced {
			r.runs[i].member.Name = racer.Name
		}
	}
}

// askNames is readNames for a viewer who is no longer in the room.
func (r *recording) askNames() {
	for i := range r.runs {
		r.runs[i].member = r.runs[i].member.Renamed()
	}
}

// windTo returns when the round next changes.
func (r *recording) windTo(at time.Duration) (next time.Duration) {
	next = r.length
	for i := range r.runs {
		run := &r.runs[i]
		var changes time.Duration
		run.play, changes = run.tape.position(min(at, run.end), run.end)
		run.run = run.final
		if at < run.end {
			run.run = room.Run{Outcome: room.OnCourse, Status: run.play.Status()}
			next = min(next, changes)
		}
	}

	slices.SortFunc(r.moment.Round.Racers, func(a, b room.Racer) int {
		return cmp.Or(round.CompareRuns(a.Run, b.Run), cmp.Compare(r.finalOf[a.ID], r.finalOf[b.ID]))
	})
	r.moment.Round.Reveal = r.reveals && at == r.length
	return next
}

func (r *recording) playOf(racer *room.Racer) games.Play { return r.runs[r.finalOf[racer.ID]].play }

func (r *recording) endOf(id room.MemberID) time.Duration { return r.runs[r.finalOf[id]].end }

// indexOf finds a racer in the order of the moment.
func (r *recording) indexOf(id room.MemberID) int {
	return slices.IndexFunc(r.moment.Round.Racers, func(racer room.Racer) bool { return racer.ID == id })
}

// after goes round the racers in their final order.
func (r *recording) after(id room.MemberID, step int) room.MemberID {
	return r.runs[ui.Cycle(r.finalOf[id], step, len(r.runs))].member.ID
}
