package room

import (
	"cmp"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/keys"
)

const (
	// MaxRacers is how many racers a room seats, bots included. A quick match seats a SmallRoom.
	MaxRacers = 200
	// maxSittingOut is how many more members a room holds besides MaxRacers.
	maxSittingOut = 8
	maxBots       = SmallRoom - 1
	maxWatchers   = 100
)

// MemberID tells the members of one room apart.
type MemberID int

// Role is what moves a racer.
type Role uint8

// The roles.
const (
	Person Role = iota
	Bot
	GhostRacer // a recorded run
)

// Member is a racer or a watcher, as others see them.
type Member struct {
	ID     MemberID
	Name   players.Name
	Role   Role
	Letter byte // unique among the racers, while the letters last
	Hue    int  // a small number, unique among the racers
	Away   bool
	Wins   int
	Delay  time.Duration // the round trip to their terminal, or 0 if it is not known
	// SittingOut is set for someone who has a seat but starts no rounds.
	SittingOut bool
	// Out is set for a racer who is out of the knockout, and races on for no stakes.
	Out bool

	player keys.PlayerID // of a person, or of the run that a ghost repeats
}

// member is a place in a room. It outlasts a connection that is lost.
type member struct {
	Member // without Away, Wins and Out, which describe fills in

	room       *room
	visitor    Visitor // of a person
	watching   bool
	forgotten  bool        // their player has been deleted, so no round may rate them
	contestant *contestant // nil for a watcher
	entry      *entry      // in the latest round that they started
	skill      games.Skill // of a bot
	seat       *Seat       // nil for a bot, and for a person who is away
	heldUntil  time.Time   // zero unless they are away
}

// purpose is why a visitor enters a room.
type purpose uint8

const (
	toRace purpose = iota
	toWatch
)

func (m *member) owner() owner {
	return ownerOf(m.visitor.Player)
}

func (m *member) away() bool {
	return !m.heldUntil.IsZero()
}

// wake asks the member's terminal to redraw, no sooner than gap after its last frame.
// It reports whether the terminal was already waiting to redraw for an earlier change.
func (m *member) wake(gap time.Duration) (wasWaiting bool) {
	return m.seat != nil && m.seat.box.Post(gap)
}

func (m *member) wakeNow() {
	m.wake(0)
}

// attach gives the place to the visitor's terminal.
func (m *member) attach(v Visitor) *Seat {
	m.seat = &Seat{member: m, box: v.Box, muted: v.Muted}
	return m.seat
}

// detach takes the place away from its terminal, which is told why.
func (m *member) detach(why error) {
	if m.seat == nil {
		return
	}
	m.wakeNow()
	m.seat.lost = why
	m.seat = nil
}

// describe returns the member as others see them.
func (r *room) describe(m *member) Member {
	described := m.Member
	described.Away = m.away()
	if !r.planHasChanged() {
		described.Wins = r.sheet.table.Wins(m.contestant)
	}
	described.Out = !m.watching && r.sheet.table.IsOut(m.contestant)
	return described
}

// everyone returns a new list of the racers and the watchers.
func (r *room) everyone() []*member {
	return slices.Concat(r.members, r.watchers)
}

// isNew reports whether nobody has tried to enter yet.
func (r *room) isNew() bool {
	return r.lastID == 0
}

// seats returns how many may race.
func (r *room) seats() int {
	if r.kind == Quick || r.setup.Together {
		return SmallRoom
	}
	return MaxRacers
}

// countRacers leaves out those who sit out, as bots do when the board is shared.
func (r *room) countRacers() int {
	if r.setup.Together {
		return r.countTeam()
	}
	return r.countMembers(func(m *member) bool { return !m.SittingOut })
}

func (r *room) countMembers(counts func(*member) bool) int {
	count := 0
	for _, m := range r.members {
		if counts(m) {
			count++
		}
	}
	return count
}

func (r *room) full() bool {
	return r.countRacers() >= r.seats() || r.fullEvenToSitOut()
}

func (r *room) fullEvenToSitOut() bool {
	return len(r.members) >= MaxRacers+maxSittingOut
}

// checkSeatFor returns why a visitor cannot have a seat. A lock lets back in those who have raced here.
func (r *room) checkSeatFor(v Visitor) error {
	returning := r.returning(v)
	sitsOut := returning != nil && returning.last.SittingOut
	switch {
	case r.locked && returning == nil:
		return errLocked(r.code)
	case r.fullEvenToSitOut(), r.full() && !sitsOut:
		return errFull(r.code, r.seats())
	}
	return nil
}

func (r *room) newMember(name players.Name, role Role) *member {
	r.lastID++
	return &member{Member: Member{ID: r.lastID, Name: name, Role: role}, room: r}
}

func (r *room) admit(v Visitor, why purpose) (*Seat, error) {
	switch {
	case r.isBarred(v.Player):
		return nil, errRemoved
	case why == toWatch && len(r.watchers) >= maxWatchers:
		return nil, errTooManyWatchers(r.code)
	case why == toRace:
		if err := r.checkSeatFor(v); err != nil {
			return nil, suggestWatching(err, r.code)
		}
	}

	m := r.newMember(v.Name, Person)
	m.visitor = v
	m.player = v.Player.ID
	m.watching = why == toWatch
	if err := r.lobby.memberships.add(m); err != nil {
		return nil, err
	}

	seat := m.attach(v)
	if m.watching {
		r.watchers = append(r.watchers, m)
		r.changed()
	} else {
		r.addRacer(m)
	}
	return seat, nil
}

// addBot seats a bot in a room that is not full.
func (r *room) addBot(skill games.Skill) {
	m := r.newMember(r.unusedBotName(), Bot)
	m.skill = skill
	r.addRacer(m)
}

func (r *room) addGhost(of *scores.Replay) {
	r.ghost = of
	m := r.newMember(of.Name, GhostRacer)
	m.player = of.Player
	r.addRacer(m)
}

func (r *room) addRacer(m *member) {
	r.enrol(m)
	m.Member = r.withName(m.contestant, m.Member, m.Name)
	m.Hue = unusedHue(r.othersOnScreen(m.contestant))

	if m.Role == Person && len(r.members) > 0 {
		r.chat.note(m.Member, Arrived)
	}
	r.members = append(r.members, m)
	r.opener = cmp.Or(r.opener, m.visitor.Origin)
	if r.chosenHost == nil {
		r.chosenHost = m.contestant
		r.secrecy.chooser = m.contestant
	}
	r.joinTeam(m)
	r.changed()
}

// remove frees m's place at once.
func (r *room) remove(m *member, why error, now time.Time) {
	r.unseat(m, why)
	if m.watching {
		r.watchers = without(r.watchers, m)
		r.changed()
		return
	}

	r.members = without(r.members, m)
	r.withdraw(m, now)
	r.leaveContestant(m, now)
	if m.Role == Person {
		r.chat.note(m.Member, Departed)
	}
	r.changed()
}

// unseat tells m's terminal that the place is lost, and stops counting it towards their limit on rooms.
func (r *room) unseat(m *member, why error) {
	m.detach(why)
	m.heldUntil = time.Time{}
	if m.Role == Person {
		r.lobby.memberships.remove(m)
	}
}

// without removes an item from a list, in place.
func without[T comparable](list []T, item T) []T {
	return slices.DeleteFunc(list, func(other T) bool { return other == item })
}
