package filing

import (
	"slices"
	"time"

	"play.example/warren/internal/archive"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/due"
	"play.example/warren/internal/room/programme"
	"play.example/warren/internal/saved"
)

// saveDelay gathers the changes that are not a score, such as a class arriving, into one write.
const saveDelay = time.Second

// Saver keeps the stored copy of one room up to date.
type Saver struct {
	// Opener is the address of the room's first entrant.
	Opener limits.Origin

	archive   *archive.Archive
	queue     *Queue
	tenure    *Tenure
	programme *programme.Programme

	opened  time.Time
	savesAt time.Time      // when the changes since the last save are stored; zero if there are none
	latest  *report.Report // the results that it last stored, or nil
}

// NewSaver returns the saver of a room that has just opened.
func NewSaver(tenure *Tenure, p *programme.Programme) *Saver {
	return &Saver{archive: tenure.archive, queue: tenure.queue, tenure: tenure, programme: p, opened: time.Now()}
}

// Latest returns the results as of the latest round that has ended, if one has.
func (s *Saver) Latest() (report.Report, bool) {
	if s.latest == nil {
		return report.Report{}, false
	}

	return s.programme.Secrecy.WithoutSecrets(*s.latest), true
}

// FollowChange is for any change but a move. It is stored soon, or at once if it has ended an event.
func (s *Saver) FollowChange(now time.Time) {
	if s.programme.Events.HasEnded() {
		s.Save()
	} else if s.programme.Terms.Hosted {
		s.savesAt = due.First(s.savesAt, now.Add(saveDelay))
	}
}

// NextDue returns when Save should next be called, or zero if nothing waits.
func (s *Saver) NextDue() time.Time { return s.savesAt }

// FollowScore must be called when the score sheet has changed, or whom its rows stand for.
func (s *Saver) FollowScore() {
	if !s.programme.Sheet().IsBlank() {
		s.Save(s.programme.Bulletin().Report())
	}
}

// FollowRemovals stores the room and its latest results, after people have been removed or let back.
func (s *Saver) FollowRemovals() <-chan error {
	s.tenure.keepRemovals()

	switch {
	case !s.programme.Sheet().IsBlank():
		return s.Save(s.programme.Bulletin().Report())
	case s.latest == nil:
		s.tenure.AddUpSeason()

		return s.Save()
	}

	lastEvent := *s.latest // Its results still stand.
	guard := s.programme.Roster.Guard
	for _, p := range lists.Where(guard.Removed(), guard.Bars) {
		lastEvent = lastEvent.Without(p)
	}

	return s.Save(lastEvent)
}

// Save stores the results of the events that have ended and any that it is given, if the room is shared.
// A hosted room is stored with them. The channel gets the outcome, and need not be read.
func (s *Saver) Save(changed ...report.Report) <-chan error {
	s.savesAt = time.Time{}
	results := slices.Concat(s.programme.Events.TakeEnded(), changed)
	stored := make(chan error, 1)
	if !s.programme.Terms.Shared {
		close(stored)

		return stored
	}

	record := s.record()
	entries := lists.Map(results, s.entryFor)
	s.queue.Add(func() {
		defer close(stored)

		stored <- s.archive.SaveRoom(record, entries...)
	})
	if len(results) > 0 {
		s.tenure.AddUpSeason()
	}

	return stored
}

// Close makes the latest results final, and takes the room out of the store.
// A room that nobody has entered is not in the store, and must not renew its lease.
func (s *Saver) Close() {
	if s.programme.Roster.IsNew() {
		return
	}

	var entries []report.Entry
	if s.latest != nil {
		final := *s.latest
		final.Over = true
		entries = append(entries, s.entryFor(final))
	}

	options := s.programme.Planner.Setup().Options()
	// If the disk is full, the store logs that and tries again.
	s.queue.Add(func() { _ = s.archive.CloseRoom(s.tenure.code, options, entries) })
}

// entryFor makes results the latest.
func (s *Saver) entryFor(results report.Report) report.Entry {
	results.Room = s.tenure.code
	results.Public = s.programme.Planner.Setup().Public
	s.latest = &results

	return report.Entry{Report: results, Opener: s.Opener, At: time.Now()}
}

// record returns nil for a room that does not outlast a restart.
func (s *Saver) record() *saved.Room {
	if !s.programme.Terms.Hosted || s.programme.Roster.IsNew() {
		return nil
	}

	record := s.programme.Save()
	record.Code = s.tenure.code
	record.Opener = s.Opener
	record.Opened = s.opened
	record.Roster = s.programme.Roster.Save()
	record.FirstEvent = s.tenure.FirstEvent

	return &record
}

// Restore fills a room that nobody has entered from its record.
func (s *Saver) Restore(record saved.Room) {
	s.Opener = record.Opener
	s.opened = record.Opened
	s.tenure.FirstEvent = record.FirstEvent

	// The latest results are not the current event's until it has had a round. They may even be an earlier room's.
	latest, found := s.archive.Reports.Find(record.Code, 0)
	if found && latest.Event >= record.FirstEvent {
		s.latest = &latest
	}

	var teamGames []report.TeamGame
	if latest.Event == record.Event.Number {
		teamGames = latest.TeamGames
	}

	entrants := s.programme.Roster.Restore(record.Roster)
	s.programme.Events.Restore(record.Event, teamGames, entrants)
}
