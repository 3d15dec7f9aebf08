package hosting

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/room/programme"
	"play.example/warren/internal/room/reception"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/store"
	"play.example/warren/internal/wake"
	"play.example/warren/keys"
)

var (
	hosted  = programme.Terms{Seats: 8, Shared: true, Hosted: true}
	rolling = programme.Terms{Seats: 8, Shared: true, Rolls: true}
)

// unseen is an Audience of nobody.
type unseen struct{}

func (unseen) Moved(*roster.Entrant, bool, bool) {}
func (unseen) Stepped(*roster.Entrant)           {}
func (unseen) Changed()                          {}
func (unseen) PhaseChanged()                     {}

// parts is what this package works on, with no room around it.
type parts struct {
	*programme.Programme

	chat  *chat.Chat[*roster.Entrant]
	desk  *reception.Desk
	chair *Chair
}

func seat(t *testing.T, terms programme.Terms, names ...string) parts {
	t.Helper()
	setup := programme.Setup{Rules: games.Default(maze.Game{})}
	p := parts{Programme: programme.New(terms, setup, 0, nil, roster.New("friday"), unseen{})}
	p.chat = chat.New[*roster.Entrant]()
	p.desk = reception.NewDesk(p.Programme, p.chat, func(*roster.Entrant) {})

	directory := players.NewDirectory(store.New(store.Config{}), 0)
	for _, name := range names {
		v := roster.Visitor{Player: directory.Meet(keys.Credential{}, name), Box: wake.NewQueue().NewBox()}
		if _, err := p.desk.Gate.Seat(v); err != nil {
			t.Fatal(err)
		}
	}
	p.chair = NewChair(p.Programme)

	return p
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v; want %+v", what, got, want)
	}
}

func TestAStandInMayStartRoundsAndIsAnnouncedOnlyAfterADelay(t *testing.T) {
	p := seat(t, hosted, "ana", "ben")
	ben := p.Roster.Racers()[1]
	now := time.Now()
	p.desk.Hold(p.Roster.Racers()[0], now)

	want(t, "why ben may not start", p.chair.CheckMayStart(ben), nil)
	want(t, "why ben is no host", p.chair.CheckIsHost(ben), ErrStandingIn)

	p.chair.Announce(p.chat, now)
	want(t, "ben is announced at once", p.chat.Mentions(ben), false)
	p.chair.Announce(p.chat, p.chair.NextDue())
	want(t, "ben is announced when that is due", p.chat.Mentions(ben), true)
}

func TestAClearOutTakesOnlyThoseWhoCameLater(t *testing.T) {
	p := seat(t, hosted, "ana", "ben", "cy", "di")
	cy := p.Roster.Racers()[2]
	m := NewModerator(p.chair, p.desk)

	want(t, "the refusal", m.ClearOut(cy.ID(), time.Now()), nil)
	want(t, "racers", len(p.Roster.Racers()), 2)
	want(t, "cy is barred", p.Roster.Guard.Bars(cy.Player()), true)

	want(t, "the refusal to let cy back", m.LetBack(cy.Player()), nil)
	want(t, "a second letting back is refused", errors.Is(m.LetBack(cy.Player()), ErrNotRemoved), true)
}

func TestOnlyARoomThatRollsStartsByItself(t *testing.T) {
	now := time.Now()
	for terms, rolls := range map[programme.Terms]bool{hosted: false, rolling: true} {
		p := seat(t, terms, "ana")
		s := NewStarter(p.Programme, p.desk, func() {})
		s.Follow(now, false)
		want(t, "a round is due", s.TakeStart(now), rolls)
		want(t, "it is due twice", s.TakeStart(now), false)

		s.BeforeRound(now)
		want(t, "ana has bots to race", len(p.Roster.Racers()) == 1+len(fillers), rolls)
	}
}

func TestASeatThatKeepsOthersWaitingGoesToTheNextHostAfterTheShortHold(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := seat(t, hosted, "ana", "ben")
		ben := p.Roster.Racers()[1]
		vigil := reception.NewVigil(p.desk)
		p.desk.Hold(p.Roster.Racers()[0], time.Now())
		vigil.Follow(time.Now())

		want(t, "the hold", time.Until(vigil.NextDue()), roster.ShortHold)
		vigil.CatchUp(vigil.NextDue())
		want(t, "why ben is no host", p.chair.CheckIsHost(ben), nil)
	})
}
