package room

import (
	"fmt"
	"slices"
	"time"

	"play.example/warren/internal/room/chat"
)

// SeatProgram gives a program a seat in a room that allows them, or its old one back.
// During a round, a new seat is for the next one.
func (l *Lobby) SeatProgram(v Visitor, code Code) (*Seat, error) {
	return l.enterByCode(v, code, toRaceAsProgram)
}

func (r *room) admitProgram(v Visitor) (*Seat, error) {
	if r.roster.IsNew() { // It is a kept room, which only a person can open.
		r.close(errEmpty)
		return nil, fmt.Errorf("nobody is in room %s: a person must open it before programs can take seats", r.code)
	}
	if refusal := r.checkSeatsPrograms(); refusal != nil {
		return nil, refusal
	}
	if v.Player.Deleted() {
		return nil, errDeleted
	}

	window, err := r.roster.SeatProgram(v, r.programme.Seats())
	if err != nil {
		return nil, r.explain(err)
	}
	return r.welcome(window, chat.Arrived), nil
}

// checkSeatsPrograms returns why no program may have a seat, and what would let it.
func (r *room) checkSeatsPrograms() error {
	setup := r.programme.Setup()
	switch {
	case setup.SeatsPrograms():
		return nil
	case !r.kind.Hosted:
		return fmt.Errorf("room %s is a quick match, which is for people. Open a room with: race --programs", r.code)
	case setup.Together():
		return fmt.Errorf("room %s is a team's, and programs only race. "+
			"Its host can set Play to race and Programs to allowed", r.code)
	}
	return fmt.Errorf("room %s does not allow programs. "+
		"Its host can allow them under More, or open a room with: race --programs", r.code)
}

// dismissUnwantedPrograms follows a change of setup. Their points wait for them, as anyone's who has left.
func (r *room) dismissUnwantedPrograms(now time.Time) {
	why := r.checkSeatsPrograms()
	for _, e := range slices.Clone(r.roster.Racers()) {
		if why != nil && e.Role() == Program {
			r.dismiss(e, why, now)
		}
	}
}
