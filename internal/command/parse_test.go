package command

import (
	"slices"
	"strings"
	"testing"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
)

var catalog = games.Catalog{maze.Game{}, mines.Game{}}

// describe lists the fields of a command that are set, with single spaces between.
func describe(c Command) string {
	words := []string{string(c.Verb)}
	if c.Rules != nil {
		words = append(words, c.Rules.Category().String())
	}
	if board := c.Leaderboard; board.Rules != nil {
		words = append(words, board.Name(), board.Rules.Category().Variant, string(board.Period))
	}
	words = append(words, string(c.Seed), string(c.Room), c.Rest)
	if c.JSON {
		words = append(words, "json")
	}

	words = slices.DeleteFunc(words, func(word string) bool { return word == "" })
	return strings.Join(words, " ")
}

var goodLines = []struct {
	line string
	want string // as describe gives it
}{
	{line: "", want: ""},
	{line: " \r\n", want: ""},
	{line: "maze", want: "solo maze/medium"},
	{line: "\uFEFF MAZE  --Size LARGE --algo=dfs --fog --seed Lunch\r", want: "solo maze/large dfs fog lunch"},
	{line: "maze --seed ana's", want: "solo maze/medium ana's"},
	{line: "maze --seed 'two words'", want: "solo maze/medium two words"},
	{line: "maze --seed -1", want: "solo maze/medium -1"},
	{line: "mines --classic --level 20X10/30", want: "solo mines/20x10/30-classic"},
	{line: "mines print --json", want: "print mines/beginner json"},
	{line: "mines plain --classic", want: "plain mines/beginner-classic"},
	{line: "race", want: "race maze/medium"},
	{line: "race mines --room Fri-1", want: "race mines/beginner Fri-1"},
	{line: "join k7qpx", want: "join k7qpx"},
	{line: "daily mines", want: "daily mines/intermediate"},
	{line: "maze --help", want: "help"},
	{line: "whoami --json", want: "whoami json"},
	{line: "leaderboard", want: "leaderboard"},
	{line: "leaderboard --json Mines/Expert-Classic --period WEEK", want: "leaderboard mines/expert-classic week json"},
	{line: "leaderboard maze/8x5 --seed x --algo wilson --fog", want: "leaderboard maze/8x5 wilson fog x"},
	{line: "leaderboard mines/9x9/5 --seed x", want: "leaderboard mines/9x9/5 x"},
	{line: "leaderboard Coop/Expert --period week", want: "leaderboard coop/expert week"},
	{line: "leaderboard races/maze", want: "leaderboard races/maze"},
	{line: "admin announce it's late", want: "admin announce it's late"},
	{line: "admin\tban ana", want: "admin ban ana"},
	{line: "race maze --rounds 08", want: "race maze/medium"},
}

func TestCommandsTakeOrdinaryVariations(t *testing.T) {
	for _, test := range goodLines {
		c, err := Parse(catalog, test.line)
		if err != nil {
			t.Errorf("%q was refused: %v", test.line, err)
			continue
		}
		if got := describe(c); got != test.want {
			t.Errorf("%q is %q; want %q", test.line, got, test.want)
		}
	}
}

func TestMistakesSayWhatWouldWork(t *testing.T) {
	tests := []struct {
		line string
		want string // a part of the error
	}{
		{line: "ls -l", want: "choose maze, mines, race"},
		{line: "results friday --csv --json", want: "use one of --json, --csv and --markdown"},
		{line: "season friday --csv --markdown", want: "use one of --json, --csv and --markdown"},
		{line: "season", want: "Usage: season CODE"},
		{line: "results friday --event 0", want: "from 1"},
		{line: "race maze --keep", want: "add --room NAME"},
		{line: "coop --keep", want: "add --room NAME"},
		{line: "solo", want: "no command"},
		{line: "maze --size huge", want: "small, medium, large"},
		{line: "maze --algo x", want: "branchy, dfs or wilson"},
		{line: "mines --level hard", want: "beginner, intermediate"},
		{line: "maze --seed " + strings.Repeat("x", 65), want: "at most 64"},
		{line: "maze --seed", want: "Usage: maze [--size"},
		{line: "maze --seed two words", want: "quotes"},
		{line: "maze print --bogus", want: "Usage: maze print"},
		{line: "mines expert", want: "write --level expert"},
		{line: "maze print dfs", want: "write --algo dfs"},
		{line: "leaderboard expert", want: "choose mines/expert, mines/expert-classic, coop/expert"},
		{line: "race mines --classic", want: "Usage: race mines"},
		{line: "race chess", want: "maze or mines"},
		{line: "race maze --room a;b", want: "hyphens between"},
		{line: "race maze --room -a", want: "hyphens between"},
		{line: "join", want: "Usage: join CODE"},
		{line: "join \x1b[2J", want: `"\x1b[2J" cannot name`},
		{line: "replay !", want: "not a replay ID"},
		{line: "leaderboard chess", want: "daily/maze"},
		{line: "leaderboard maze/5x5", want: "add --seed"},
		{line: "leaderboard maze --period year", want: "all today week"},
		{line: "leaderboard daily/maze --seed x", want: "leave out --seed"},
		{line: "leaderboard coop/expert-classic", want: "teams cannot play"},
		{line: "leaderboard --page 0", want: "from 1"},
		{line: "leaderboard --page 2000000", want: "from 1 to 1000000"},
		{line: "race maze --rounds many", want: "from 1 to 20"},
		{line: "claim", want: "TICKET is missing"},
		{line: strings.Repeat("x", 2000), want: "at most 1024"},
	}
	for _, test := range tests {
		_, err := Parse(catalog, test.line)
		if err == nil {
			t.Errorf("%.40q was accepted", test.line)
			continue
		}
		if !strings.Contains(err.Error(), test.want) {
			t.Errorf("%.40q gave %q; want it to hold %q", test.line, err, test.want)
		}
	}
}

func TestACupIsNotTheSameCommandAsARace(t *testing.T) {
	race, _ := Parse(catalog, "race maze")
	cup, _ := Parse(catalog, "race maze --knockout")
	if race.Canonical() == cup.Canonical() {
		t.Errorf("both are %q", race.Canonical())
	}
}

func TestKeepingARoomLeadsBackToTheSameSeat(t *testing.T) {
	race, _ := Parse(catalog, "race maze --room friday")
	keep, _ := Parse(catalog, "race maze --keep --room friday")
	if !keep.Keep || race.Keep || race.Canonical() != keep.Canonical() {
		t.Errorf("got %+v and %+v", race, keep)
	}
}

func TestACommandTellsWhatWasTypedFromDefaults(t *testing.T) {
	for line, want := range map[string]Typed{
		"race --room friday --keep --seed x": {},
		"race maze":                          {Game: true},
		"race --size medium":                 {Options: true},
		"race --fog=false":                   {Options: true},
		"race --rounds 3":                    {Plan: true},
		"race mines --knockout":              {Game: true, Plan: true},
		"coop mines --level expert":          {Game: true, Options: true},
	} {
		if c, err := Parse(catalog, line); err != nil || c.Typed != want {
			t.Errorf("%q has %+v, %v; want %+v", line, c.Typed, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, test := range goodLines {
		f.Add(test.line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		c, err := Parse(catalog, line)
		if err != nil {
			return
		}

		needsRules := slices.Contains([]Verb{Solo, Print, Plain, Race, Quick, Daily}, c.Verb)
		if hasRules := c.Rules != nil; hasRules != needsRules {
			t.Errorf("%q has the verb %q and the rules %v", line, c.Verb, c.Rules)
		}
		const unsafe = "\x1b\n\u202E"
		if strings.ContainsAny(string(c.Seed), unsafe) {
			t.Errorf("%q has the unsafe seed %q", line, c.Seed)
		}
		if strings.ContainsAny(string(c.Room), unsafe) {
			t.Errorf("%q has the unsafe room %q", line, c.Room)
		}
		if c.Verb == Leaderboard && c.Page < 1 {
			t.Errorf("%q has the page %d", line, c.Page)
		}
	})
}
