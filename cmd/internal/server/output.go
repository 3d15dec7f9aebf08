package server

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"play.example/warren/internal/budget"
)

// packetSize splits the rare large write, such as a first screen. SSH keeps two
// buffers as large as a channel's largest packet for as long as it lives.
const packetSize = 1000

// errCutShort is a failed write. It is not io.EOF, which is how a command's input ends well.
var errCutShort = errors.New("the client went away before it had all the output")

// packets splits what is written to it. It waits for a slow reader without limit.
type packets struct{ out io.Writer }

func (w packets) Write(p []byte) (written int, err error) {
	for packet := range slices.Chunk(p, packetSize) {
		if _, err := w.out.Write(packet); err != nil {
			return written, errCutShort
		}
		written += len(packet)
	}
	return written, nil
}

// watched closes the connection when a write stalls. The socket's own deadline
// does not see a client that reads packets but never opens its window.
type watched struct {
	out   io.Writer
	limit time.Duration
	alarm *time.Timer
}

// watch is for screens, which are of no use to a client that has stopped reading.
func (ch *channel) watch(w io.Writer) io.Writer {
	alarm := time.AfterFunc(time.Hour, ch.conn.hangUp)
	alarm.Stop()
	return packets{out: watched{out: w, limit: ch.conn.wait.stall, alarm: alarm}}
}

func (w watched) Write(p []byte) (int, error) {
	w.alarm.Reset(w.limit)
	defer w.alarm.Stop()
	return w.out.Write(p)
}

// paced charges for text, and holds it back while the account is in debt.
type paced struct {
	out     io.Writer
	account *budget.Account
	life    context.Context
}

func (w paced) Write(p []byte) (int, error) {
	if err := awaitTurn(w.life, w.account); err != nil {
		return 0, err
	}
	w.account.Sent(len(p))
	return w.out.Write(p)
}
