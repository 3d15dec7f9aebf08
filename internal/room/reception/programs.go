package reception

import (
	"fmt"
	"time"

	"play.example/warren/internal/room/roster"
)

// SeatProgram gives a program a seat, if the room allows them.
func (d *Desk) SeatProgram(v roster.Visitor) (*roster.Tether, error) {
	if refusal := d.checkSeatsPrograms(); refusal != nil {
		return nil, refusal
	}

	return d.Gate.SeatProgram(v)
}

// checkSeatsPrograms returns why no program may have a seat, and what would let it.
func (d *Desk) checkSeatsPrograms() error {
	setup := d.programme.Planner.Setup()
	code := d.roster.Code

	switch {
	case setup.SeatsPrograms():
		return nil
	case !d.programme.Terms.Hosted:
		return fmt.Errorf("room %s is a quick match, which is for people. Open a room with: race --programs", code)
	case setup.Together():
		return fmt.Errorf("room %s is a team's, and programs only race. "+
			"Its host can set Play to race and Programs to allowed", code)
	}

	return fmt.Errorf("room %s does not allow programs. "+
		"Its host can allow them under More, or open a room with: race --programs", code)
}

// DismissUnwantedPrograms follows a change of setup. Their points wait for them, as anyone's who has left.
func (d *Desk) DismissUnwantedPrograms(now time.Time) {
	if why := d.checkSeatsPrograms(); why != nil {
		d.DismissAll(roster.Program.Has, why, now)
	}
}
