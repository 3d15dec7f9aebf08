package rivalry

import (
	"container/list"
	"slices"
	"sync"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
)

// tie is a record that belongs to two players. Its value is replaced and never changed, since a backup may have it.
type tie[V any] struct {
	from, to *players.Player
	value    V

	seq     uint64
	inOrder *list.Element
}

// storedTie is a tie as the store has it, in JSON under its sequence number.
type storedTie[V any] struct {
	From  players.ID `json:"from"`
	To    players.ID `json:"to"`
	Value V          `json:"value"`
}

func (t *tie[V]) storeKey() string { return store.NumberKey(t.seq) }

func (t *tie[V]) stored() storedTie[V] {
	return storedTie[V]{From: t.from.ID(), To: t.to.ID(), Value: t.value}
}

// ties is a bucket of ties, which are found by either of their players. Beyond its bound, the oldest go.
type ties[V any] struct {
	bucket store.Bucket
	bound  int

	// A writer has a store.Tx as well as mu, so either one is enough for reading.
	mu          sync.RWMutex
	seq         uint64
	oldestFirst list.List // of *tie[V]
	byPlayer    lists.Index[*players.Player, *tie[V]]
}

func newTies[V any](bucket store.Bucket, bound int) *ties[V] {
	return &ties[V]{bucket: bucket, bound: bound, byPlayer: lists.Index[*players.Player, *tie[V]]{}}
}

// of returns a player's ties, the oldest first. The caller has a store.Tx, and the list is valid until a tie changes.
func (ts *ties[V]) of(p *players.Player) []*tie[V] { return ts.byPlayer[p.Now()] }

// read returns copies of a player's ties, the oldest first. It needs no store.Tx.
func (ts *ties[V]) read(p *players.Player) []tie[V] {
	ts.mu.RLock()
	defer ts.mu.RUnlock()
	return lists.Map(ts.of(p), func(t *tie[V]) tie[V] { return *t })
}

// add makes the newest tie. It takes the place of an old one, which may be nil.
func (ts *ties[V]) add(tx *store.Tx, from, to *players.Player, value V, old *tie[V]) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if old != nil {
		ts.unlist(tx, old)
	}

	t := &tie[V]{from: from.Now(), to: to.Now(), value: value, seq: ts.seq + 1}
	ts.list(t)
	tx.Put(ts.bucket, t.storeKey(), store.JSON(t.stored()))
	if ts.oldestFirst.Len() > ts.bound {
		ts.unlist(tx, ts.oldestFirst.Front().Value.(*tie[V]))
	}
}

// set gives a tie another value, and makes it no newer.
func (ts *ties[V]) set(tx *store.Tx, t *tie[V], value V) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	t.value = value
	tx.Put(ts.bucket, t.storeKey(), store.JSON(t.stored()))
}

func (ts *ties[V]) remove(tx *store.Tx, t *tie[V]) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	ts.unlist(tx, t)
}

// forget removes and returns the ties of an ID, even one that has come to lead to another.
func (ts *ties[V]) forget(tx *store.Tx, p *players.Player) []*tie[V] {
	gone := slices.Clone(ts.byPlayer[p])
	for _, t := range gone {
		ts.remove(tx, t)
	}
	return gone
}

func (ts *ties[V]) list(t *tie[V]) {
	ts.seq = t.seq
	t.inOrder = ts.oldestFirst.PushBack(t)
	ts.byPlayer.Add(t.from, t)
	ts.byPlayer.Add(t.to, t)
}

func (ts *ties[V]) unlist(tx *store.Tx, t *tie[V]) {
	ts.oldestFirst.Remove(t.inOrder)
	ts.byPlayer.Delete(t.from, t)
	ts.byPlayer.Delete(t.to, t)
	tx.Delete(ts.bucket, t.storeKey())
}

func (ts *ties[V]) part(directory *players.Directory) store.Part {
	read := func(key []byte, stored storedTie[V]) error {
		t := &tie[V]{from: directory.WithID(stored.From), to: directory.WithID(stored.To), value: stored.Value}
		t.seq = store.NumberOfKey(key)
		if t.seq == 0 || t.from == players.Nobody || t.to == players.Nobody || t.from == t.to {
			return store.Damaged("the record of %s and %s makes no sense", stored.From, stored.To)
		}
		ts.list(t)
		return nil
	}
	return store.Part{Bucket: ts.bucket, Read: store.ReadJSON(read), Snapshot: ts.snapshot}
}

func (ts *ties[V]) snapshot() func(store.Writer) {
	records := make(map[string]storedTie[V], ts.oldestFirst.Len())
	for at := ts.oldestFirst.Front(); at != nil; at = at.Next() {
		t := at.Value.(*tie[V])
		records[t.storeKey()] = t.stored()
	}
	return func(w store.Writer) { store.PutAll(w, ts.bucket, records) }
}
