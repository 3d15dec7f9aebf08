package programme

import (
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/scores"
)

// Planner decides what a room's next round is to be.
type Planner struct {
	// Ghost is the run whose board the room plays, or nil.
	Ghost *scores.Replay

	terms   Terms
	roster  *roster.Roster
	dailies Dailies
	setup   Setup
}

// Setup returns the setup with its seed, however secret. Screens get Setup.For.
func (p *Planner) Setup() Setup { return p.setup }

// Seats returns how many may race in the next round.
func (p *Planner) Seats() roster.Seats { return p.setup.seatsUnder(p.terms) }

// change takes another setup, unless the room cannot play it.
func (p *Planner) change(setup Setup) error {
	if setup.SeedHidden {
		setup.Seed = p.setup.Seed
		setup.SeedHidden = false
		setup.Chooser = p.setup.Chooser
	}

	seats := setup.seatsUnder(p.terms)
	switch {
	case setup.Check() != nil, setup.Together() && !p.terms.Shared:
		return ErrNotShareable
	case setup.Together() && p.roster.CountRacing(seats) > seats.Count:
		return ErrLargeTeam
	}
	if err := setup.Plan.CheckSeed(setup.Seed); err != nil {
		return err
	}
	p.setup = setup
	return nil
}

// wouldStart reports whether a racer would be in a round that began now. Someone who is away
// is left out, so that they cannot lose a race that they never saw. An away host means that everyone
// is away, so outside a cup that host starts all the same.
func (p *Planner) wouldStart(e *roster.Entrant) bool {
	startsAway := e == p.roster.Hosts.Current() && !p.setup.Plan.IsCup() && !p.terms.Rolls
	return !e.SittingOut() && (e.Here() || startsAway)
}

// Starters returns the people and programs who would be in a round that began now.
func (p *Planner) Starters() []*roster.Entrant { return lists.Where(p.roster.Racers(), p.isStarter) }

func (p *Planner) isStarter(e *roster.Entrant) bool {
	return e.Role().Connects() && p.wouldStart(e)
}

// Payer returns who pays for the next round, in a room that has Starters. That is the host, if it has one.
// Otherwise someone alone pays for their own, and the server for several, so that one's debt cannot stall the others.
func (p *Planner) Payer() roster.Visitor {
	if host := p.roster.Hosts.Current(); host != nil && !p.terms.Rolls {
		return host.Visitor()
	}
	if starters := p.Starters(); len(starters) == 1 {
		return starters[0].Visitor()
	}
	return roster.Visitor{}
}

// plan returns the plan of the next round, but for its Log.
func (p *Planner) plan(seed round.Seed) round.Plan {
	plan := round.Plan{
		Rules:      p.setup.Rules,
		Seed:       seed,
		Way:        p.setup.Way,
		Mode:       games.Race,
		Limit:      round.RaceLimit,
		Grace:      p.setup.Grace,
		RecordsAll: p.terms.Shared && !p.terms.Rolls, // Nobody loses a round that started without their asking.
		BoardsOpen: p.setup.OpenBoards && p.setup.Rules.Secret(),
		Racers:     slices.Clone(p.roster.Racers()),
		Ghost:      p.Ghost,
		Payer:      p.Payer().Budget,
	}
	if !p.terms.Shared {
		plan.Mode = games.Solo
		plan.Limit = round.LongLimit
	}
	if p.terms.Rolls {
		plan.Limit = round.RollingLimit
	}
	if p.Ghost != nil {
		plan.Mode = p.Ghost.Run.Mode
	}
	return plan
}
