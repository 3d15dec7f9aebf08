package sshdoor

import (
	"sync"
	"sync/atomic"
	"time"
)

// OpenSSH 9.5 and later hide the timing of keys among about ten pings for each. SSH answers every
// ping, and nobody waits for those answers. So while a screen shows, they wait to share a write with its next frame.
const (
	maxHeldPacket = 100 // bytes, which is more than the answer to a ping takes with any cipher
	maxHeldBytes  = 2 << 10
	maxHoldTime   = 250 * time.Millisecond
)

// heldWriter gathers small packets that are in no hurry.
type heldWriter struct {
	write    func([]byte) (int, error)
	channels *atomic.Int32 // that are open
	screens  atomic.Int32  // that are showing
	urgent   atomic.Int32  // frames and keepalives that are being written

	mu    sync.Mutex // also keeps writes to the socket in order
	bytes []byte
	timer *time.Timer // nil until something has been held
}

// Write sends a packet, which is encrypted by now, so only its size and moment say what it is.
func (h *heldWriter) Write(packet []byte) (int, error) {
	h.mu.Lock()
	defer h.mu.Unlock()

	onlyAScreen := h.screens.Load() > 0 && h.channels.Load() == 1
	if onlyAScreen && h.urgent.Load() == 0 && len(packet) <= maxHeldPacket && len(h.bytes) < maxHeldBytes {
		h.hold(packet)
		return len(packet), nil
	}
	if len(h.bytes) == 0 {
		return h.write(packet)
	}

	h.timer.Stop()
	h.bytes = append(h.bytes, packet...)
	return len(packet), h.writeHeld()
}

func (h *heldWriter) hold(packet []byte) {
	if h.timer == nil {
		h.timer = time.AfterFunc(maxHoldTime, h.flush)
	} else if len(h.bytes) == 0 {
		h.timer.Reset(maxHoldTime)
	}
	h.bytes = append(h.bytes, packet...)
}

func (h *heldWriter) flush() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.bytes) > 0 {
		_ = h.writeHeld() // A failure closes the connection.
	}
}

func (h *heldWriter) writeHeld() error {
	_, err := h.write(h.bytes)
	h.bytes = h.bytes[:0]
	return err
}
