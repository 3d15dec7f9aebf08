package text

import (
	"testing"
	"time"
)

func TestALongerTimeGainsMinutesAndThenHours(t *testing.T) {
	spellings := map[time.Duration]string{
		9409 * time.Millisecond:   "9.40s",
		125310 * time.Millisecond: "2:05.31",
		3723 * time.Second:        "1:02:03.00",
	}
	for d, want := range spellings {
		if got := Time(d); got != want {
			t.Errorf("Time(%v) = %s; want %s", d, got, want)
		}
	}
}
