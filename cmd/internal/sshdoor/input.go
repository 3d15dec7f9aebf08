package sshdoor

import (
	"io"
	"sync"
)

// input is what a client types on a channel.
type input struct {
	discarding sync.Once

	// mu lets one reader in at a time, since SSH wakes only one when the input ends.
	mu sync.Mutex
	in io.Reader
}

func (i *input) Read(p []byte) (int, error) {
	i.mu.Lock()
	defer i.mu.Unlock()
	return i.in.Read(p)
}

// discard throws away all further input. SSH would keep megabytes of it for as
// long as the client takes to read the output.
func (i *input) discard() {
	i.discarding.Do(func() {
		go func() { _, _ = io.Copy(io.Discard, i) }() // it ends with the channel
	})
}
