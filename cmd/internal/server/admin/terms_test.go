package admin

import (
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/internal/players"
)

func TestATermIsReadAsPeopleTypeIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for typed, minutes := range map[string]time.Duration{
			"Ana Lee --for 90m": 90, "Ana Lee --for=1h30m": 90, "--for 2 hours Ana Lee": 120,
			"'Ana Lee' --for '1.5 H'": 90, "Ana Lee —for 1d": 1440,
		} {
			who, term, err := cutTerm(typed)
			if who != "Ana Lee" || term != players.TermOf(minutes*time.Minute) || err != nil {
				t.Errorf("%s is %q%s, %v", typed, who, until(term), err)
			}
		}
		for _, typed := range []string{"", "2", "0m", "-1h", "2 months", "soon", "99999999999d"} {
			if _, _, err := cutTerm("ana --for " + typed); err == nil {
				t.Errorf("%q was taken for a time", typed)
			}
		}
	})
}
