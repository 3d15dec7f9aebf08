package roster

import (
	"net/netip"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/wake"
)

// ID tells the entrants of one room apart.
type ID int

// Role is what moves a racer.
type Role uint8

// The roles.
const (
	Person Role = iota
	Bot
	Ghost   // a recorded run
	Program // connects as a person does, and counts for as little as a bot
)

// Connects reports whether the role's moves come over a connection, and not from the server itself.
func (r Role) Connects() bool { return r == Person || r == Program }

// Has reports whether an entrant has the role.
func (r Role) Has(e *Entrant) bool { return e.role == r }

// Visitor is a person at a terminal or a program, about to enter a room.
type Visitor struct {
	Player *players.Player
	// Likeness is how a guest may be recognised on a new connection.
	Likeness Likeness
	Origin   limits.Origin
	Budget   *limits.Account // pays for the boards and bots that they ask for
	Box      *wake.Box       // is posted to when the room has changed
	// Muted returns why they may not chat, or nil. It is asked each time, because an admin can mute at any time.
	Muted func() error
	// Via is the command that leads here. Coming back with it resumes a held seat.
	Via string
	// SecondSeat is set once a player who has a seat in the room has said that they want another.
	SecondSeat bool
	// IsStage is set for a watcher that only shows the room on a projector.
	IsStage bool
}

// Likeness is a guest's network and login name. A whole class may share both, so
// a guest with the same likeness as one who left is only offered their seat.
type Likeness struct {
	Network netip.Prefix
	Login   string // folded
}

// presence is whether an entrant is in the room.
type presence uint8

const (
	here presence = iota
	away          // their connection was lost, and their seat is held
	gone          // they have left, and are remembered for what they left behind
)

// Trace is the most that someone who has gone has left behind. It decides what the roster keeps for them.
type Trace uint8

// The traces, the least first.
const (
	NoTrace Trace = iota // they are forgotten
	Mention              // a line of chat or a past round shows them, but they would come back as someone new
	Score                // they keep their name, and may come back to their points
	Run                  // they are in the round that is running, so they keep their letter and their hue too
)

// Entrant is someone who has entered a room: a racer, a watcher, a program, a bot or a ghost.
// They outlast their connection and their seat, so that whoever comes back has their points again.
type Entrant struct {
	id      ID
	role    Role
	player  *players.Player // of a person or a program, or of the run that a ghost repeats
	botName string
	skill   games.Skill // of a bot

	number players.Number
	letter byte
	hue    int

	presence   presence
	trace      Trace // Run while they have a seat
	absence    absence
	watching   bool
	sittingOut bool
	removed    bool // by the host
	isOutsider bool // a watcher who first came while the room was locked
	isSecond   bool // their player had a seat already

	visitor Visitor // of a person or a program, as of their latest connection
	tether  *Tether // nil unless a person or a program is here
	delay   time.Duration
}

// ID returns the entrant's number in their room.
func (e *Entrant) ID() ID { return e.id }

// Role says what moves the entrant.
func (e *Entrant) Role() Role { return e.role }

// Player returns a person's, a program's or a ghost's player. It is nil for a bot.
func (e *Entrant) Player() *players.Player { return e.player }

// Skill returns how well a bot plays.
func (e *Entrant) Skill() games.Skill { return e.skill }

// Visitor returns how a person last came. It has no Box or Muted unless they are here.
func (e *Entrant) Visitor() Visitor { return e.visitor }

// Watching reports whether the entrant has no racer's seat.
func (e *Entrant) Watching() bool { return e.watching }

// SittingOut reports whether the entrant starts no rounds.
func (e *Entrant) SittingOut() bool { return e.sittingOut }

// Here reports whether the entrant is in the room, and connected if they are a person.
func (e *Entrant) Here() bool { return e.presence == here }

// Connected reports whether the entrant is a person who is here.
func (e *Entrant) Connected() bool { return e.role == Person && e.Here() }

// Away reports whether a seat is being held for the entrant.
func (e *Entrant) Away() bool { return e.presence == away }

// Gone reports whether the entrant has left.
func (e *Entrant) Gone() bool { return e.presence == gone }

// MayReturn reports whether the entrant has left, and has something to come back to.
func (e *Entrant) MayReturn() bool { return e.Gone() && e.trace >= Score }

// LeftAt returns when someone who is not here last was.
func (e *Entrant) LeftAt() time.Time { return e.absence.since }

// Hidden reports whether the entrant has been removed or deleted, so that nothing of theirs may be shown.
func (e *Entrant) Hidden() bool { return e.removed || e.player != nil && e.player.Deleted() }

// Name returns how the entrant is shown now.
func (e *Entrant) Name() players.Name {
	switch {
	case e.removed:
		return players.Removed
	case e.role == Bot:
		return players.Name{Text: e.botName}
	}
	return e.player.NameWith(e.number)
}

// Row returns the entrant's row of a report, with no score.
func (e *Entrant) Row() report.Row {
	if e.removed {
		return report.Row{Player: players.Nobody, Program: e.role == Program}
	}
	return report.Row{Player: e.player, Number: e.number, Bot: e.botName, Program: e.role == Program}
}

// Member is an entrant as others see them at one moment.
type Member struct {
	ID     ID
	Name   players.Name
	Role   Role
	Letter byte // unique among the racers, while the letters last
	Hue    int  // a small number, unique among the racers
	Away   bool
	Delay  time.Duration // the round trip to their terminal, or 0 if it is not known
	// SittingOut is set for someone who has a seat but starts no rounds.
	SittingOut bool

	// These two are the score sheet's to fill in.
	Wins int
	Out  bool // of the knockout, so that they race on for no stakes

	// These give the Name, unless it is a bot's or has been removed.
	player *players.Player
	number players.Number
}

// Player returns a person's, a program's or a ghost's player. It is nil for a bot.
func (m Member) Player() *players.Player { return m.player }

// Renamed returns the member under the name that they have now, for a screen that has outlived its room.
func (m Member) Renamed() Member {
	if m.player != nil && m.Name != players.Removed {
		m.Name = m.player.NameWith(m.number)
	}
	return m
}

// Member describes the entrant.
func (e *Entrant) Member() Member {
	letter := e.letter
	if e.Hidden() {
		letter = hiddenLetter
	}

	return Member{
		ID:         e.id,
		Name:       e.Name(),
		Role:       e.role,
		Letter:     letter,
		Hue:        e.hue,
		Away:       e.Away(),
		Delay:      e.delay,
		SittingOut: e.sittingOut,
		player:     e.player,
		number:     e.number,
	}
}

// Wake asks the entrant's terminal to redraw, at a pace.
func (e *Entrant) Wake(pace wake.Pace) {
	if e.tether != nil {
		e.visitor.Box.Post(pace)
	}
}

// Tether ties one terminal to an entrant.
type Tether struct {
	entrant *Entrant
	lost    error
}

// Entrant returns whom the terminal acts as, or did.
func (t *Tether) Entrant() *Entrant { return t.entrant }

// Lost returns why the terminal is no longer in the room, or nil.
func (t *Tether) Lost() error { return t.lost }

// SetDelay records the network delay to the terminal, and reports whether that is news about a racer.
func (t *Tether) SetDelay(delay time.Duration) (isNews bool) {
	isNews = t.entrant.delay != delay && !t.entrant.watching
	t.entrant.delay = delay
	return isNews
}

// attach gives the entrant to a visitor's terminal, and takes them from any other.
func (e *Entrant) attach(v Visitor) *Tether {
	e.detach(ErrTakenOver)
	e.presence = here
	e.absence = absence{}
	e.visitor = v
	e.tether = &Tether{entrant: e}
	return e.tether
}

// adopt takes over another entrant's terminal, which goes on without a break.
func (e *Entrant) adopt(t *Tether) {
	other := t.entrant
	e.presence = here
	e.absence = absence{}
	e.visitor = other.visitor
	e.delay = other.delay
	e.tether = t
	t.entrant = e
	other.letGo()
}

// detach takes the entrant away from their terminal, which is told why.
func (e *Entrant) detach(why error) {
	if e.tether != nil {
		e.Wake(wake.AtOnce)
		e.tether.lost = why
		e.letGo()
	}
}

// letGo drops all that leads to the terminal, since an entrant can outlast its visit by hours.
func (e *Entrant) letGo() {
	e.tether = nil
	e.visitor.Box = nil
	e.visitor.Muted = nil
}

func (e *Entrant) is(p *players.Player) bool { return e.role == Person && !e.removed && e.player.Is(p) }
