package room

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"play.example/warren/games"
	"play.example/warren/internal/budget"
	"play.example/warren/internal/players"
	"play.example/warren/internal/quota"
	"play.example/warren/internal/wake"
	"play.example/warren/keys"
)

// Visitor is a person at a terminal, about to enter a room.
type Visitor struct {
	Player keys.Player
	Name   players.Name
	Origin quota.Origin
	Budget *budget.Account // pays for the boards and bots that they ask for
	Box    *wake.Box
	// Via is the command that leads here. Coming back with it resumes a held seat.
	Via string
}

// owner is the person behind a player: their key, or a guest's connection. Rooms
// are counted, removals remembered and chat paced by it. It is never an address
// or a name, which a whole classroom may share.
func owner(p keys.Player) string {
	if p.Guest() {
		return string(p.ID)
	}
	return string(p.Key)
}

type member struct {
	Member
	room      *room
	visitor   Visitor
	watcher   bool
	skill     games.Skill
	seat      *Seat     // nil for a bot, and for a person who is away
	heldUntil time.Time // while away
}

func (m *member) away() bool { return !m.heldUntil.IsZero() }

func (m *member) wake(gap time.Duration) {
	if m.seat != nil {
		m.seat.box.Post(gap)
	}
}

func (r *room) enter(v Visitor, watch bool) (seat *Seat, err error) {
	err = r.do(func(time.Time) (err error) {
		seat, err = r.admit(v, watch)
		return err
	})
	return seat, err
}

func (r *room) admit(v Visitor, watch bool) (*Seat, error) {
	switch {
	case r.barred[owner(v.Player)]:
		return nil, errRemoved
	case watch && len(r.watchers) >= maxWatchers:
		return nil, fmt.Errorf("room %s has its %d watchers already: try again later", r.code, maxWatchers)
	case !watch && len(r.members) >= MaxRacers:
		return nil, errFull(r.code)
	}
	r.lastID++ // from here on, an empty room closes
	m := &member{Member: Member{ID: r.lastID, Name: v.Name}, room: r, visitor: v, watcher: watch}
	if err := r.lobby.register(m); err != nil {
		return nil, err
	}
	if m.seat = (&Seat{member: m, box: v.Box}); watch {
		r.watchers = append(r.watchers, m)
		r.wake(m)
	} else {
		r.seatMember(m)
	}
	return m.seat, nil
}

// seatMember gives m a name, a letter and a hue that no other racer here has.
func (r *room) seatMember(m *member) {
	others := make([]Member, 0, 2*MaxRacers)
	for _, o := range r.members {
		others = append(others, o.Member)
	}
	if r.running() {
		for _, e := range r.round.entries { // some may have left, but are still shown
			others = append(others, e.member.Member)
		}
	}
	taken := func(same func(Member) bool) bool { return slices.ContainsFunc(others, same) }
	for n, name := 2, m.Name; taken(func(o Member) bool { return o.Role == m.Role && o.Name.SameAs(m.Name) }); n++ {
		m.Name = name.Numbered(n)
	}
	initial := strings.ToUpper(norm.NFD.String(m.Name.Text))
	for _, letter := range []byte(initial[:min(1, len(initial))] + "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefgh") {
		if m.Letter = letter; letter >= 'A' && letter <= 'z' && (letter <= 'Z' || letter >= 'a') &&
			!taken(func(o Member) bool { return o.Letter == letter }) {
			break
		}
	}
	for taken(func(o Member) bool { return o.Hue == m.Hue }) {
		m.Hue++
	}
	r.members = append(r.members, m)
	if len(r.members) > 1 && m.Role == Person {
		r.note(m, Arrived)
	}
	r.changed()
}

var botNames = strings.Fields("Clover Bramble Thistle Hazel Nettle Sorrel Parsley Fennel Juniper Maple Willow Dill Ivy Yarrow Kale")

func (r *room) addBot(skill games.Skill) error {
	if len(r.members) >= MaxRacers {
		return fmt.Errorf("the room is full, with %d racers", MaxRacers)
	}
	r.lastID++
	m := &member{Member: Member{ID: r.lastID, Role: Bot}, room: r, skill: skill}
	for _, name := range botNames {
		m.Name = players.Name{Text: name}
		if !slices.ContainsFunc(r.members, func(o *member) bool { return o.Role == Bot && o.Name == m.Name }) {
			break
		}
	}
	r.seatMember(m)
	return nil
}

// remove frees m's place at once.
func (r *room) remove(m *member, why error, now time.Time) {
	r.unseat(m, why)
	isM := func(o *member) bool { return o == m }
	if m.watcher {
		r.watchers = slices.DeleteFunc(r.watchers, isM)
		r.wake(nil)
		return
	}
	r.members = slices.DeleteFunc(r.members, isM)
	switch e := r.entryOf(m); {
	case e == nil:
	case r.phase == Counting: // they never saw the board, so they were never in the race
		rd := r.round
		rd.entries = slices.DeleteFunc(rd.entries, func(o *entry) bool { return o == e })
		if !rd.peopleRacing() {
			r.release(rd, nil)
			r.round, r.phase = nil, Waiting
		}
	case e.outcome == OnCourse:
		r.finish(e, Left, r.round.clock(now))
	}
	if m.Role == Person {
		r.note(m, Departed)
	}
	r.changed()
}

func (r *room) unseat(m *member, why error) {
	m.evict(why)
	m.heldUntil = time.Time{}
	if m.Role == Person {
		r.lobby.unregister(m)
	}
}

// evict tells the terminal in m's seat that it is no longer there.
func (m *member) evict(why error) {
	if m.seat != nil {
		m.wake(0)
		m.seat.lost, m.seat = why, nil
	}
}

const chatLines, notesInARow = 30, 3

// note keeps comings and goings from pushing out what people said.
func (r *room) note(about *member, note Note) {
	if first := len(r.chat) - notesInARow; first >= 0 && !slices.ContainsFunc(r.chat[first:], func(l Line) bool { return l.Note == NoNote }) {
		r.chat = slices.Concat(r.chat[:first], r.chat[first+1:])
	}
	r.say(Line{Member: about.Member, Note: note})
}

// say leaves the old slice as it is, because snapshots share it.
func (r *room) say(line Line) {
	r.chat = append(slices.Clip(r.chat[max(0, len(r.chat)+1-chatLines):]), line)
}
