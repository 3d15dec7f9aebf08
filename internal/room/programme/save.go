package programme

import (
	"play.example/warren/games"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/saved"
	"play.example/warren/internal/scores"
)

// Options returns the setup as it is stored, which is without its seed.
func (s Setup) Options() saved.Options {
	return saved.Options{
		Rules:      scores.SpellRules(s.Rules),
		Way:        uint8(s.Way),
		Plan:       saved.Plan(s.Plan),
		Pause:      s.Pause,
		Grace:      s.Grace,
		Public:     s.Public,
		OpenBoards: s.OpenBoards,
		Programs:   s.Programs,
	}
}

// SetupOf reads what Options wrote.
func SetupOf(options saved.Options, catalog games.Catalog) (Setup, error) {
	rules, err := scores.ReadRules(catalog, options.Rules)
	if err != nil {
		return Setup{}, err
	}
	way, err := round.StoredWay(options.Way)
	if err != nil {
		return Setup{}, err
	}
	return Setup{
		Rules:      rules,
		Way:        way,
		Plan:       format.Plan(options.Plan),
		Pause:      options.Pause,
		Grace:      options.Grace,
		Public:     options.Public,
		OpenBoards: options.OpenBoards,
		Programs:   options.Programs,
	}, nil
}

// Save returns the programme's part of a room's record. A round that is running is no part of it.
func (p *Programme) Save() saved.Room {
	record := saved.Room{Options: p.Planner.setup.Options(), Event: p.Sheet().Save()}
	record.Event.Number = p.Events.Current()

	// The room will reopen Waiting, where a seed that has had its rounds would be played again.
	isSpent := p.phase == Results && !p.IsCupUnderWay()
	if p.Planner.setup.Seed != "" && !isSpent {
		record.Seed = p.Planner.setup.Seed
		record.Chooser.Player = p.Planner.setup.Chooser
	}
	return record
}
