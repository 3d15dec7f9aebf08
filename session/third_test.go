package session

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// hop is a whole game, rules to bot: press space five times.
type hop struct{}

func (hop) Info() games.Info {
	return games.Info{
		Name: "hop", Title: "Hop", Pitch: "five hops", Version: 1, Ranked: []games.Choices{nil},
		Options: []games.Option{{Name: "length", Default: "short", Values: []string{"short"}}},
	}
}
func (h hop) Rules(games.Choices) (games.Rules, error) { return h, nil }
func (h hop) Game() games.Game                         { return h }
func (hop) Choices() games.Choices                     { return games.Choices{"length": "short"} }
func (hop) Category() games.Category                   { return games.Category{Name: "hop/short", Standard: true} }
func (hop) Secret() bool                               { return false }
func (h hop) Deal(games.Seed) (games.Board, error)     { return h, nil }
func (hop) MarshalJSON() ([]byte, error)               { return []byte("{}"), nil }
func (hop) Print(bool) string                          { return "_____\n" }
func (hop) Start(games.Mode) games.Play                { return hops{Started: true} }
func (h hop) Bot(games.Skill, *games.Rand) games.Bot   { return h }
func (hop) Next(_ games.Play, now time.Duration) (games.TimedMove, bool) {
	return games.TimedMove{At: now + time.Second}, true
}

type hops games.Status

func (p hops) Advance(time.Duration) games.Play { return p }
func (hops) Due() (time.Duration, bool)         { return 0, false }
func (p hops) Status() games.Status             { return games.Status(p) }
func (p hops) Apply(m games.TimedMove) (games.Play, bool) {
	p.Progress += 20
	if p.Progress == 100 {
		p.State, p.Ended = games.Won, m.At
	}
	return p, true
}

type hopView struct{}

func (hopView) Keys(ui.Scene) []ui.Key                           { return []ui.Key{{Name: "space", Does: "hop"}} }
func (hopView) Help() ui.Help                                    { return ui.Help{} }
func (hopView) Input(in ui.Input, _ ui.Scene) (games.Move, bool) { return 0, in.Key == "space" }
func (hopView) Refresh(ui.Scene) ui.Picture                      { return ui.Picture{Size: image.Pt(6, 1)} }
func (hopView) Draw(area frame.Area, s ui.Scene) {
	area.Write(0, 0, strings.Repeat("_", s.Play.Status().Progress/20)+"@", frame.Normal)
}

func TestAThirdGameTakesRulesAViewAndOneLine(t *testing.T) {
	defer func(two []visit.Game) { registered = two }(registered)
	newView := func(visit.Visit, games.Rules) ui.BoardView { return hopView{} }
	registered = append(slices.Clip(registered), visit.Game{Rules: hop{}, NewView: newView})

	synctest.Test(t, func(t *testing.T) {
		dir, five := t.TempDir(), slices.Repeat([]string{"space"}, 5)
		w := newWorld(t, dir)
		ana := w.connect("ana", "")
		ana.press(strconv.Itoa(len(registered)))
		ana.press(five...)
		ana.sees(t, "New record! *** #1 of 1 on hop/short")
		ben := w.connect("ben", "race hop --length short")
		ben.press("+", "enter")
		pass(room.Countdown)
		ben.press(five...)
		ben.sees(t, "ben wins")
		cy := w.connect("cy", "daily hop")
		cy.press(five...)
		cy.sees(t, "#1 of 1 on daily/hop")
		w.close()

		w = newWorld(t, dir)
		defer w.close()
		dee := w.connect("dee", "leaderboard hop/short")
		dee.press("enter")
		pass(time.Second)
		dee.sees(t, "_____@")
		dee.press("v")
		dee.sees(t, "[ghost]")
	})
}
