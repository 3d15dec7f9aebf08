package room

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room/chat"
)

// Overview is a room as an admin sees it.
type Overview struct {
	Code     Code // empty unless the Kind is Shared
	Kind     *Kind
	Phase    Phase
	Public   bool
	Category games.Category
	Host     players.Name // zero if it has none
	Racers   int          // bots included
	Watchers int
	People   []*players.Player // who have a seat, or watch
}

// Rooms describes every room, private and solo ones too, by kind and then by code.
func (l *Lobby) Rooms() []Overview {
	var all []Overview
	for _, r := range l.index.all() {
		r.doIfOpen(func(time.Time) { all = append(all, r.overview()) })
	}
	slices.SortFunc(all, func(a, b Overview) int {
		return cmp.Or(slices.Index(kinds, a.Kind)-slices.Index(kinds, b.Kind), cmp.Compare(a.Code, b.Code))
	})
	return all
}

func (r *room) overview() Overview {
	o := Overview{
		Code:     r.code,
		Kind:     r.kind,
		Phase:    r.programme.Phase(),
		Public:   r.programme.Setup().Public,
		Category: r.programme.Setup().Rules.Category(),
		Racers:   r.roster.CountRacing(r.programme.Seats()),
		Watchers: len(r.roster.Watchers()),
	}
	if host := r.chair.Host(); host != nil {
		o.Host = host.Name()
	}
	for _, e := range r.roster.All() {
		if e.Role().Connects() && !e.Gone() {
			o.People = append(o.People, e.Player().Now())
		}
	}
	return o
}

// Remark is a message in a room's chat, as an admin sees it.
type Remark struct {
	Speaker *players.Player
	Name    players.Name
	Network netip.Prefix // that they came from
	Text    string
}

// Chat returns the recent messages of an open room, the oldest first.
func (l *Lobby) Chat(code Code) (remarks []Remark, isOpen bool) {
	r := l.index.find(code)
	if r == nil {
		return nil, false
	}
	r.doIfOpen(func(time.Time) {
		isOpen = true
		for _, line := range r.chat.Lines() {
			if e := line.Speaker; line.Note == chat.NoNote {
				from := e.Visitor().Likeness.Network
				remark := Remark{Speaker: e.Player().Now(), Name: e.Name(), Network: from, Text: line.Text}
				remarks = append(remarks, remark)
			}
		}
	})
	return remarks, isOpen
}

// CloseRoom ends a room for good, and frees it if it is kept. A round that this cuts short never happened.
func (l *Lobby) CloseRoom(code Code) (found bool, err error) {
	// The lease goes first, or the next visitor would open the room again.
	held, isKept := l.archive.Leases.Find(string(code))
	if isKept {
		err = l.archive.Leases.GiveUp(held.Room, held.Owner)
	}

	r := l.index.find(code)
	if r == nil {
		return isKept, err
	}
	r.doIfOpen(func(time.Time) {
		if r.programme.Running() {
			r.programme.CallOff()
		}
		r.close(errClosed)
	})
	r.queue.Flush()
	return true, err
}
