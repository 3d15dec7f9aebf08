package round

import (
	"testing"
	"time"
)

func TestOnlyProgramsAreCutOffForTheirSilence(t *testing.T) {
	for name, entries := range map[string]*Entries{"person": {peopleOnCourse: 1}, "program": {programsOnCourse: 1}} {
		timer := newTimer(entries, RaceLimit, 100)
		timer.start = time.Now()
		if timer.Decided(timer.start.Add(ProgramSilence - time.Millisecond)) {
			t.Errorf("a %s's round is decided too soon", name)
		}
		if got := timer.Decided(timer.start.Add(ProgramSilence)); got != (name == "program") {
			t.Errorf("after a %s's silence, Decided is %v", name, got)
		}
	}
}
