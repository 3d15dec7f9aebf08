package session

import (
	"time"

	"play.example/warren/internal/room"
	"play.example/warren/session/internal/play"
)

// delayReport keeps the player's room told of their network delay.
type delayReport struct {
	gauge *DelayGauge // nil if the door measures nothing

	// These are what was last reported, and where.
	delay time.Duration
	seat  *room.Seat
}

// send takes the room that the player is in, or nil.
func (report *delayReport) send(r *play.Room) {
	if report.gauge == nil || r == nil {
		report.seat = nil
		return
	}

	delay := report.gauge.Reading()
	if delay != report.delay || r.Seat() != report.seat {
		report.delay = delay
		report.seat = r.Seat()
		report.seat.SetDelay(delay)
	}
}
