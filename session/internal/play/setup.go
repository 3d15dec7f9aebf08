package play

import (
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/round"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// setupForm makes the fields by which a host sets the next round up.
type setupForm struct {
	view    *room.View
	server  *visit.Server
	display *ui.Display
	status  *visit.Status
	apply   func(room.Setup) error

	skill games.Skill // of the next bot
}

// configure changes the setup as it is now, since a prompt may have been open for a while.
func (f *setupForm) configure(change func(*room.Setup)) error {
	setup := f.view.Setup
	change(&setup)
	if !setup.Way.Traits().Suits(setup.Rules) {
		setup.Way = round.Race
	}
	return f.apply(setup)
}

// change is configure, for a change that needs no prompt.
func (f *setupForm) change(change func(*room.Setup)) { f.status.Report(f.configure(change)) }

func (f *setupForm) fields() []ui.Field {
	setup := f.view.Setup
	rules := visit.RulesForm{
		Status: f.status,
		Rules:  setup.Rules,
		Seed:   setup.Seed,
		Mode:   games.Race,
		Set:    f.setRules,
	}

	fields := []ui.Field{f.gameField(setup)}
	fields = append(fields, rules.Fields()...)
	if setup.SeedHidden {
		fields[len(fields)-1] = f.hiddenSeedField()
	}
	if ways := round.WaysFor(setup.Rules); len(ways) > 1 {
		fields = append(fields, f.wayField(ways, setup.Way))
	}
	if !setup.Way.Traits().Scored {
		return append(fields, f.publicField(setup))
	}

	fields = append(fields, f.formatField(setup.Plan))
	if setup.Plan.IsCup() {
		fields = append(fields, f.pauseField(setup.Pause))
	}
	fields = append(fields, f.publicField(setup))
	if setup.Rules.Secret() {
		fields = append(fields, f.watchField(setup))
	}
	if f.view.IsFullHost() {
		fields = append(fields, f.botsField())
	}
	fields = append(fields, f.programsField(setup))
	// This row is last, so that a friend who arrives moves no other row.
	if f.couldHaveStragglers() {
		fields = append(fields, f.graceField(setup.Grace))
	}
	return fields
}

func (f *setupForm) setRules(rules games.Rules, seed games.Seed) error {
	return f.configure(func(setup *room.Setup) {
		setup.Rules = rules
		setup.Seed = seed
	})
}

// hiddenSeedField takes the place of the seed's field for everyone but the person who typed it.
func (f *setupForm) hiddenSeedField() ui.Field {
	replace := func(seed games.Seed) error {
		return f.configure(func(setup *room.Setup) {
			setup.Seed = seed
			setup.SeedHidden = false
		})
	}
	return ui.Field{
		Label: "Seed",
		Value: "secret",
		Help:  "someone else chose it; type another, or none",
		Edit:  func() { f.status.AskSeed("", replace) },
	}
}

func (f *setupForm) gameField(setup room.Setup) ui.Field {
	step := func(by int) {
		next := games.Shared(f.server.NextGame(setup.Rules, by))
		f.change(func(setup *room.Setup) { setup.Rules = next })
	}
	name := setup.Rules.Game().Info().Name
	return ui.Field{Label: "Game", Value: string(name), Help: "what everyone plays", Step: step}
}

func (f *setupForm) wayField(ways []round.Way, chosen round.Way) ui.Field {
	var names []string
	for _, way := range ways {
		names = append(names, way.Traits().Name)
	}
	return ui.Choice("Play", "race, or share one board as a team", names, slices.Index(ways, chosen), func(i int) {
		f.change(func(setup *room.Setup) { setup.Way = ways[i] })
	})
}

func (f *setupForm) publicField(setup room.Setup) ui.Field {
	const help = "anyone can find a public room in Friends"
	return ui.Switch("Room", help, "private", "public", setup.Public, func(on bool) {
		f.change(func(setup *room.Setup) { setup.Public = on })
	})
}

func (f *setupForm) watchField(setup room.Setup) ui.Field {
	const help = "what watchers see; with boards, no time is ranked"
	return ui.Switch("Watch", help, "progress", "boards", setup.OpenBoards, func(on bool) {
		f.change(func(setup *room.Setup) { setup.OpenBoards = on })
	})
}

func (f *setupForm) programsField(setup room.Setup) ui.Field {
	const help = "whether programs that people write may take seats"
	return ui.Switch("Programs", help, "refused", "allowed", setup.Programs, func(on bool) {
		f.change(func(setup *room.Setup) { setup.Programs = on })
	})
}

func (f *setupForm) botsField() ui.Field {
	const byKeys = "press + to add a bot of this strength, and - to drop one"
	help := f.display.Wording(byKeys, "how strong the next bot is")
	skills := []string{games.Easy.String(), games.Steady.String(), games.Sharp.String()}
	return ui.Choice("Bots", help, skills, int(f.skill), func(i int) { f.skill = games.Skill(i) })
}
