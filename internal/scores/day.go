package scores

import "time"

const secondsPerDay = 24 * 60 * 60

// Day counts UTC days from 1970.
type Day int32

// DayOf returns the UTC day of t.
func DayOf(t time.Time) Day { return Day(t.Unix() / secondsPerDay) }

// Start returns the day's first moment.
func (d Day) Start() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

func (d Day) String() string { return d.Start().Format(time.DateOnly) }

// monday returns the first day of d's week. Day 0 was a Thursday, three days into its week.
func (d Day) monday() Day { return d - (d+3)%7 }
