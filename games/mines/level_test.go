package mines

import (
	"strings"
	"testing"
)

func TestBadLevelsSayWhatWouldWork(t *testing.T) {
	for name, want := range map[string]string{
		"hard":    "choose beginner",
		"101x5/3": "100x100",
		"5x5":     "WxH/M",
		"5x5/25":  "1 to 24",
		"5x5/0":   "1 to 24",
	} {
		_, err := parseLevel(name)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v; want an error with %q", name, err, want)
		}
	}
}
