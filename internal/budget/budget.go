// Package budget limits the CPU time, output and memory that one address can
// take from the server.
//
// Each connection earns a small allowance of its own, which covers ordinary
// play. What it uses beyond that comes from a pool that its whole address
// shares. So a classroom behind one address plays freely, and one greedy pupil
// cannot slow the others' screens.
//
// Invariants:
//   - Work is charged, and waiting is not: a busy server costs nobody more.
//   - Debt is limited, so an address that stops can play again within seconds.
//   - A Budget remembers only the addresses that were active lately.
package budget

import (
	"maps"
	"sync"
	"time"

	"play.example/warren/internal/quota"
)

// Limits are the sizes of a Budget. CPU and output are both counted in CPU time.
type Limits struct {
	Address    Rate // the pool that an address shares
	Connection Rate // what each connection earns for itself
	Memory     int  // bytes that an address may hold at once
}

// Rate is how CPU time is earned.
type Rate struct {
	PerSecond time.Duration
	Saved     time.Duration // the most that can be saved up
}

// DefaultLimits are those of every server. docs/hosting.md states them.
var DefaultLimits = Limits{
	Address:    Rate{PerSecond: 100 * time.Millisecond, Saved: 10 * time.Second},
	Connection: Rate{PerSecond: 4 * time.Millisecond, Saved: 200 * time.Millisecond},
	Memory:     384 << 20,
}

// Budget holds the pool of each address.
type Budget struct {
	limits Limits

	mu      sync.Mutex
	pools   map[quota.Origin]*pool
	sweepAt int // the number of pools at which unused ones are next dropped
}

// pool is what the connections of one address share.
type pool struct {
	// turn holds a token while the address does a long piece of work.
	turn chan struct{}

	mu          sync.Mutex // also guards the allowances of its accounts
	cpu         balance
	memoryLeft  int
	connections int
}

// New returns a Budget in which every address has a full pool.
func New(limits Limits) *Budget {
	return &Budget{limits: limits, pools: map[quota.Origin]*pool{}}
}

// Open returns the account of a new connection, which must be closed with it.
// Its own allowance starts empty, so reconnecting earns nothing.
func (b *Budget) Open(origin quota.Origin) *Account {
	b.mu.Lock()
	defer b.mu.Unlock()

	now := time.Now()
	b.sweep(now)
	shared := b.pools[origin]
	if shared == nil {
		shared = &pool{
			turn:       make(chan struct{}, 1),
			cpu:        balance{rate: b.limits.Address, amount: b.limits.Address.Saved, at: now},
			memoryLeft: b.limits.Memory,
		}
		b.pools[origin] = shared
	}

	shared.mu.Lock()
	defer shared.mu.Unlock()
	shared.connections++
	return &Account{pool: shared, allowance: balance{rate: b.limits.Connection, at: now}}
}

// sweep drops the pools that are as good as new. It runs only when their number
// has doubled, so its cost for each connection is constant.
func (b *Budget) sweep(now time.Time) {
	if len(b.pools) < b.sweepAt {
		return
	}
	maps.DeleteFunc(b.pools, func(_ quota.Origin, p *pool) bool {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.cpu.catchUp(now)
		return p.connections == 0 && p.memoryLeft == b.limits.Memory && p.cpu.full()
	})
	b.sweepAt = 2*len(b.pools) + 64
}
