package room

import (
	"context"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/log/v2"

	"play.example/warren/games"
	"play.example/warren/internal/archive"
	"play.example/warren/internal/lease"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/strain"
	"play.example/warren/internal/wake"
)

// Every round is written to the disk, so an address may start only so many. Each
// of a class of 128 may start eight at once, and then one every 2 s.

// scorer is the part of the leaderboard that takes rooms' results.
type scorer interface {
	Record(scores.Result) scores.Verdict
	EndRound(scores.Round) (map[*players.Player]scores.Rating, error)
}

// Lobby is all the rooms of a server.
type Lobby struct {
	// Changed is published when Crowd or Public would give something new.
	Changed wake.Topic
	// Strain paces the redraws that players cause each other. It may be set before the first visitor comes.
	Strain *strain.Gauge

	scores  scorer
	dailies *scores.Dailies
	reports *report.Shelf
	leases  *lease.Book
	players *players.Directory
	log     *log.Logger

	public  directory
	places  *places
	backlog backlog
	guesses guessLimit
	starts  *limits.Quota
	// customTurn lets one custom board be dealt at a time. Named ones take only milliseconds.
	customTurn chan struct{}

	online        atomic.Int64
	runningRounds atomic.Int64
	heldCups      atomic.Int64
	roundEnded    chan struct{} // wakes Drain
	draining      atomic.Bool

	mu          sync.Mutex
	rooms       map[*room]bool
	byCode      map[Code]*room // the shared rooms, by folded code
	latestQuick map[games.Name]*room
	// reporters has, by folded code, the room that answers for the results: the latest to have
	// played a round. A room that closes stays here until the leaderboard has its last report.
	reporters map[Code]*room
}

// NewLobby returns a lobby with no rooms.
func NewLobby(kept *archive.Archive, logger *log.Logger) *Lobby {
	l := &Lobby{
		scores:      kept.Scores,
		dailies:     kept.Scores.Dailies,
		reports:     kept.Reports,
		leases:      kept.Leases,
		players:     kept.Players,
		log:         logger,
		public:      directory{byCode: map[Code]Listing{}},
		places:      newPlaces(),
		guesses:     newGuessLimit(),
		starts:      limits.NewQuota(limits.Rounds),
		customTurn:  make(chan struct{}, 1),
		roundEnded:  make(chan struct{}, 1),
		rooms:       map[*room]bool{},
		byCode:      map[Code]*room{},
		latestQuick: map[games.Name]*room{},
		reporters:   map[Code]*room{},
	}
	l.public.changed = &l.Changed
	return l
}

// Size returns the number of rooms, solo ones too, and of rounds under way.
func (l *Lobby) Size() (rooms, rounds int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.rooms), int(l.runningRounds.Load())
}

// addRoom opens a room that has no code. The caller holds l.mu.
func (l *Lobby) addRoom(kind *Kind, setup Setup, ghost *scores.Replay) *room {
	r := newRoom(l, kind, setup, ghost)
	l.rooms[r] = true
	return r
}

// addSharedRoom opens a room that others can find by its code. The caller holds l.mu.
func (l *Lobby) addSharedRoom(kind *Kind, setup Setup, code Code) *room {
	r := l.addRoom(kind, setup, nil)
	r.code = code
	l.byCode[code.Folded()] = r
	return r
}

// unusedCode returns a random code that no room has. The caller holds l.mu.
func (l *Lobby) unusedCode() Code {
	for {
		if code := randomCode(); l.byCode[code] == nil {
			return code
		}
	}
}

// findRoom returns the shared room with that code, or nil.
func (l *Lobby) findRoom(code Code) *room {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.byCode[code.Folded()]
}

func (l *Lobby) removeRoom(r *room) {
	l.mu.Lock()
	defer l.mu.Unlock()

	delete(l.rooms, r)
	if r.kind.Shared {
		delete(l.byCode, r.code.Folded())
	}
	maps.DeleteFunc(l.latestQuick, func(_ games.Name, latest *room) bool { return latest == r })
}

func (l *Lobby) countRoundEnded() {
	l.runningRounds.Add(-1)
	select {
	case l.roundEnded <- struct{}{}:
	default: // Drain has been told already, and will count the rounds again.
	}
}

// Drain lets no new round start, and waits for the running ones or for ctx.
func (l *Lobby) Drain(ctx context.Context) {
	l.draining.Store(true)
	for l.runningRounds.Load() > 0 {
		select {
		case <-l.roundEnded:
		case <-ctx.Done():
			return
		}
	}
}

// Close ends every round and room, and waits until all results are recorded.
func (l *Lobby) Close() {
	l.draining.Store(true)

	for _, r := range l.listRooms() {
		r.doIfOpen(func(now time.Time) { r.shutDown(now) })
	}
	l.backlog.wait()
}
