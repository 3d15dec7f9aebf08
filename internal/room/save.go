package room

import (
	"slices"
	"strings"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/programme"
	"play.example/warren/internal/saved"
	"play.example/warren/internal/scores"
)

// saveDelay gathers the changes that are not a score, such as a class arriving, into one write.
const saveDelay = time.Second

// followScore must be called when the score sheet has changed, or whom its rows stand for. It stores the
// results of a shared room whose event has had a round, and returns the outcome. Otherwise it returns nil.
func (r *room) followScore() <-chan error {
	sheet := r.programme.Sheet()
	if !r.kind.Shared || sheet.IsBlank() {
		return nil
	}
	if sheet.IsFinal() {
		r.alarm.cancelStart() // A knockout that has lost a finalist has no next round.
	}
	return r.save(r.programme.Report())
}

// saveSoon is for any change.
func (r *room) saveSoon(now time.Time) {
	if r.programme.Events.HasEnded() {
		r.save()
	} else if r.kind.Hosted {
		r.alarm.savesAt = earliest(r.alarm.savesAt, now.Add(saveDelay))
	}
}

// save stores the room with the results of the events that have ended, and with any that it is given.
func (r *room) save(changed ...report.Report) <-chan error {
	r.alarm.savesAt = time.Time{}
	results := slices.Concat(r.programme.Events.TakeEnded(), changed)
	if !r.kind.Shared {
		return nil
	}
	for i := range results {
		results[i].Room = string(r.code)
		results[i].Public = r.programme.Setup().Public
	}

	stored := r.clerk.save(r.record(), results)
	if len(results) > 0 {
		r.addUpSeason()
	}
	return stored
}

// record returns nil for a room that does not outlast a restart.
func (r *room) record() *saved.Room {
	if !r.kind.Hosted || r.roster.IsNew() {
		return nil
	}
	record := r.programme.Save()
	record.Code = string(r.code)
	record.Opener = r.clerk.opener
	record.Opened = r.clerk.opened
	record.Roster = r.roster.Save()
	record.FirstEvent = r.keeping.firstEvent
	return &record
}

// Reopen opens the rooms that were open when the server stopped, as if all in them had just lost their
// connections. It must be called before the first visitor comes.
func (l *Lobby) Reopen() {
	secrets := secretCups{}
	for _, record := range l.archive.Rooms.All() {
		setup, err := programme.SetupOf(record.Options, l.archive.Scores.Games)
		if err != nil {
			l.log.Warn("a room cannot go on", "room", record.Code, "why", err)
			_ = l.archive.CloseRoom(record.Code, record.Options, nil) // The store tries again if this fails.
			continue
		}
		setup.Seed = record.Seed

		code := Code(record.Code)
		r := l.index.findOrAdd(code, func() *room { return l.newSharedRoom(Friends, code, setup) })
		r.doIfOpen(func(now time.Time) {
			r.restore(record, now)
			if veil := r.programme.Secrecy.VeilAgain(); veil != nil {
				secrets[setup.Seed] = secretCup{veil: veil, opened: record.Opened}
			}
		})
	}
	if len(secrets) > 0 {
		l.archive.Scores.Cover(secrets.veilFor)
	}
}

func (r *room) restore(record saved.Room, now time.Time) {
	r.clerk.opener = record.Opener
	r.clerk.opened = record.Opened
	r.keeping.firstEvent = record.FirstEvent
	r.followLease()

	results, hasResults := r.lobby.archive.Reports.Find(record.Code, record.Event.Number)
	if hasResults {
		r.clerk.reported = &results
	}
	entrants := r.roster.Restore(record.Roster)
	r.programme.Events.Restore(record.Event, results.TeamGames, entrants)
	r.programme.Secrecy.SetChooser(record.Chooser.Player)
	r.herald.announced = r.hosts.Chosen()
	r.audience.Changed()

	// A player may have been deleted or linked just before the stop.
	for _, e := range r.roster.All() {
		r.lobby.places.set(r, e)
		if e.Role().Connects() && e.Player().Deleted() {
			r.expel(e, errDeleted, now)
		}
	}
	if r.mergeTwins() {
		r.followScore()
	}
}

// secretCups has, by the seed that its host typed, each reopened cup whose rounds' seeds are still secret.
type secretCups map[games.Seed]secretCup

type secretCup struct {
	veil   *scores.Veil
	opened time.Time // its room
}

func (cups secretCups) veilFor(seed games.Seed, began time.Time) *scores.Veil {
	typed := seed[:max(0, strings.LastIndex(string(seed), "-"))] // without the round's number
	if cup := cups[typed]; !began.Before(cup.opened) {
		return cup.veil
	}
	return nil
}
