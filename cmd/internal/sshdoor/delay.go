package sshdoor

import (
	"io"
	"time"

	"play.example/warren/session"
)

// delayMeter is a screen's input. It measures the network's delay when the player
// types, so an idle connection needs no timer and sends nothing more.
type delayMeter struct {
	in       io.Reader
	conn     *conn
	gauge    *session.DelayGauge
	measured time.Time
}

// startDelayMeter takes the first measurement.
func (c *conn) startDelayMeter(in io.Reader, gauge *session.DelayGauge) *delayMeter {
	m := &delayMeter{in: in, conn: c, gauge: gauge}
	m.measure()
	return m
}

func (m *delayMeter) Read(p []byte) (int, error) {
	n, err := m.in.Read(p)
	if n > 0 && time.Since(m.measured) >= m.conn.timeouts.remeasure {
		m.measure()
	}
	return n, err
}

// measure does not wait for the answer.
func (m *delayMeter) measure() {
	m.measured = time.Now()
	answered := m.conn.ping(m.conn.peer())
	go func() {
		<-answered
		if !m.conn.isClosed() {
			m.gauge.Record(time.Duration(m.conn.roundTrip.Load()))
		}
	}()
}
