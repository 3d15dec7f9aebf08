package command

import (
	"strings"
	"testing"
)

func TestADecoratedLineIsTheCleanLine(t *testing.T) {
	for clean, decorated := range map[string][]string{
		"join friday": {
			"join friday.", "`join friday`", "`join friday`.", "join friday`", "join “friday”,", "“join friday”",
			"join *friday*", "(join friday)", "join\u00A0friday\u200B", "\u200Ejoin friday!", "ｊｏｉｎ ｆｒｉｄａｙ。",
		},
		"race maze --room fri-1": {
			"race maze —room fri-1", "race maze –room fri‑1", "race maze --room=“fri-1”", "race maze ‐‐room fri–1.",
		},
		"maze --size 8x4 --seed lunch":  {"`maze —size 8×4 —seed lunch`", "maze —seed=lunch --size ‘8x4’."},
		"leaderboard maze/large --json": {"leaderboard `maze/large` —json."},
		"profile ana --json":            {"profile ana —json"},
	} {
		want, err := Parse(catalog, clean)
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range decorated {
			got, err := Parse(catalog, line)
			if err != nil || describe(got) != describe(want) || got.Name != want.Name {
				t.Errorf("%q is %q, %v; want %q", line, describe(got), err, describe(want))
			}
		}
	}
}

func TestADecoratedSeedIsRefusedByTheCharacter(t *testing.T) {
	for line, want := range map[string]string{
		"maze --seed “lunch”":     `has "“" (U+201C)`,
		"maze —seed “two words”":  `has "“"`,
		"maze --seed=ana’s --fog": `has "’"`,
		"maze --seed a–b":         `has "–"`,
		"maze --seed lunch`":      "has \"`\"",
		"maze --seed lunch\u200B": "U+200B",
		"race maze --seed lunch.": `ends in "."`,
		"race maze --seed lunch,": `ends in ","`,
	} {
		if _, err := Parse(catalog, line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v; want it to hold %s", line, err, want)
		}
	}
}

func TestSeedsAndNamesKeepEveryCharacter(t *testing.T) {
	for line, want := range map[string]string{
		"maze --seed '“lunch”'":    "“lunch”",
		`maze --seed="lunch."`:     "lunch.",
		"maze --seed v1. --fog":    "v1.",
		"maze --seed (really?!)":   "(really?!)",
		"maze --seed=8×4*":         "8×4*",
		"profile O’Neil Jr.":       "O’Neil Jr.",
		"admin announce “Hi” — x.": "announce “Hi” — x.",
	} {
		c, err := Parse(catalog, line)
		if got := string(c.Seed) + c.Name.Text + c.Rest; err != nil || got != want {
			t.Errorf("%q gave %q, %v; want %q", line, got, err, want)
		}
	}
}
