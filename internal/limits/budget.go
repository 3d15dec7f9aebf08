package limits

import (
	"maps"
	"sync"
	"time"
)

// Shares are the sizes of a Budget. CPU and output are both counted in CPU time.
type Shares struct {
	Address    Income // the pool that an address shares
	Connection Income // what each connection earns for itself
	Memory     int    // bytes that an address may hold at once
}

// Income is how CPU time is earned.
type Income struct {
	PerSecond time.Duration
	Saved     time.Duration // the most that can be saved up
}

// Budget limits the CPU time, output and memory that one address can take.
//
// Each connection earns a small allowance of its own, which covers ordinary
// play. What it uses beyond that comes from a pool that its whole address
// shares. So a classroom behind one address plays freely, and one greedy pupil
// cannot slow the others' screens.
//
// Invariants:
//   - Work is charged, and waiting is not: a busy server costs nobody more.
//   - Debt is limited, so an address that stops can play again within seconds.
//   - It remembers only the addresses that were active lately.
type Budget struct {
	shares Shares

	mu      sync.Mutex
	pools   map[Origin]*pool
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

// NewBudget returns a Budget in which every address has a full pool.
func NewBudget(shares Shares) *Budget {
	return &Budget{shares: shares, pools: map[Origin]*pool{}}
}

// Open returns the account of a new connection, which must be closed with it.
// Its own allowance starts empty, so reconnecting earns nothing.
func (b *Budget) Open(origin Origin) *Account {
	b.mu.Lock()
	defer b.mu.Unlock()

	now := time.Now()
	b.sweep(now)
	shared := b.pools[origin]
	if shared == nil {
		shared = &pool{
			turn:       make(chan struct{}, 1),
			cpu:        balance{rate: b.shares.Address, amount: b.shares.Address.Saved, at: now},
			memoryLeft: b.shares.Memory,
		}
		b.pools[origin] = shared
	}

	shared.mu.Lock()
	defer shared.mu.Unlock()
	shared.connections++
	return &Account{pool: shared, allowance: balance{rate: b.shares.Connection, at: now}}
}

// sweep drops the pools that are as good as new. It runs only when their number
// has doubled, so its cost for each connection is constant.
func (b *Budget) sweep(now time.Time) {
	if len(b.pools) < b.sweepAt {
		return
	}
	maps.DeleteFunc(b.pools, func(_ Origin, p *pool) bool {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.cpu.catchUp(now)
		return p.connections == 0 && p.memoryLeft == b.shares.Memory && p.cpu.full()
	})
	b.sweepAt = 2*len(b.pools) + 64
}
