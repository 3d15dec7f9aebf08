package room

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/log/v2"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/quota"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/wake"
	"play.example/warren/keys"
)

const (
	roomsPerKey = 8
	// Each round is a write to the disk, for which nobody waits. Each of a class
	// of 128 may start eight at once, and then one every 2 s.
	startBurst      = 1024
	startsPerSecond = 64
	maxBacklog      = 5000
)

// Scorer is the part of the leaderboard that rooms use.
type Scorer interface {
	Record(scores.Result) scores.Verdict
	EndRound(scores.Round) (map[keys.PlayerID]scores.Rating, error)
	DailySeed(games.Name, scores.Day) games.Seed
	DailyOver(games.Name, scores.Day) bool
	SpendAttempt(keys.Player, games.Name, scores.Day) (practice scores.Reason, err error)
	EndAttempt(keys.Player, games.Name, scores.Day)
	ReturnAttempt(keys.Player, games.Name, scores.Day)
}

// Listing is a public room as the menu shows it.
type Listing struct {
	Code     Code
	Host     players.Name
	Category games.Category
	Racers   int
	Running  bool
}

// Lobby is all the rooms of a server.
type Lobby struct {
	// Changed is published when Crowd or Public would give something new.
	Changed wake.Topic

	scores    Scorer
	log       *log.Logger
	guesses   guesses
	starts    *quota.Quota
	backlog   atomic.Int64 // calls to the leaderboard that wait
	online    atomic.Int64
	running   atomic.Int64
	draining  atomic.Bool
	quiet     chan struct{} // gets a token when a round ends
	recorders sync.WaitGroup
	// customTurn lets one custom board be made at a time. Named ones take milliseconds.
	customTurn chan struct{}

	mu       sync.Mutex
	rooms    map[*room]bool
	byCode   map[Code]*room
	quick    map[games.Name]*room // the latest of each game
	members  map[string][]*member // by owner
	listings map[Code]Listing
	sorted   []Listing // nil when out of date
}

// NewLobby returns a lobby with no rooms.
func NewLobby(s Scorer, logger *log.Logger) *Lobby {
	return &Lobby{
		scores: s, log: logger,
		guesses: newGuesses(), starts: quota.New(startsPerSecond, startBurst),
		customTurn: make(chan struct{}, 1), quiet: make(chan struct{}, 1),
		rooms: map[*room]bool{}, byCode: map[Code]*room{}, quick: map[games.Name]*room{},
		members: map[string][]*member{}, listings: map[Code]Listing{},
	}
}

// Arrive counts a terminal as online until the returned function is called.
func (l *Lobby) Arrive() (depart func()) {
	count := func(n int64) {
		if now := int(l.online.Add(n)); roughly(now) != roughly(now-int(n)) {
			l.Changed.Publish()
		}
	}
	count(1)
	return func() { count(-1) }
}

// Online returns how many terminals are connected.
func (l *Lobby) Online() int { return int(l.online.Load()) }

// Crowd is Online for showing: exact below 100, and then its first two digits,
// so that one arrival does not wake ten thousand menus.
func (l *Lobby) Crowd() (n int, exact bool) {
	n = roughly(l.Online())
	return n, n < 100
}

func roughly(n int) int {
	if n < 100 {
		return n
	}
	return 10 * roughly(n/10)
}

// Gap is the least time between two frames that a racer's own keys did not cause.
// It grows with the crowd, until rivals and the clock mostly ride on those that they did.
func (l *Lobby) Gap() time.Duration {
	const least, most, perPlayer = 50 * time.Millisecond, 250 * time.Millisecond, 500 * time.Microsecond
	return min(max(time.Duration(l.Online())*perPlayer, least), most)
}

// Size returns the number of rooms, solo ones too, and of rounds under way.
func (l *Lobby) Size() (rooms, rounds int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.rooms), int(l.running.Load())
}

// Public lists the public rooms by code. The caller must not change the list.
func (l *Lobby) Public() []Listing {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.sorted == nil {
		l.sorted = slices.SortedFunc(maps.Values(l.listings), func(a, b Listing) int { return cmp.Compare(a.Code, b.Code) })
	}
	return l.sorted
}

func (l *Lobby) list(code Code, listing Listing) {
	defer l.Changed.Publish()
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.listings[code], l.sorted = listing, nil; listing == (Listing{}) {
		delete(l.listings, code)
	}
}

// add is called with l.mu held.
func (l *Lobby) add(kind Kind, code Code, setup Setup) *room {
	for code == "" && (kind == Friends || kind == Quick) {
		if code = newCode(); l.byCode[code] != nil {
			code = ""
		}
	}
	r := &room{lobby: l, code: code, kind: kind, setup: setup, barred: map[string]bool{}, chatting: quota.New(1, 5)}
	r.timer = time.AfterFunc(soloLimit, r.tick)
	if l.rooms[r] = true; code != "" {
		l.byCode[code.Folded()] = r
	}
	return r
}

func (l *Lobby) forget(r *room) {
	if r.listing != (Listing{}) {
		l.list(r.code, Listing{})
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.rooms, r)
	delete(l.byCode, r.code.Folded())
	maps.DeleteFunc(l.quick, func(_ games.Name, q *room) bool { return q == r })
}

func (l *Lobby) register(m *member) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	who, rooms := owner(m.visitor.Player), map[*room]bool{m.room: true}
	for _, other := range l.members[who] {
		rooms[other.room] = true
	}
	if len(rooms) > roomsPerKey {
		return errManyRooms
	}
	l.members[who] = append(l.members[who], m)
	return nil
}

func (l *Lobby) unregister(m *member) {
	l.mu.Lock()
	defer l.mu.Unlock()
	who := owner(m.visitor.Player)
	if l.members[who] = slices.DeleteFunc(l.members[who], func(o *member) bool { return o == m }); len(l.members[who]) == 0 {
		delete(l.members, who)
	}
}

func (l *Lobby) roundEnded() {
	l.running.Add(-1)
	select {
	case l.quiet <- struct{}{}:
	default:
	}
}

// Drain lets no new round start, and waits for the running ones or for ctx.
func (l *Lobby) Drain(ctx context.Context) {
	l.draining.Store(true)
	for l.running.Load() > 0 && ctx.Err() == nil {
		select {
		case <-l.quiet:
		case <-ctx.Done():
		}
	}
}

// Close ends every round and room, and waits until all results are recorded.
func (l *Lobby) Close() {
	l.draining.Store(true)
	l.mu.Lock()
	rooms := slices.Collect(maps.Keys(l.rooms))
	l.mu.Unlock()
	for _, r := range rooms {
		_ = r.do(func(now time.Time) error { // it may have closed meanwhile
			if r.phase == Racing {
				r.endRound(now, r.round.decided(now))
			}
			r.close(errClosing)
			return nil
		})
	}
	l.recorders.Wait()
}
