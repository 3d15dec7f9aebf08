package roster

import (
	"errors"
	"fmt"
	"testing"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
	"play.example/warren/internal/wake"
	"play.example/warren/keys"
)

func gateTo(r *Roster) Gate { return NewGate(r, func() Seats { return Seats{Count: MaxRacers} }) }

func guest(name string) Visitor {
	directory := players.NewDirectory(store.New(store.Config{}), 0)
	return Visitor{Player: directory.Meet(keys.Credential{}, name), Box: wake.NewQueue().NewBox()}
}

func seat(t *testing.T, r *Roster, v Visitor) *Entrant {
	t.Helper()
	w, err := gateTo(r).Seat(v)
	if err != nil {
		t.Fatal(err)
	}
	return w.Entrant()
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v; want %+v", what, got, want)
	}
}

func TestRacersOfOneNameHaveDifferentLetters(t *testing.T) {
	r := New("friday")
	letters := map[byte]bool{}
	for range len(spareLetters) {
		letters[seat(t, r, guest("ana")).letter] = true
	}
	want(t, "different letters", len(letters), len(spareLetters))
}

func TestATraceDecidesWhatANamesakeGets(t *testing.T) {
	for trace, shown := range map[Trace]string{Mention: "~ben B 1", Score: "~ben2 B 1", Run: "~ben2 C 2"} {
		r := New("friday")
		seat(t, r, guest("ana"))
		r.Leave(seat(t, r, guest("ben")), nil)
		r.Review(func(*Entrant) Trace { return trace })
		m := seat(t, r, guest("ben")).Member()
		want(t, "the name, letter and hue", fmt.Sprintf("%s %c %d", m.Name, m.Letter, m.Hue), shown)
	}
}

func TestAStandInHandsOverOnlyUntilTheHostReturns(t *testing.T) {
	r := New("friday")
	ana := guest("ana")
	host, ben, cy := seat(t, r, ana), seat(t, r, guest("ben")), seat(t, r, guest("cy"))
	r.Leave(host, nil)
	want(t, "the next to have arrived", r.Hosts.Current(), ben)
	want(t, "the error", r.Hosts.HandOver(cy), nil)
	want(t, "the stand-in", r.Hosts.Current(), cy)
	seat(t, r, ana)
	want(t, "the host", r.Hosts.Current(), host)
}

func TestARoomThatWasHandedOverStaysWithItsHeir(t *testing.T) {
	r := New("friday")
	ben := guest("ben")
	seat(t, r, guest("ana"))
	want(t, "the error", r.Hosts.HandOver(seat(t, r, ben)), nil)
	r.Leave(r.Hosts.Current(), nil)
	r.Review(func(*Entrant) Trace { return NoTrace })
	back := seat(t, r, ben)
	want(t, "the host", r.Hosts.Current(), back)
}

func TestARoomIsNotHandedToABotAWatcherOrSomeoneAway(t *testing.T) {
	r := New("friday")
	seat(t, r, guest("ana"))
	r.Hold(seat(t, r, guest("ben")), nil)
	_, err := gateTo(r).Watch(guest("cy"))
	want(t, "the errors", errors.Join(err, gateTo(r).AddBot(games.Easy)), nil)
	for _, unfit := range r.All()[1:] {
		want(t, "the refusal", r.Hosts.HandOver(unfit), ErrCannotHost)
	}
}

func TestAWatcherTakesTheSeatThatIsHeldForThem(t *testing.T) {
	r := New("friday")
	ana := guest("ana")
	held := seat(t, r, ana)
	r.Hold(held, nil)
	w, err := gateTo(r).Watch(ana)
	want(t, "the errors", errors.Join(err, gateTo(r).TakeSeat(w)), nil)
	want(t, "the seat", w.Entrant(), held)
}

func TestAGuardKeepsOutAllButTheOwner(t *testing.T) {
	owner, rude := guest("ana").Player, guest("ben").Player
	g := Guard{Locked: true, isOwner: owner.Is}
	want(t, "barred by a lock", g.Bars(rude), false)
	g.Bar(owner)
	g.Bar(rude)
	want(t, "the other is kept out", g.Bars(rude) && g.locksOut(rude), true)
	want(t, "the owner is kept out", g.Bars(owner) || g.locksOut(owner), false)
}

func TestOthersOnlyStandInForAHostWhoIsAway(t *testing.T) {
	ana, ben := &Entrant{player: guest("ana").Player}, &Entrant{player: guest("ben").Player}
	h := Hosts{racers: func() []*Entrant { return []*Entrant{ana, ben} }}
	h.follow(ana)
	h.follow(ben)
	ana.presence = away
	want(t, "who runs the room", h.Current(), ben)
	want(t, "they stand in", h.HasStandIn(), true)
	h.SetOwner(ben.player)
	want(t, "an owner stands in", h.HasStandIn(), false)
}

func TestANamesakeIsNumberedUntilTheyAreRenumbered(t *testing.T) {
	first, second := &Entrant{player: guest("ana").Player}, &Entrant{player: guest("ana").Player}
	l := Labels{rivals: func() []*Entrant { return []*Entrant{first, second} }}
	l.give(second)
	want(t, "the name", second.Name().String(), "~ana2")
	l.Renumber(second, 7)
	want(t, "the name", second.Name().String(), "~ana7")
}
