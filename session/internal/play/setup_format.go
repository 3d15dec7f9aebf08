package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"play.example/warren/internal/room"
	"play.example/warren/internal/room/format"
	"play.example/warren/session/internal/ui"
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
	return "single rounds", "or play a series, cup or knockout"
}

func (f *setupForm) formatField(plan format.Plan) ui.Field {
	name, meaning := describePlan(plan)
	return ui.Field{
		Label: "Format",
		Value: name,
		Help:  meaning,
		Step:  func(by int) { f.status.Report(f.setPlan(steppedPlan(plan, by))) },
		Edit:  f.askRounds,
	}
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

func (f *setupForm) askRounds() {
	f.status.Ask("Rounds in the cup:", "", func(typed string) error {
		rounds, err := strconv.Atoi(strings.TrimSpace(typed))
		if err != nil {
			return fmt.Errorf("%.20q is not a number of rounds: use 1 to %d", typed, format.MaxRounds)
		}
		plan, err := format.CupOf(rounds)
		if err != nil {
			return err
		}
		return f.setPlan(plan)
	})
}

// setPlan asks first if the change would end a cup.
func (f *setupForm) setPlan(plan format.Plan) error {
	set := func(setup *room.Setup) { setup.Plan = plan }
	if !f.view.CupUnderWay() || plan == f.view.Setup.Plan {
		return f.configure(set)
	}
	f.status.Confirm("A new format ends this cup. Change it?", func() { f.change(set) })
	return nil
}

func (f *setupForm) pauseField(pause time.Duration) ui.Field {
	const help = "when the cup's next round starts"
	names := waitNames(pauses, "manually", "after ")
	return ui.Choice("Next", help, names, max(0, slices.Index(pauses, pause)), func(i int) {
		f.change(func(setup *room.Setup) { setup.Pause = pauses[i] })
	})
}

// couldHaveStragglers reports whether anyone may still be racing when the first person finishes.
func (f *setupForm) couldHaveStragglers() bool {
	return f.view.Setup.Plan.IsCup() || f.view.Setup.Grace > 0 || f.view.Setup.Programs || f.view.HasOtherPeople()
}

func (f *setupForm) graceField(grace time.Duration) ui.Field {
	const help = "how long the others get after the winner"
	return ui.Choice("Grace", help, waitNames(graces, "auto", ""), max(0, slices.Index(graces, grace)), func(i int) {
		f.change(func(setup *room.Setup) { setup.Grace = graces[i] })
	})
}

// waitNames spells each wait after a prefix, but for the first, which is none.
func waitNames(waits []time.Duration, none, prefix string) []string {
	names := []string{none}
	for _, wait := range waits[1:] {
		names = append(names, prefix+waitName(wait))
	}
	return names
}

func waitName(wait time.Duration) string {
	if wait < time.Minute {
		return fmt.Sprintf("%.0f s", wait.Seconds())
	}
	return fmt.Sprintf("%.0f min", wait.Minutes())
}
