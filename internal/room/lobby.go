package room

import (
	"charm.land/log/v2"

	"play.example/warren/games"
	"play.example/warren/internal/archive"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/wake"
)

// scorer is the part of the leaderboard that takes rooms' results.
type scorer interface {
	Record(scores.Result) scores.Verdict
	EndRound(scores.Round) (map[*players.Player]scores.Rating, error)
}

// Lobby leads visitors into the rooms of a server.
type Lobby struct {
	// Changed is published when Crowd.Rounded, Public or Companies would give something new.
	// It is published for the archive's news too.
	Changed wake.Topic
	// Wakes has the Boxes of all visitors.
	Wakes     *wake.Queue
	Crowd     Crowd
	Public    Directory
	Companies Companies
	Dealer    *Dealer
	Records   *Records
	Finder    *Finder
	Control   *Control

	archive *archive.Archive
	scores  scorer
	log     *log.Logger

	index    *index
	deserted desertedRooms
	quick    quickMatches
	guesses  guessLimit
	starts   *limits.Quota
}

// NewLobby returns a lobby with no rooms.
func NewLobby(kept *archive.Archive, logger *log.Logger) *Lobby {
	rooms := newIndex()
	l := &Lobby{
		Wakes:    wake.NewQueue(),
		Public:   Directory{byCode: map[Code]Listing{}},
		Dealer:   &Dealer{log: logger, customTurn: make(chan struct{}, 1)},
		Finder:   newFinder(rooms),
		Control:  &Control{index: rooms, leases: kept.Leases, roundEnded: make(chan struct{}, 1)},
		archive:  kept,
		scores:   kept.Scores,
		log:      logger,
		index:    rooms,
		deserted: desertedRooms{byOpener: lists.Index[limits.Origin, *room]{}},
		quick:    quickMatches{byGame: lists.Index[games.Game, *room]{}},
		guesses:  newGuessLimit(),
		starts:   limits.NewQuota(limits.Rounds),
	}
	l.Public.changed = &l.Changed
	l.Companies.changed = &l.Changed
	l.Crowd.changed = &l.Changed
	kept.News.Changed = l.Changed.Publish // A screen follows one topic, and the menu shows both.
	l.Records = &Records{archive: kept, index: rooms, guesses: l.guesses}
	return l
}

// newSharedRoom makes a room that others can find by its code. Its events follow those that the code has had.
func (l *Lobby) newSharedRoom(kind *Kind, code Code, setup Setup) *room {
	held, _ := l.archive.Leases.Find(string(code))
	eventsBefore := max(l.archive.Reports.Latest(string(code)), held.SeasonFrom-1)
	return newRoom(l, kind, code, setup, eventsBefore)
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
