package roster

import (
	"cmp"
	"time"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/saved"
)

// SavedID returns how a record refers to the entrant.
func (e *Entrant) SavedID() saved.EntrantID { return saved.EntrantID(e.id) }

// Save returns all who are in the room, or have something to come back to. It does not
// say who is connected, since nobody will be when it is read.
func (r *Roster) Save() saved.Roster {
	record := saved.Roster{
		Locked:    r.Guard.Locked,
		ChatMuted: r.Guard.ChatMuted,
		Barred:    lists.Map(r.Guard.barred, mark.save),
		Muted:     lists.Map(r.Guard.muted, mark.save),
	}
	if r.Hosts.chosen != nil {
		record.Host = r.Hosts.chosen.SavedID()
	}
	for _, e := range r.All() {
		if e.watching && e.player.Guest() { // They cannot be recognised.
			continue
		}
		if !e.Gone() || e.MayReturn() || e.Expected() {
			record.Entrants = append(record.Entrants, e.save())
		}
	}
	return record
}

func (e *Entrant) save() saved.Entrant {
	record := saved.Entrant{
		ID:         e.SavedID(),
		Who:        saved.Who{Player: e.player},
		Number:     e.number,
		Bot:        e.botName,
		Skill:      e.skill,
		Program:    e.role == Program,
		Gone:       e.Gone() || e.watching,
		Expected:   e.Expected() || e.watching,
		Watching:   e.watching,
		SittingOut: e.sittingOut,
		Removed:    e.removed,
		Second:     e.isSecond,
		Via:        e.visitor.Via,
	}
	if e.role.Connects() && e.player.Guest() && !e.player.Deleted() {
		record.Network = e.visitor.Likeness.Network
		record.Login = e.visitor.Likeness.Login
	}
	return record
}

// Restore fills a new roster, as if everyone had just lost their connection. It returns the entrants by their IDs.
func (r *Roster) Restore(record saved.Roster) map[saved.EntrantID]*Entrant {
	byID := map[saved.EntrantID]*Entrant{}
	for _, from := range record.Entrants {
		e := restoreEntrant(from)
		byID[from.ID] = e
		r.lastID = max(r.lastID, e.id)

		switch {
		case from.Gone:
			r.gone = append(r.gone, e)
		case e.role == Bot:
			r.seat(e)
		default:
			r.seat(e)
			r.Hold(e, nil)
		}
	}

	r.Hosts.chosen = cmp.Or(byID[record.Host], r.Hosts.chosen)
	r.Guard.Locked = record.Locked
	r.Guard.ChatMuted = record.ChatMuted
	r.Guard.barred = lists.Map(record.Barred, restoreMark)
	r.Guard.muted = lists.Map(record.Muted, restoreMark)
	return byID
}

func restoreEntrant(from saved.Entrant) *Entrant {
	e := &Entrant{
		id:         ID(from.ID),
		number:     from.Number,
		presence:   gone,
		trace:      Score,
		absence:    absence{since: time.Now(), isExpected: from.Expected},
		watching:   from.Watching,
		sittingOut: from.SittingOut,
		removed:    from.Removed,
		isSecond:   from.Second,
	}
	if from.Watching {
		e.trace = Mention
	}
	if from.Program {
		e.role = Program
	}
	if from.Bot != "" {
		e.role = Bot
		e.botName = from.Bot
		e.skill = from.Skill
		return e
	}

	e.player = from.Who.Player
	e.visitor = Visitor{Player: e.player, Likeness: Likeness{Network: from.Network, Login: from.Login}, Via: from.Via}
	return e
}
