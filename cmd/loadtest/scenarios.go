package main

import (
	"context"
	"fmt"
	"strings"
	"time"
)

// scenario is one kind of load.
type scenario struct {
	name     string
	players  int           // the default for --players
	duration time.Duration // the default for --duration
	run      func(context.Context, *runner) error
}

// scenarios lists what can be measured. Each one's function is in the file of its name.
//
// To add one, give it an entry here, its expected output in main_test.go, and its
// figures in docs/performance.md. One that times keys only has to bring its players
// into their games: mines.go is the shortest example.
var scenarios = []scenario{
	{name: "mines", players: 500, duration: 30 * time.Second, run: runMines},
	{name: "race", players: 1000, duration: time.Minute, run: runRace},
	{name: "browsers", players: 1000, duration: 30 * time.Second, run: runBrowsers},
	{name: "pings", players: 200, duration: 30 * time.Second, run: runPings},
	{name: "surge", players: 4000, duration: 10 * time.Second, run: runSurge},
	// Two minutes include one of the garbage collections that the Go runtime forces.
	{name: "idle", players: 10_000, duration: 2 * time.Minute, run: runIdle},
	{name: "cup", players: 200, duration: 30 * time.Second, run: runCup},
	{name: "logins", players: 500, run: runLogins},
	{name: "churn", players: 200, duration: 10 * time.Minute, run: runChurn},
}

func scenarioNames() []string {
	var names []string
	for _, s := range scenarios {
		names = append(names, s.name)
	}
	return names
}

func findScenario(name string) (scenario, error) {
	for _, s := range scenarios {
		if s.name == name {
			return s, nil
		}
	}
	return scenario{}, fmt.Errorf("no scenario %q: choose from %s", name, strings.Join(scenarioNames(), ", "))
}
