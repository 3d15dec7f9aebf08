package room

import (
	"context"
	"sync/atomic"
	"time"

	"charm.land/log/v2"

	"play.example/warren/games"
	"play.example/warren/internal/archive"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room/filing"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/strain"
	"play.example/warren/internal/wake"
)

// scorer is the part of the leaderboard that takes rooms' results.
type scorer interface {
	Record(scores.Result) scores.Verdict
	EndRound(scores.Round) (map[*players.Player]scores.Rating, error)
}

// Lobby leads visitors into the rooms of a server.
type Lobby struct {
	// Changed is published when Crowd.Rounded, Public or Company would give something new.
	// It is published for the archive's news too.
	Changed wake.Topic
	// Strain paces the redraws that players cause each other. It may be set before the first visitor comes.
	Strain  *strain.Gauge
	Crowd   Crowd
	Dealer  *Dealer
	Records *Records

	archive *archive.Archive
	scores  scorer
	dailies *scores.Dailies
	log     *log.Logger

	index    *index
	deserted desertedRooms
	quick    quickMatches
	company  companies
	public   directory
	places   *places
	backlog  filing.Backlog
	guesses  guessLimit
	starts   *limits.Quota

	runningRounds atomic.Int64
	roundEnded    chan struct{} // wakes Drain
	draining      atomic.Bool
}

// NewLobby returns a lobby with no rooms.
func NewLobby(kept *archive.Archive, logger *log.Logger) *Lobby {
	l := &Lobby{
		scores:     kept.Scores,
		dailies:    kept.Scores.Dailies,
		archive:    kept,
		log:        logger,
		public:     directory{byCode: map[Code]Listing{}},
		places:     newPlaces(),
		guesses:    newGuessLimit(),
		starts:     limits.NewQuota(limits.Rounds),
		Dealer:     &Dealer{log: logger, customTurn: make(chan struct{}, 1)},
		roundEnded: make(chan struct{}, 1),
		index:      newIndex(),
		quick:      quickMatches{byGame: lists.Index[games.Game, *room]{}},
		deserted:   desertedRooms{byOpener: lists.Index[limits.Origin, *room]{}},
	}
	l.public.changed = &l.Changed
	l.company.changed = &l.Changed
	l.Crowd.changed = &l.Changed
	kept.News.Changed = l.Changed.Publish // A screen follows one topic, and the menu shows both.
	l.Records = &Records{archive: kept, index: l.index, guesses: l.guesses}
	return l
}

// Size returns the number of rooms, solo ones too, and of rounds under way.
func (l *Lobby) Size() (rooms, rounds int) { return l.index.size(), int(l.runningRounds.Load()) }

// newSharedRoom makes a room that others can find by its code. Its events follow those that the code has had.
func (l *Lobby) newSharedRoom(kind *Kind, code Code, setup Setup) *room {
	held, _ := l.archive.Leases.Find(string(code))
	terms := kind.terms()
	terms.EventsBefore = max(l.archive.Reports.Latest(string(code)), held.SeasonFrom-1)
	return newRoom(l, kind, code, setup, terms)
}

// openUnnamed opens a shared room under a random code that has no room, results or owner.
func (l *Lobby) openUnnamed(kind *Kind, setup Setup) *room {
	var opened *room
	for opened == nil {
		code := randomCode()
		if _, isKept := l.archive.Leases.Find(string(code)); isKept || l.archive.Reports.Latest(string(code)) > 0 {
			continue
		}
		l.index.findOrAdd(code, func() *room {
			opened = l.newSharedRoom(kind, code, setup)
			return opened
		})
	}
	return opened
}

func (l *Lobby) countRoundEnded() {
	l.runningRounds.Add(-1)
	select {
	case l.roundEnded <- struct{}{}:
	default: // Drain has been told already, and will count the rounds again.
	}
}

// Drain lets no new round start, and waits for ctx or for the running ones that anyone is connected to.
func (l *Lobby) Drain(ctx context.Context) {
	l.draining.Store(true)
	for _, r := range l.index.all() {
		r.doIfOpen(func(time.Time) {
			if r.isDeserted {
				r.shutDown()
			}
		})
	}

	for l.runningRounds.Load() > 0 {
		select {
		case <-l.roundEnded:
		case <-ctx.Done():
			return
		}
	}
}

// Close calls off every round, closes every room, and waits until all is stored.
func (l *Lobby) Close() {
	l.draining.Store(true)

	for _, r := range l.index.all() {
		r.doIfOpen(func(time.Time) { r.shutDown() })
	}
	l.backlog.Wait()
}
