package text

import (
	"fmt"
	"time"
)

// Time spells a result, such as 9.40s or 2:05.31.
func Time(d time.Duration) string {
	hundredths := d.Milliseconds() / 10 % 100
	if d < time.Minute {
		return fmt.Sprintf("%d.%02ds", int(d/time.Second), hundredths)
	}
	return fmt.Sprintf("%s.%02d", Clock(d), hundredths)
}

// Millis is Time, for a number of milliseconds.
func Millis(ms int64) string { return Time(time.Duration(ms) * time.Millisecond) }

// Clock spells a running time in whole seconds, such as 0:09 or 1:02:03.
func Clock(d time.Duration) string {
	hours := int(d / time.Hour)
	minutes := int(d / time.Minute)
	seconds := int(d / time.Second)
	if d < time.Hour {
		return fmt.Sprintf("%d:%02d", minutes, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", hours, minutes%60, seconds%60)
}

// Behind returns how far a time is behind another, as Time spells them both.
func Behind(slower, faster time.Duration) time.Duration {
	const hundredth = 10 * time.Millisecond
	return slower.Truncate(hundredth) - faster.Truncate(hundredth)
}
