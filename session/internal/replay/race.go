package replay

import (
	"fmt"
	"time"

	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// race is the replay of a round with all its racers.
type race struct {
	*screen

	seat *room.Seat
}

// NewRace returns a screen that plays a round that has ended, and follows the racer at an index. It is a ui.Holder.
func NewRace(v visit.Visit, seat *room.Seat, view room.View, index int) (ui.Screen, error) {
	recap := view.Round.Recap
	var runs []recordedRun
	var length time.Duration
	for i, racer := range view.Round.Racers {
		run := recordedRun{tape: newTape(recap.Runs[i].Moves()), end: recap.Runs[i].End, final: *racer.Run}
		run.member = *racer.Member
		// These two say how the racer stands since the round.
		run.member.Away = false
		run.member.Out = false
		runs = append(runs, run)
		length = max(length, run.end)
	}

	recording := newRecording(view, runs)
	release, err := prepare(v.Player.Budget, recap.Board, recap.Mode, recording.tapes()...)
	if err != nil {
		return nil, err
	}
	s := newScreen(v, recording, release, newTransport(v.Clock, 0, length), index)
	if own := view.Own(); own != nil && own.Verdict != nil && own.Verdict.Replay != 0 {
		s.invite = v.Server.InviteTo(v.Player, command.Replay, own.Verdict.Replay.String())
	}
	return &race{screen: s, seat: seat}, nil
}

func (r *race) Refresh() {
	r.readNames()
	r.screen.Refresh()
}

// readNames follows the room, in which a racer may since have been renamed, removed or deleted.
// A viewer who is no longer there asks the players instead.
func (r *race) readNames() {
	view, err := r.seat.View()
	if err != nil {
		for i, run := range r.recording.runs {
			r.recording.runs[i].member = run.member.Renamed()
		}
		r.Clock.WakeOnChange(&r.Server.Scores.Changed)
		return
	}
	for _, racer := range view.Round.Racers {
		if i, raced := r.recording.finalOf[racer.ID]; raced {
			r.recording.runs[i].member.Name = racer.Name
		}
	}
}

func (r *race) Draw(window frame.Area) ui.Page {
	moment := &r.recording.moment.Round
	page := r.screen.Draw(window)
	page.Title = "Replay: " + words.Member(*moment.Racers[r.index].Member)
	rank := moment.RankAt(r.index)
	if rank > 1 {
		ahead := moment.Racers[rank-2] // Ranks count from 1, and those in between are level.
		page.Title += ", behind " + words.Member(*ahead.Member)
	}
	page.Corner = fmt.Sprintf("%s of %d", words.Ordinal(rank), len(moment.Racers))
	return page
}

func (r *race) Help() ui.Help {
	about := "This is the race as it happened. " +
		r.Display.Wording("Tab, or a click on a racer, follows another.", "Tap follow to see another racer.")
	if r.invite != nil {
		about += " To share your own run, " + r.howToShare()
	}
	return r.help(about)
}
