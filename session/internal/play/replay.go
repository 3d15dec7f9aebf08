package play

import (
	"fmt"
	"image"
	"sort"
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
	// bookmarkEvery bounds the moves that any one frame has to make again.
	bookmarkEvery = 64
)

var speeds = []float64{0.25, 0.5, 1, 2, 4, 8}

// Replay is the screen that plays a recorded run.
type Replay struct {
	*ui.Visit
	id    scores.RunID
	of    scores.Replay
	board ui.BoardView

	bookmarks []games.Play // before every bookmarkEvery-th move
	from, to  time.Duration
	at        time.Duration
	read      time.Time // when at was right
	speed     int
	paused    bool
}

// NewReplay returns a screen that plays a recorded run.
func NewReplay(v *ui.Visit, id scores.RunID) (ui.Screen, error) {
	of, err := v.Scores.Replay(id, v.Player)
	if err != nil {
		return nil, err
	}
	board, err := v.Lobby.Deal(v.Origin, of.Run.Rules, of.Run.Seed)
	if err != nil {
		return nil, err
	}
	r := &Replay{Visit: v, id: id, of: of, board: v.ViewOf(of.Run.Rules), speed: 2}
	play := board.Start(of.Run.Mode)
	r.bookmarks = []games.Play{play}
	v.Lobby.Charge(v.Origin, func() {
		for i, m := range of.Run.Moves {
			if play, _ = play.Apply(m); (i+1)%bookmarkEvery == 0 {
				r.bookmarks = append(r.bookmarks, play)
			}
		}
	})
	// Thinking before the clock started is left out.
	began := play.Status().Began
	r.from, r.to = max(0, began-time.Second/2), began+of.Time
	r.at = r.from
	return r, nil
}

// Release gives the replay's memory back to the visit's budget.
func (r *Replay) Release() { r.bookmarks = nil }

// position returns the run at r.at, and when it next changes.
func (r *Replay) position() (games.Play, time.Duration) {
	moves := r.of.Run.Moves
	made := sort.Search(len(moves), func(i int) bool { return moves[i].At > r.at })
	play, next := r.bookmarks[made/bookmarkEvery], r.to
	for _, m := range moves[made/bookmarkEvery*bookmarkEvery : made] {
		play, _ = play.Apply(m)
	}
	if play = play.Advance(r.at); made < len(moves) {
		next = moves[made].At
	}
	if due, ok := play.Due(); ok {
		next = min(next, due)
	}
	return play, next
}

func (r *Replay) Refresh() {
	if !r.paused && !r.read.IsZero() {
		r.at = min(r.to, r.at+time.Duration(float64(r.Now.Sub(r.read))*speeds[r.speed]))
	}
	r.read = r.Now
}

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

func (r *Replay) View() ui.Page {
	play, next := r.position()
	sealed, ended := r.of.Daily == scores.DayOf(r.Now), r.at == r.to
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
		Play: play, Now: r.at, Reveal: ended && !sealed, Room: image.Pt(r.Width, r.Height),
		Watched: true,
	})
	page := ui.Page{
		Title: "Replay of " + r.of.Name + ": " + describe(r.of.Run.Rules), Body: picture.Rows, Width: picture.Width, Below: picture.Report,
		Keys: []ui.Key{{Name: "space", Does: action}, {Name: "left/right", Does: "seek"}, {Name: "up/down", Does: "speed"}},
	}
	if !sealed {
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

func (r *Replay) Help() ui.Help {
	return ui.Help{About: "The server recorded every move of this run. To share it, send: " + r.Address.Line("replay "+r.id.String())}
}
