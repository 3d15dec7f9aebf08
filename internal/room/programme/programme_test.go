package programme

import (
	"errors"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/store"
	"play.example/warren/internal/wake"
	"play.example/warren/keys"
)

var (
	now  = time.Unix(0, 0)
	race = Setup{Rules: games.Default(maze.Game{}), Seed: "lunch"}
	cup  = Setup{Rules: race.Rules, Seed: "lunch", Plan: format.Plan{Rounds: 2}}
)

// unseen is an Audience of nobody.
type unseen struct{}

func (unseen) Moved(*roster.Entrant, bool, bool) {}
func (unseen) Stepped(*roster.Entrant)           {}
func (unseen) Changed()                          {}
func (unseen) PhaseChanged()                     {}

// open returns the programme of a shared room, in which ana has chosen the setup and ben has joined.
func open(t *testing.T, setup Setup) (p *Programme, ana, ben *roster.Entrant) {
	t.Helper()
	directory := players.NewDirectory(store.New(store.Config{}), 0)
	entrants := roster.New("friday")
	p = New(Terms{Seats: 2, Countdown: time.Second, Shared: true}, setup, 0, nil, entrants, unseen{})
	for _, name := range []string{"ana", "ben"} {
		v := roster.Visitor{Player: directory.Meet(keys.Credential{}, name), Box: wake.NewQueue().NewBox()}
		_, err := roster.NewGate(entrants, p.Planner.Seats).Seat(v)
		want(t, "the refusal of a seat", err, nil)
	}
	ana, ben = entrants.Racers()[0], entrants.Racers()[1]
	p.Planner.setup.Chooser = ana.Player()
	return p, ana, ben
}

func begin(t *testing.T, p *Programme, rematch Rematch) {
	t.Helper()
	rd, err := round.Deal(p.PlanRound(rematch, now))
	want(t, "the refusal of a deal", err, nil)
	p.Begin(rd, now)
}

// playRound runs a round in which time runs out for everyone, and returns its seed.
func playRound(t *testing.T, p *Programme, rematch Rematch) round.Seed {
	t.Helper()
	begin(t, p, rematch)
	p.CatchUp(p.NextDue())
	p.Settle(p.NextDue())
	want(t, "the phase", p.Phase(), Results)
	return p.Round().Plan().Seed
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %+v; want %+v", what, got, want)
	}
}

func TestRoundKOfACupIsPlayedOnTheSeedWithK(t *testing.T) {
	p, _, _ := open(t, cup)
	want(t, "the first seed", playRound(t, p, NewSeed).Value, "lunch-1")
	want(t, "the second seed", playRound(t, p, NewSeed).Value, "lunch-2")
	want(t, "the seed of the same cup again", playRound(t, p, SameSeed).Value, "lunch-1")
}

func TestTheRoundAfterACupStartsANewOneOnOtherSeeds(t *testing.T) {
	p, _, _ := open(t, cup)
	playRound(t, p, NewSeed)
	playRound(t, p, NewSeed)
	want(t, "the seed's source", playRound(t, p, NewSeed).Source, round.FromServer)
	want(t, "the event", p.Events.Current(), 2)
	want(t, "rounds played", p.Bulletin().Tally().Played, 1)
	want(t, "the new cup is over", p.Bulletin().Tally().Over, false)
}

func TestASeedIsSavedOnlyUntilItHasHadItsRounds(t *testing.T) {
	p, _, _ := open(t, cup)
	playRound(t, p, NewSeed)
	want(t, "the seed of a cup under way", p.Save().Seed, "lunch")
	playRound(t, p, NewSeed)
	want(t, "the seed of a cup that is over", p.Save().Seed, "")
}

func TestOnlyACupThatIsUnderWayCanBeRestarted(t *testing.T) {
	p, _, _ := open(t, cup)
	playRound(t, p, NewSeed)
	want(t, "the refusal", p.RestartCup(), nil)
	want(t, "the first is abandoned", p.Events.TakeEnded()[0].Abandoned, true)

	playRound(t, p, NewSeed)
	playRound(t, p, NewSeed)
	want(t, "refused once it is over", errors.Is(p.RestartCup(), ErrNoCup), true)
}

func TestARoundThatAllLeaveInItsCountdownNeverHappened(t *testing.T) {
	p, ana, ben := open(t, race)
	begin(t, p, NewSeed)
	p.Withdraw(ana, now)
	p.Settle(now)
	want(t, "the phase while ben is in", p.Phase(), Counting)

	p.Withdraw(ben, now)
	p.Settle(now)
	want(t, "the phase", p.Phase(), Waiting)
	want(t, "rounds played", p.Bulletin().Tally().Played, 0)
}

func TestAnotherHostNeitherSeesNorLosesTheSeed(t *testing.T) {
	p, ana, ben := open(t, race)
	setup := p.Planner.Setup().For(ben)
	setup.Public = true
	setup.Chooser = ben.Player()
	want(t, "the refusal", p.Configure(setup), nil)
	want(t, "what ben sees", p.Planner.Setup().For(ben).Seed, "")
	want(t, "what ana sees", p.Planner.Setup().For(ana).Seed, "lunch")
}

// seededCup is a play between the rounds of a cup on a typed seed.
type seededCup struct{}

func (seededCup) Running() bool      { return false }
func (seededCup) cupNeedsSeed() bool { return true }

func TestTheRunsOfACupStayVeiledUntilItsRoomCloses(t *testing.T) {
	s := Secrecy{play: seededCup{}}
	veil := s.cover()
	s.Unveil()
	want(t, "hidden between rounds", veil.Hides(), true)
	s.Close()
	want(t, "hidden once closed", veil.Hides(), false)
}

func TestAPlannerKeepsItsSetupWhenItRefusesAnother(t *testing.T) {
	p := Planner{terms: Terms{Seats: 2, Shared: true}, roster: roster.New("friday"), setup: race}
	sharedMaze := Setup{Rules: race.Rules, Way: round.Together}
	want(t, "the refusal", p.change(sharedMaze), ErrNotShareable)
	want(t, "the seed", p.nextSeed(Bulletin{phase: Waiting}, NewSeed, now).Value, "lunch")
}

func TestAStoredWayThatThisServerLacksIsRefused(t *testing.T) {
	options := race.Options()
	options.Way = 200
	setup, err := SetupOf(options, games.Catalog{maze.Game{}})
	if err == nil {
		t.Errorf("read the way %q", setup.Way.Traits().Name)
	}
}
