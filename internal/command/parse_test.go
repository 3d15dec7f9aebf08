package command

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
)

var catalog = games.Catalog{maze.Game{}, mines.Game{}}

func describe(c Command) string {
	words := []string{string(c.Verb)}
	if c.Rules != nil {
		words = append(words, c.Rules.Category().String())
	}
	if c.Leaderboard.Rules != nil {
		words = append(words, c.Leaderboard.Name(), c.Leaderboard.Rules.Category().Variant, string(c.Leaderboard.Period))
	}
	words = append(words, string(c.Seed), string(c.Room), c.Rest, map[bool]string{true: "json"}[c.JSON])
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

var good = map[string]string{
	"": "", " \r\n": "", "maze": "solo maze/medium", "\uFEFF MAZE  --Size LARGE --algo=dfs --fog --seed Lunch\r": "solo maze/large dfs fog lunch",
	"maze --seed ana's": "solo maze/medium ana's", "maze --seed 'two words'": "solo maze/medium two words", "maze --seed -1": "solo maze/medium -1",
	"mines --classic --level 20X10/30": "solo mines/20x10/30-classic", "mines print --json": "print mines/beginner json",
	"mines plain --classic": "plain mines/beginner-classic", "race": "race maze/medium", "race mines --room Fri-1": "race mines/beginner Fri-1",
	"join k7qpx": "join k7qpx", "daily mines": "daily mines/intermediate", "maze --help": "help", "whoami --json": "whoami json",
	"leaderboard": "leaderboard", "leaderboard --json Mines/Expert-Classic --period WEEK": "leaderboard mines/expert-classic week json",
	"leaderboard maze/8x5 --seed x --algo wilson --fog": "leaderboard maze/8x5 wilson fog x", "leaderboard mines/9x9/5 --seed x": "leaderboard mines/9x9/5 x",
	"leaderboard races/maze": "leaderboard races/maze", "admin announce it's late": "admin announce it's late",
}

func TestCommandsTakeOrdinaryVariations(t *testing.T) {
	for line, want := range good {
		if c, err := Parse(catalog, line); err != nil || describe(c) != want {
			t.Errorf("%q is %q, %v; want %q", line, describe(c), err, want)
		}
	}
}

func TestMistakesSayWhatWouldWork(t *testing.T) {
	for line, want := range map[string]string{
		"ls -l": "choose maze, mines, race", "solo": "no command", "maze --size huge": "small, medium, large", "maze --algo x": "branchy, dfs or wilson",
		"mines --level hard": "beginner, intermediate", "maze --seed " + strings.Repeat("x", 65): "at most 64", "maze --seed": "Usage: maze [--size",
		"maze --seed two words": "quotes", "maze print --bogus": "Usage: maze print", "maze plain": "unexpected", "race mines --classic": "Usage: race mines",
		"race chess": "maze or mines", "race maze --room a;b": "inner hyphens", "race maze --room -a": "inner hyphens", "join": "Usage: join CODE",
		"join \x1b[2J": `"\x1b[2J" cannot name`, "replay !": "not a replay ID", "leaderboard chess": "daily/maze", "leaderboard maze/5x5": "add --seed",
		"leaderboard maze --period year": "all today week", "leaderboard daily/maze --seed x": "leave out --seed", "leaderboard --page 0": "from 1",
		strings.Repeat("x", 2000): "at most 1024",
	} {
		if _, err := Parse(catalog, line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: %v; want %q", line, err, want)
		}
	}
}

func TestInviteLinesLeaveOutTheUsualPort(t *testing.T) {
	if got := fmt.Sprint(Address{"a.example", 22}.Line("join X"), ", ", Address{"a.example", 2222}.Line("")); got != "ssh -t a.example join X, ssh a.example -p 2222" {
		t.Error(got)
	}
}

func FuzzParse(f *testing.F) {
	for line := range good {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		c, err := Parse(catalog, line)
		if err != nil {
			return
		}
		needsRules := slices.Contains([]Verb{Solo, Print, Plain, Race, Quick, Daily}, c.Verb)
		if needsRules != (c.Rules != nil) || strings.ContainsAny(string(c.Seed)+string(c.Room), "\x1b\n\u202E") || c.Verb == Leaderboard && c.Page < 1 {
			t.Fatalf("%q became %+v", line, c)
		}
	})
}
