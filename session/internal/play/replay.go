package play

import (
	"cmp"
	"fmt"
	"image"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

const (
	seekStep   = 5 * time.Second
	replayTick = 50 * time.Millisecond
)

var speeds = []float64{0.25, 0.5, 1, 2, 4, 8}

// Replay is the screen that plays a recorded run.
type Replay struct {
	*ui.Visit
	id    scores.RunID
	of    scores.Replay
	board ui.BoardView

	tape     *tape
	sealed   bool // the run is of a daily that is not over
	from, to time.Duration
	at       time.Duration
	read     time.Time // when at was right
	speed    int
	paused   bool
}

// LoadRun returns a recorded run, at the visit's expense.
func LoadRun(v *ui.Visit, id scores.RunID) (run scores.Replay, err error) {
	refusal := v.Budget.LongWork(func() { run, err = v.Scores.Replay(id, v.Player) })
	return run, cmp.Or(refusal, err)
}

// NewReplay returns a screen that plays a recorded run. It must be released.
func NewReplay(v *ui.Visit, id scores.RunID) (*Replay, error) {
	of, err := LoadRun(v, id)
	if err != nil {
		return nil, err
	}
	board, err := v.Lobby.DealFor(v.Budget, of.Run.Rules, of.Run.Seed)
	if err != nil {
		return nil, err
	}
	tape, err := newTape(v.Budget, of.Run, board)
	if err != nil {
		return nil, err
	}

	r := &Replay{Visit: v, id: id, of: of, board: v.ViewOf(of.Run.Rules), tape: tape, sealed: of.Daily != 0, speed: 2}
	r.from = max(0, tape.began-time.Second/2) // thinking before the clock started is left out
	r.to = tape.began + of.Time
	r.at = r.from
	return r, nil
}

// Release gives the replay's memory back to the visit's budget.
func (r *Replay) Release() { r.tape.release() }

// Refresh implements ui.Screen.
func (r *Replay) Refresh() {
	if !r.paused && !r.read.IsZero() {
		r.at = min(r.to, r.at+time.Duration(float64(r.Now.Sub(r.read))*speeds[r.speed]))
	}
	r.read = r.Now
	r.sealed = r.sealed && !r.Scores.DailyOver(r.of.Run.Rules.Game().Info().Name, r.of.Daily)
}

// Update implements ui.Screen.
func (r *Replay) Update(msg tea.Msg) {
	r.Refresh()
	step, _ := ui.Direction(msg)
	r.at = min(max(r.at+time.Duration(step.X)*seekStep, r.from), r.to)
	r.speed = min(max(r.speed-step.Y, 0), len(speeds)-1)
	switch key := ui.KeyName(msg); {
	case key == "q" || key == "esc":
		r.Back()
	case key == "v":
		r.Go(command.Command{Verb: command.Ghost, Run: r.id})
	case key == "r", (key == "space" || key == "enter") && r.at == r.to:
		r.at, r.paused = r.from, false
	case key == "space" || key == "enter":
		r.paused = !r.paused
	}
}

// View implements ui.Screen.
func (r *Replay) View() ui.Page {
	play, next := r.tape.position(r.at, r.to)
	ended := r.at == r.to
	state, action := fmt.Sprintf("%gx", speeds[r.speed]), "pause"
	switch {
	case ended:
		state, action = "end", "again"
	case r.paused:
		state, action = "paused", "play"
	default:
		r.Box.At(r.Now.Add(max(replayTick, time.Duration(float64(min(next-r.at, time.Second))/speeds[r.speed]))))
	}
	picture := r.board.Draw(ui.Scene{
		Play: play, Now: r.at, Reveal: ended && !r.sealed, Room: image.Pt(r.Width, r.Height),
		Watched: true,
	})
	page := ui.Page{
		Title: "Replay of " + r.of.Name + ": " + describe(r.of.Run.Rules),
		Body:  picture.Rows, Width: picture.Width, Below: picture.Report, Cursor: picture.Cursor,
		Keys: []ui.Key{{Name: "space", Does: action}, {Name: "left/right", Does: "seek"}, {Name: "up/down", Does: "speed"}},
	}
	if !r.sealed {
		page.Corner = "seed " + text.Clean(string(r.of.Run.Seed))
	}
	if r.of.State == games.Won {
		page.Keys = append(page.Keys, ui.Key{Name: "v", Does: "race the ghost"})
	}
	page.Keys = append(page.Keys, ui.HelpKey, ui.BackKey)
	times := fmt.Sprintf(" %s / %s %6s", text.Clock(play.Status().Clock(r.at)), text.Time(r.of.Time), state)
	track := r.TextWidth() - len(times)
	done := int(int64(track) * int64(r.at-r.from) / max(1, int64(r.to-r.from)))
	page.Status = []string{r.Theme.Meter(done, track) + times}
	return page
}

// Help implements ui.Screen.
func (r *Replay) Help() ui.Help {
	return ui.Help{About: "The server recorded every move of this run. To share it, send: " + r.Address.Line("replay "+r.id.String())}
}
