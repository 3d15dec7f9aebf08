package visit

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/room"
)

// What a running command is taken to cost, besides its boards, frames and output.
const (
	commandMemory = 1 << 20
	commandPrice  = 200 * time.Microsecond
)

// ChargeStart pays for starting a command. The caller calls release once it has ended.
func (v *Visit) ChargeStart() (release func(), err error) {
	v.payer.Spend(commandPrice)
	if err := v.payer.WaitAsForFrame(v.ctx); err != nil {
		return nil, err
	}
	return v.payer.Reserve(commandMemory)
}

// Work waits for the budget, runs compute, and charges for the time that it took.
func (v *Visit) Work(compute func()) error {
	if err := v.payer.WaitAsForFrame(v.ctx); err != nil {
		return err
	}
	v.payer.Work(compute)
	return nil
}

// PrintWork is work that makes text. The text is sent afterwards, because charged work must not wait for the client.
func (v *Visit) PrintWork(write func(out *bytes.Buffer) error) error {
	var out bytes.Buffer
	var writeErr error
	err := v.Work(func() { writeErr = write(&out) })
	if err := cmp.Or(err, writeErr); err != nil {
		return err
	}

	_, err = out.WriteTo(v)
	return err
}

// Write sends text. It charges for that, and holds it back as long as a frame would be. So a connection
// that keeps within its own allowance does not wait, however much a neighbour at its address has spent.
func (v *Visit) Write(p []byte) (int, error) {
	if err := v.payer.WaitAsForFrame(v.ctx); err != nil {
		return 0, err
	}
	v.payer.Sent(len(p))
	return v.Console.Write(p)
}

// Print is Write for a string.
func (v *Visit) Print(text string) error {
	_, err := io.WriteString(v, text)
	return err
}

// SayLast writes words apart from the command's output. They never wait for the budget.
func (v *Visit) SayLast(words string) error {
	v.payer.Sent(len(words))
	return v.Console.SayLast(words)
}

// Deal makes a board for a text command, which waits for the budget rather than be refused.
func (v *Visit) Deal(lobby *room.Lobby, rules games.Rules, seed games.Seed) (games.Board, error) {
	for {
		if err := v.payer.Wait(v.ctx); err != nil {
			return nil, err
		}
		board, err := lobby.Dealer.Deal(v.payer, rules, seed)
		if !errors.Is(err, limits.ErrCPU) {
			return board, err
		}
	}
}
