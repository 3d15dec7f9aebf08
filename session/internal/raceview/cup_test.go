package raceview

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/colorprofile"
	"pgregory.net/rapid"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/event"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/term"
	"play.example/warren/session/internal/ui"
)

// cupOf returns a cup after some rounds, whose racers are named by their rank: p1x, p2x and so on.
func cupOf(racers, rounds int) Cup {
	tally := &room.Tally{Plan: format.Plan{Rounds: rounds}, Played: rounds, Rounds: make([]event.PlayedRound, rounds)}
	for rank := 1; rank <= racers; rank++ {
		name := players.Name{Text: fmt.Sprintf("p%dx", rank)}
		tally.Standings = append(tally.Standings, room.Standing{
			Racer:  room.Member{ID: room.MemberID(rank), Name: name, Letter: 'P'},
			Record: format.Record{Rank: rank, Points: 1 + racers - rank, Scores: make([]format.Score, rounds)},
		})
	}
	return Cup{Tally: tally, Theme: ui.ThemeFor(colorprofile.ASCII, term.Abilities{}, players.Settings{})}
}

func drawn(size image.Point, draw func(frame.Area)) string {
	f := frame.Get(size)
	defer f.Release()
	draw(f.Area())

	var out []byte
	for y := range size.Y {
		for _, cell := range f.Row(y) {
			out = f.AppendGlyph(out, cell.Glyph)
		}
		out = append(out, '\n')
	}
	return string(out)
}

func TestATableOfAnySizeShowsTheLeaderAndTheViewer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		racers := rapid.IntRange(1, 200).Draw(t, "racers")
		cup := cupOf(racers, rapid.IntRange(1, format.MaxRounds).Draw(t, "rounds"))
		cup.Tally.Plan.Knockout = rapid.Bool().Draw(t, "knockout")
		cup.Viewer = room.MemberID(rapid.IntRange(1, racers).Draw(t, "viewer"))
		size := image.Pt(rapid.IntRange(38, 250).Draw(t, "width"), rapid.IntRange(4, 60).Draw(t, "height"))
		cup.Focus = cup.Scrolled(size, rapid.IntRange(-200, 200).Draw(t, "scroll"))

		table := drawn(size, cup.DrawTable)
		if !strings.Contains(table, "p1x") || !strings.Contains(table, fmt.Sprintf("@ p%dx", cup.Viewer)) {
			t.Fatalf("the table is:\n%s", table)
		}
	})
}

func TestRacersWhoTieShareAStep(t *testing.T) {
	cup := cupOf(3, 1)
	cup.Tally.Standings[1].Rank = 1

	if podium := drawn(image.Pt(60, 4), cup.DrawPodium); !strings.Contains(podium, "p1x, p2x") {
		t.Errorf("the podium is:\n%s", podium)
	}
}

func TestThePodiumSaysWhatBrokeATieOnPoints(t *testing.T) {
	for want, second := range map[string]format.Record{
		"3 pts in 9.00s":   {Finishes: 2, Total: 9 * time.Second},
		"3 pts in 8.002s":  {Finishes: 2, Total: 8002 * time.Millisecond},
		"3 pts in 1 round": {Finishes: 1, Total: time.Second},
	} {
		cup := cupOf(3, 2)
		winner := &cup.Tally.Standings[0]
		winner.Finishes = 2
		winner.Total = 8 * time.Second
		second.Rank = 2
		second.Points = winner.Points
		cup.Tally.Standings[1].Record = second

		if podium := drawn(image.Pt(78, 12), cup.DrawPodium); !strings.Contains(podium, want) {
			t.Errorf("no %q on the podium:\n%s", want, podium)
		}
	}
}
