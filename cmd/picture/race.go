package main

import (
	"fmt"
	"image"
	"io"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/log/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"play.example/warren/games/maze"
	"play.example/warren/internal/archive"
	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/sshtest"
	"play.example/warren/internal/store"
	"play.example/warren/internal/term"
	"play.example/warren/keys"
	"play.example/warren/session"
)

const (
	raceLine = "race maze --seed lunch --room friday"
	// tick is the time between frames. A racer takes at most one step in it.
	tick = 100 * time.Millisecond
	// ending is how long the film goes on after the last step, for the results to come and be read.
	ending = 8 * time.Second
)

var window = image.Pt(80, 24)

// racers lists who is in the picture. It shows the first one's screen.
var racers = []racer{
	{name: "ana", speed: 100, straysFrom: 20, straysFor: 6},
	{name: "ben", speed: 79},
	{name: "cy", speed: 84, straysFrom: 45, straysFor: 5},
	{name: "dee", speed: 70},
}

// playRace films the first racer's screen from the countdown to the results.
func playRace(into *film) error {
	quiet := log.New(io.Discard)
	results, err := archive.Open(archive.Config{
		Scores: scores.Config{Games: session.Games(), Bounds: scores.DefaultBounds},
		Store:  store.Config{Log: quiet},
	})
	if err != nil {
		return err
	}
	defer results.Close()
	lobby := room.NewLobby(results, quiet)
	defer lobby.Control.Close()

	race, err := command.Parse(session.Games(), raceLine)
	if err != nil {
		return err
	}
	board, err := race.Rules.Deal(race.Seed)
	if err != nil {
		return err
	}

	var sessions []*session.Model
	var scripts []string
	for _, r := range racers {
		model, err := connect(r.name, lobby, results, race)
		if err != nil {
			return err
		}
		defer model.Close()
		sessions = append(sessions, model)
		scripts = append(scripts, r.script(board.(*maze.Maze)))
	}
	return playScripts(sessions, scripts, into)
}

func connect(name string, lobby *room.Lobby, results *archive.Archive, race command.Command) (*session.Model, error) {
	model, err := session.New(session.Config{
		Lobby:   lobby,
		Archive: results,
		Address: command.Address{Host: "play.example", Port: 2222},
		Player:  results.Players.Meet(keys.Identify(sshtest.Key(name).PublicKey(), name), name),
		Profile: colorprofile.TrueColor,
		Muted:   func() error { return nil },
	}, race)
	if err != nil {
		return nil, err
	}
	model.Update(tea.WindowSizeMsg{Width: window.X, Height: window.Y})
	model.Update(term.Abilities{Unicode: true})
	return model, nil
}

// playScripts starts the race, and then gives each session one key of its script at each tick.
func playScripts(sessions []*session.Model, scripts []string, into *film) error {
	host := sessions[0]
	host.Update(term.WakeMsg{})
	host.Update(tea.KeyPressMsg{Code: tea.KeyEnter})

	firstStep := int(room.Countdown/tick) + 3
	longest := slices.MaxFunc(scripts, func(a, b string) int { return len(a) - len(b) })
	ticker := time.NewTicker(tick)
	defer ticker.Stop()

	won := false
	for step := -firstStep; step < len(longest)+int(ending/tick); step++ {
		for i, model := range sessions {
			model.Update(term.WakeMsg{})
			if script := scripts[i]; step >= 0 && step < len(script) && script[step] != noKey {
				model.Update(tea.KeyPressMsg{Code: rune(script[step]), Text: script[step : step+1]})
			}
		}

		host.Update(term.WakeMsg{})
		f := frame.Get(window)
		host.Draw(f)
		into.add(f)
		f.Release()
		won = won || strings.Contains(ansi.Strip(host.View().Content), "wins")
		<-ticker.C
	}

	if !won {
		return fmt.Errorf("nobody won the race, which ended on:\n%s", ansi.Strip(host.View().Content))
	}
	return nil
}
