package sshdoor

import (
	"io"
	"slices"
	"time"

	"play.example/warren/cmd/internal/server/visit"
)

// packetSize splits the rare large write, such as a first screen. SSH keeps two
// buffers as large as a channel's largest packet for as long as it lives.
const packetSize = 1000

// packetWriter splits what is written to it. It waits for a slow reader without limit.
type packetWriter struct{ out io.Writer }

func (w packetWriter) Write(p []byte) (written int, err error) {
	for packet := range slices.Chunk(p, packetSize) {
		if _, err := w.out.Write(packet); err != nil {
			return written, visit.ErrCutShort
		}
		written += len(packet)
	}
	return written, nil
}

// timedWriter closes the connection when a write stalls. The socket's own deadline
// does not see a client that reads packets but never opens its SSH window.
type timedWriter struct {
	out        io.Writer
	held       *heldWriter
	timeout    time.Duration
	closeTimer *time.Timer // runs only during a write
}

func (w timedWriter) Write(p []byte) (int, error) {
	w.closeTimer.Reset(w.timeout)
	defer w.closeTimer.Stop()
	w.held.urgent.Add(1)
	defer w.held.urgent.Add(-1)
	return w.out.Write(p)
}

// screenWriter does not wait long for a client, because a screen is of no use to one that has stopped reading.
func (c *conn) screenWriter(out io.Writer) io.Writer {
	closeTimer := c.closeAfter(c.timeouts.stall)
	closeTimer.Stop()
	return packetWriter{out: timedWriter{out: out, held: c.held, timeout: c.timeouts.stall, closeTimer: closeTimer}}
}
