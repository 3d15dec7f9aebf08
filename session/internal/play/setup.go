package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/round"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// The values that the arrows step through.
var (
	usualPlans = []format.Plan{
		{},
		{FirstTo: 2}, {FirstTo: 3}, {FirstTo: 5}, {FirstTo: 10},
		{Rounds: 3}, {Rounds: 5}, {Rounds: 8},
		{Knockout: true},
	}
	pauses = []time.Duration{0, 10 * time.Second, 20 * time.Second, 30 * time.Second, time.Minute}
	graces = []time.Duration{0, 15 * time.Second, 30 * time.Second, time.Minute, 2 * time.Minute, 5 * time.Minute}
)

// setupForm makes the fields by which a host sets the next round up.
type setupForm struct {
	view    *room.View
	seat    *room.Seat
	server  *visit.Server
	status  *visit.Status
	display *ui.Display

	// setup is the room's as of the last refresh. A field changes it, and then applies it.
	setup room.Setup
	skill games.Skill // of the next bot
	// left has the setup as it was when the host turned away from each game.
	left map[games.Name]room.Setup
}

func (f *setupForm) apply() error {
	if !f.setup.Way.Traits().Suits(f.setup.Rules) {
		f.setup.Way = round.Race
	}
	return f.seat.Host.Configure(f.setup)
}

// set changes one of the setup's values, and shows any refusal.
func set[T any](f *setupForm, value *T, to T) {
	*value = to
	f.status.Report(f.apply())
}

// choice makes a field that steps one of the setup's values through a list.
func choice[T comparable](f *setupForm, label, help string, value *T, values []T, name func(T) string) ui.Field {
	step := func(by int) { set(f, value, values[ui.Cycle(max(0, slices.Index(values, *value)), by, len(values))]) }
	return ui.Field{Label: label, Help: help, Value: name(*value), Step: step}
}

func (f *setupForm) toggle(label, help string, value *bool, off, on string) ui.Field {
	return ui.Switch(label, help, off, on, *value, func(isOn bool) { set(f, value, isOn) })
}

func (f *setupForm) fields() (fields []ui.Field) {
	f.setup = f.view.Setup
	setup := &f.setup
	offer := func(applies bool, field ui.Field) {
		if applies {
			fields = append(fields, field)
		}
	}
	fields = f.boardFields()
	ways := round.WaysFor(setup.Rules)
	scored := setup.Way.Traits().Scored
	// Only then may anyone still be racing when the first person finishes.
	hasStragglers := setup.Plan.IsCup() || setup.Grace > 0 || setup.Programs || f.view.HasOtherPeople()

	offer(len(ways) > 1, choice(f, "Play", setup.Way.Traits().Pitch, &setup.Way, ways, wayName))
	offer(scored, f.formatField())
	offer(scored && setup.Plan.IsCup(),
		choice(f, "Next", "when the cup's next round starts", &setup.Pause, pauses, waitNamer("manually", "after ")))
	offer(true, f.toggle("Room", "anyone can find a public room in Friends", &setup.Public, "private", "public"))
	offer(scored && setup.Rules.Secret(),
		f.toggle("Watch", "what watchers see; with boards, no time is ranked", &setup.OpenBoards, "progress", "boards"))
	offer(scored && f.view.IsFullHost(), f.botsField())
	offer(scored, f.toggle("Programs", "whether programs that people write may take seats",
		&setup.Programs, "refused", "allowed"))
	// This row is last, so that a friend who arrives moves no other row.
	offer(scored && hasStragglers,
		choice(f, "Grace", "how long the others get after the winner", &setup.Grace, graces, waitNamer("auto", "")))
	return fields
}

// boardFields has the game, its options and, last, the seed.
func (f *setupForm) boardFields() []ui.Field {
	setup := &f.setup
	name := string(setup.Rules.Game().Info().Name)
	game := ui.Field{Label: "Game", Value: name, Help: "what everyone plays", Step: f.stepGame}
	rules := visit.RulesForm{Status: f.status, Rules: setup.Rules, Seed: setup.Seed, Mode: games.Race}
	rules.Set = func(rules games.Rules, seed games.Seed) error {
		setup.Rules = rules
		setup.Seed = seed
		return f.apply()
	}
	fields := append([]ui.Field{game}, rules.Fields()...)

	if setup.SeedHidden { // as it is from everyone but the person who typed it
		replace := func(seed games.Seed) error {
			setup.SeedHidden = false
			return rules.Set(setup.Rules, seed)
		}
		secret := ui.Field{Label: "Seed", Value: "secret", Help: "someone else chose it; type another, or none"}
		secret.Edit = func() { f.status.AskSeed("", replace) }
		fields[len(fields)-1] = secret
	}
	return fields
}

// stepGame turns to another game, as the host left it.
func (f *setupForm) stepGame(by int) {
	f.left[f.setup.Rules.Game().Info().Name] = f.setup
	game := f.server.NextGame(f.setup.Rules, by)
	f.setup.Rules = games.Shared(game)
	if before, ok := f.left[game.Info().Name]; ok {
		f.setup.Rules = before.Rules
		f.setup.Way = before.Way
	}
	f.status.Report(f.apply())
}

func (f *setupForm) addBot() {
	if f.view.Setup.Together() {
		f.status.Notice = "Bots only race. Set Play to race first."
		return
	}
	f.status.Report(f.seat.Host.AddBot(f.skill))
}

func (f *setupForm) dropLastBot() {
	for _, member := range slices.Backward(f.view.Members) {
		if member.Role == room.Bot {
			f.status.Report(f.seat.Moderation.Remove(member.ID))
			return
		}
	}
}

func (f *setupForm) botsField() ui.Field {
	const byKeys = "press + to add a bot of this strength, and - to drop one"
	help := f.display.Wording(byKeys, "how strong the next bot is")
	skills := []string{games.Easy.String(), games.Steady.String(), games.Sharp.String()}
	return ui.Choice("Bots", help, skills, int(f.skill), func(i int) { f.skill = games.Skill(i) })
}

func (f *setupForm) formatField() ui.Field {
	name, meaning := describePlan(f.setup.Plan)
	step := func(by int) { f.status.Report(f.setPlan(steppedPlan(f.setup.Plan, by))) }
	edit := func() { f.status.Ask("Rounds in the cup:", "", f.setRounds) }
	return ui.Field{Label: "Format", Value: name, Help: meaning, Step: step, Edit: edit}
}

func (f *setupForm) setRounds(typed string) error {
	rounds, err := strconv.Atoi(strings.TrimSpace(typed))
	if err != nil {
		return fmt.Errorf("%.20q is not a number of rounds: use 1 to %d", typed, format.MaxRounds)
	}
	plan, err := format.CupOf(rounds)
	if err != nil {
		return err
	}
	return f.setPlan(plan)
}

// setPlan asks first if the change would end a cup.
func (f *setupForm) setPlan(plan format.Plan) error {
	if f.view.CupUnderWay() && plan != f.view.Setup.Plan {
		f.status.Confirm("A new format ends this cup. Change it?", func() { set(f, &f.setup.Plan, plan) })
		return nil
	}
	f.setup.Plan = plan
	return f.apply()
}

// describePlan returns a format's name, and what it means.
func describePlan(plan format.Plan) (name, meaning string) {
	switch {
	case plan.Knockout:
		return "knockout", "the slowest go out in each round"
	case plan.Rounds > 0:
		return fmt.Sprint(plan.Rounds, "-round cup"), "most points wins; type a number of rounds"
	case plan.FirstTo > 0:
		return fmt.Sprint("first to ", plan.FirstTo), "play on until someone has this many wins"
	}
	return "one by one", "or play a series, cup or knockout"
}

// steppedPlan returns the plan before or after one. A cup of a typed length stands among the others by its length.
func steppedPlan(plan format.Plan, by int) format.Plan {
	plans := usualPlans
	if !slices.Contains(plans, plan) {
		next := slices.IndexFunc(plans, func(p format.Plan) bool { return p.Rounds > plan.Rounds || p.Knockout })
		plans = slices.Insert(slices.Clone(plans), next, plan)
	}
	return plans[ui.Cycle(slices.Index(plans, plan), by, len(plans))]
}

func wayName(way round.Way) string { return way.Traits().Name }

// waitNamer spells a wait after a prefix, and has a word for none.
func waitNamer(none, prefix string) func(time.Duration) string {
	return func(wait time.Duration) string {
		if wait == 0 {
			return none
		}
		return prefix + waitName(wait)
	}
}

func waitName(wait time.Duration) string {
	if wait < time.Minute {
		return fmt.Sprintf("%.0f s", wait.Seconds())
	}
	return fmt.Sprintf("%.0f min", wait.Minutes())
}
