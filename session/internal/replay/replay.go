// Package replay is the screen that plays a recorded run.
package replay

import (
	"cmp"
	"fmt"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

const (
	seekStep = 5 * time.Second
	// leastTick is the shortest time between two frames.
	leastTick = 50 * time.Millisecond
	// leadIn is how much of the thinking before the clock started is shown.
	leadIn = time.Second / 2
)

var speeds = []float64{0.25, 0.5, 1, 2, 4, 8}

const normalSpeed = 2 // among speeds

type screen struct {
	server  *ui.Server
	display *ui.Display
	clock   *ui.Clock
	screens ui.Navigator

	id       scores.RunID
	recorded scores.Replay
	tape     *tape
	view     ui.BoardView
	sealed   bool // the run is of a daily that is not over

	from, to time.Duration // on the round's clock
	at       time.Duration
	asOf     time.Time // when at was right
	speed    int
	paused   bool

	scene   ui.Scene
	picture ui.Picture
}

// Load returns a recorded run, at the visit's expense.
func Load(v ui.Visit, id scores.RunID) (run scores.Replay, err error) {
	refusal := v.Player.Budget.LongWork(func() { run, err = v.Server.Scores.Replay(id, v.Player.Identity) })
	return run, cmp.Or(refusal, err)
}

// New returns a screen that plays a recorded run. It is a ui.Holder.
func New(v ui.Visit, id scores.RunID) (ui.Screen, error) {
	recorded, err := Load(v, id)
	if err != nil {
		return nil, err
	}
	board, err := v.Server.Lobby.DealFor(v.Player.Budget, recorded.Run.Rules, recorded.Run.Seed)
	if err != nil {
		return nil, err
	}
	view := v.NewView(recorded.Run.Rules)
	tape, err := newTape(v.Player.Budget, recorded.Run, board)
	if err != nil {
		return nil, err
	}

	from := max(0, tape.began-leadIn)
	return &screen{
		server:   v.Server,
		display:  v.Display,
		clock:    v.Clock,
		screens:  v.Screens,
		id:       id,
		recorded: recorded,
		tape:     tape,
		view:     view,
		sealed:   recorded.Daily != 0,
		from:     from,
		to:       tape.began + recorded.Time,
		at:       from,
		speed:    normalSpeed,
	}, nil
}

// Release gives the replay's memory back to the visit's budget.
func (s *screen) Release() { s.tape.release() }

func (s *screen) ended() bool { return s.at == s.to }

// catchUp moves the replay on by the time that has passed.
func (s *screen) catchUp() {
	if !s.paused && !s.asOf.IsZero() {
		passed := float64(s.clock.Now.Sub(s.asOf)) * speeds[s.speed]
		s.at = min(s.to, s.at+time.Duration(passed))
	}
	s.asOf = s.clock.Now
}

func (s *screen) Refresh() {
	s.catchUp()
	if s.sealed {
		s.sealed = !s.server.Scores.DailyOver(s.recorded.Run.Rules.Game().Info().Name, s.recorded.Daily)
	}

	play, nextChange := s.tape.position(s.at, s.to)
	s.scene = ui.Scene{Play: play, Now: s.at, Watched: true, Reveal: s.ended() && !s.sealed, Size: s.display.BodySize()}
	s.picture = s.view.Refresh(s.scene)

	if !s.paused && !s.ended() {
		wait := float64(min(nextChange-s.at, time.Second)) / speeds[s.speed]
		s.clock.WakeAt(s.clock.Now.Add(max(leastTick, time.Duration(wait))))
	}
}

func (s *screen) Update(in ui.Input) {
	s.catchUp()
	pause := in.Key == "space" || in.Key == "enter"
	switch {
	case in.IsBack():
		s.screens.Back()
	case in.IsDirection():
		s.at = min(max(s.at+time.Duration(in.Step.X)*seekStep, s.from), s.to)
		s.speed = ui.Clamp(s.speed-in.Step.Y, 0, len(speeds)-1)
	case in.Key == "v":
		s.screens.Go(command.Command{Verb: command.Ghost, Run: s.id})
	case in.Key == "r" || pause && s.ended():
		s.at = s.from
		s.paused = false
	case pause:
		s.paused = !s.paused
	}
}

func (s *screen) Draw(window frame.Area) ui.Page {
	page := ui.NewPage(window, s.picture.Size, len(s.picture.Report))
	page.Title = "Replay of " + s.recorded.Name.String() + ": " + words.Rules(s.recorded.Run.Rules)
	if !s.sealed {
		page.Corner = "seed " + text.Clean(string(s.recorded.Run.Seed))
	}
	s.view.Draw(page.Body, s.scene)
	ui.DrawCentred(page.Below, s.picture.Report)
	s.drawProgress(page.StatusRows(1))
	return page
}

func (s *screen) drawProgress(row frame.Area) {
	state := fmt.Sprintf("%gx", speeds[s.speed])
	switch {
	case s.ended():
		state = "end"
	case s.paused:
		state = "paused"
	}
	clock := text.Clock(s.scene.Play.Status().Clock(s.at))
	times := fmt.Sprintf(" %s / %s %6s", clock, text.Time(s.recorded.Time), state)

	width := s.display.TextWidth() - len(times)
	done := int64(width) * int64(s.at-s.from) / max(1, int64(s.to-s.from))
	line := row.Line(0)
	s.display.Theme.DrawMeter(&line, int(done), width, ui.Marker{})
	line.Put(times, frame.Normal)
}

func (s *screen) Keys() []ui.Key {
	space := ui.Key{Name: "space", Does: "pause"}
	switch {
	case s.ended():
		space.Does = "again"
	case s.paused:
		space.Does = "play"
	}
	keys := []ui.Key{space, {Name: "left/right", Does: "seek"}, {Name: "up/down", Does: "speed"}}
	if s.recorded.State == games.Won {
		keys = append(keys, ui.Key{Name: "v", Does: "race the ghost"})
	}
	return append(keys, ui.HelpKey, ui.BackKey)
}

func (s *screen) Help() ui.Help {
	invite := s.server.Address.Line("replay " + s.id.String())
	return ui.Help{About: "The server recorded every move of this run. To share it, send: " + invite}
}
