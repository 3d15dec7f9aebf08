package room

import (
	"strings"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room/hosting"
	"play.example/warren/internal/room/programme"
	"play.example/warren/internal/saved"
	"play.example/warren/internal/scores"
)

// Reopen opens the rooms that were open when the server stopped, as if all in them had just lost their
// connections. It must be called before the first visitor comes.
func (l *Lobby) Reopen() {
	secrets := secretCups{}
	for _, record := range l.archive.Rooms.All() {
		setup, err := programme.SetupOf(record.Options, l.archive.Scores.Games)
		if err != nil {
			l.log.Warn("a room cannot go on", "room", record.Code, "why", err)
		}
		awaitsNobody := len(record.Roster.Entrants) == 0 // Only guests were watching it.
		if err != nil || awaitsNobody {
			_ = l.archive.CloseRoom(record.Code, record.Options, nil) // The store tries again if this fails.
			continue
		}
		setup.Seed = record.Seed
		setup.Chooser = record.Chooser.Player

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
	r.followLease()
	r.saver.Restore(record)
	*r.chair = *hosting.NewChair(r.programme) // Its host is no news.
	r.audience.Changed()

	r.followLinks(now)
	if r.desk.FollowAll(now) {
		r.saver.FollowScore()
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
