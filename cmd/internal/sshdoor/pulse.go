package sshdoor

import (
	"io"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/session"
)

// pulse closes a connection that is no longer of use to anybody.
type pulse struct {
	timeouts *timeouts
	conn     io.Closer // Closing it must call stop.
	isUnused func() bool
	urgent   *atomic.Int32 // is raised while a keepalive is on its way

	lastHeard timestamp    // when the client last sent anything
	idle      atomic.Bool  // it has answered a keepalive, and sent nothing since
	roundTrip atomic.Int64 // of the last keepalive, in nanoseconds

	mu        sync.Mutex
	ctx       ssh.Context   // nil until the handshake begins
	answered  chan struct{} // nil unless a keepalive is waiting for its answer
	nextCheck *time.Timer
	stopped   bool
}

func (p *pulse) start(ctx ssh.Context) {
	p.mu.Lock()
	p.ctx = ctx
	p.mu.Unlock()
	p.checkAfter(p.timeouts.keepalive)
}

func (p *pulse) stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stopped = true
	if p.nextCheck != nil {
		p.nextCheck.Stop()
	}
}

func (p *pulse) isStopped() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.stopped
}

func (p *pulse) noteHeard() {
	p.lastHeard.setToNow()
	if wasIdle := p.idle.Swap(false); wasIdle {
		p.checkAfter(p.timeouts.keepalive)
	}
}

// checkAfter sets when checkAlive next runs.
func (p *pulse) checkAfter(delay time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()

	if p.nextCheck != nil {
		p.nextCheck.Stop()
	}
	if !p.stopped {
		p.nextCheck = time.AfterFunc(delay, p.checkAlive)
	}
}

// checkAlive closes a connection that runs nothing, or whose peer has gone. A player
// who falls silent gets a keepalive soon, so that rivals see them as away. One who
// answers it and stays silent gets few more, because thousands may idle at the menu.
func (p *pulse) checkAlive() {
	peer := p.peer()
	if peer == nil { // the handshake has its own timeout
		p.checkAfter(p.timeouts.keepalive)
		return
	}
	if p.isUnused() {
		p.conn.Close()
		return
	}
	if p.lastHeard.age() < p.timeouts.keepalive {
		p.checkAfter(p.timeouts.keepalive)
		return
	}

	<-p.ping(peer)
	p.checkAfter(p.idleCheckDelay())
	p.idle.Store(true)
}

// idleCheckDelay returns the time until an idle connection's next check. That falls on a
// tick which all connections share, since waking the process costs more than a keepalive.
func (p *pulse) idleCheckDelay() time.Duration {
	tick := p.timeouts.keepalive / 15
	sinceTick := time.Duration(time.Now().UnixNano()) % tick
	return p.timeouts.idle - sinceTick
}

// dropIfDead is visit.Conn's. A client in its handshake cannot be asked,
// and may be reading a prompt, so it stays.
func (p *pulse) dropIfDead() (dropped bool) {
	peer := p.peer()
	if peer == nil {
		return p.isStopped()
	}

	select {
	case <-p.ping(peer):
	case <-time.After(p.timeouts.answer):
		// The answer of a client that still sends may be queued behind its output.
		if p.lastHeard.age() > p.timeouts.answer/2 {
			p.conn.Close()
		}
	}
	return p.isStopped()
}

// ping sends a keepalive, unless one is on its way. The channel is closed once
// the client has answered, even with a refusal, or the connection has closed.
func (p *pulse) ping(peer *gossh.ServerConn) <-chan struct{} {
	p.mu.Lock()
	defer p.mu.Unlock()

	if p.answered == nil {
		p.answered = make(chan struct{})
		go p.sendKeepalive(peer)
	}
	return p.answered
}

func (p *pulse) sendKeepalive(peer *gossh.ServerConn) {
	timeout := time.AfterFunc(2*p.timeouts.keepalive, func() { p.conn.Close() })
	defer timeout.Stop()

	p.urgent.Add(1)
	defer p.urgent.Add(-1)
	sent := time.Now()
	if _, _, err := peer.SendRequest("keepalive@openssh.com", true, nil); err != nil {
		p.conn.Close()
	}
	p.roundTrip.Store(int64(time.Since(sent)))

	p.mu.Lock()
	defer p.mu.Unlock()
	close(p.answered)
	p.answered = nil
}

// peer returns nil until the handshake is over.
func (p *pulse) peer() *gossh.ServerConn {
	p.mu.Lock()
	ctx := p.ctx
	p.mu.Unlock()

	if ctx == nil {
		return nil
	}
	peer, _ := ctx.Value(ssh.ContextKeyConn).(*gossh.ServerConn)
	return peer
}

// timestamp is a time that any goroutine may set or read. It counts from
// processStart, so that it fits one number and still follows the monotonic clock.
type timestamp struct{ sinceStart atomic.Int64 }

var processStart = time.Now()

func (t *timestamp) setToNow() {
	t.sinceStart.Store(int64(time.Since(processStart)))
}

func (t *timestamp) age() time.Duration {
	return time.Since(processStart) - time.Duration(t.sinceStart.Load())
}

// delayMeter is a screen's input. It measures the network's delay when the player
// types, so an idle connection needs no timer and sends nothing more.
type delayMeter struct {
	in       io.Reader
	pulse    *pulse
	gauge    *session.DelayGauge
	measured time.Time
}

func (m *delayMeter) Read(p []byte) (int, error) {
	n, err := m.in.Read(p)
	if n > 0 && time.Since(m.measured) >= m.pulse.timeouts.remeasure {
		m.measure()
	}
	return n, err
}

// measure does not wait for the answer.
func (m *delayMeter) measure() {
	m.measured = time.Now()
	answered := m.pulse.ping(m.pulse.peer())
	go func() {
		<-answered
		if !m.pulse.isStopped() {
			m.gauge.Record(time.Duration(m.pulse.roundTrip.Load()))
		}
	}()
}
