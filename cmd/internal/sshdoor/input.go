package sshdoor

import (
	"io"
	"sync"
)

// input is what a client types on a channel.
type input struct {
	discarding sync.Once

	// turn lets one reader in at a time, since SSH wakes only one when the input ends. It is
	// held while nothing is typed, and a wait for a mutex that long would stop a test's fake clock.
	turn chan struct{}
	in   io.Reader
}

func newInput(in io.Reader) input { return input{turn: make(chan struct{}, 1), in: in} }

func (i *input) Read(p []byte) (int, error) {
	i.turn <- struct{}{}
	defer func() { <-i.turn }()
	return i.in.Read(p)
}

// discard throws away all further input. SSH would keep megabytes of it for as
// long as the client takes to read the output.
func (i *input) discard() {
	i.discarding.Do(func() {
		go func() { _, _ = io.Copy(io.Discard, i) }() // it ends with the channel
	})
}
