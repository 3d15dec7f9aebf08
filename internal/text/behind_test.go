package text

import (
	"testing"
	"time"
)

func TestAGapIsTheDifferenceOfTheTimesAsShown(t *testing.T) {
	if got := Time(Behind(4111*time.Millisecond, 2849*time.Millisecond)); got != "1.27s" {
		t.Errorf("4.11s is %s behind 2.84s", got)
	}
}
