package commands

import (
	"strings"
	"testing"
)

func TestAProfileDoesNotCallEveryFinishInARaceAWin(t *testing.T) {
	runs := map[string]recentJSON{
		"won":      {Outcome: "won"},
		"#3 of 3":  {Outcome: "won", raced: true, Place: 3, Racers: 3},
		"finished": {Outcome: "won", raced: true},
		"gave up":  {Outcome: "gave up", raced: true, Place: 3, Racers: 3},
	}
	for want, run := range runs {
		if got := profileText(profileJSON{Recent: []recentJSON{run}}); !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}
