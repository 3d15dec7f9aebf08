package replay

import (
	"cmp"
	"image"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// mostOnBoard keeps a large field from hiding the board.
const mostOnBoard = 16

var followKey = ui.Key{Name: "tab", Does: "follow"}

// race is the screen that plays a round with all its racers.
type race struct {
	visit   visit.Visit
	seat    *room.Seat
	release func()

	round     room.Round
	ownRun    scores.RunID // 0 if the viewer has none to share
	racers    []*racer     // in their final order
	followed  *racer
	own       *racer // nil if the viewer did not race
	view      ui.BoardView
	transport transport

	// What Refresh works out for Draw.
	standings []*racer // in the order of the moment
	scene     ui.Scene
	picture   ui.Picture
	sideWidth int // of the standings; 0 if there is no room beside the board
	caption   string
}

// racer is one run of a race, and how it stands at the replay's moment.
type racer struct {
	final  room.Racer
	place  int // at the end, counting from 0
	marker ui.Marker
	tape   *tape
	end    time.Duration

	play games.Play
	run  room.Run
}

// NewRace returns a screen that plays a round that has ended, and follows the racer at
// a place, counting from 0. It is a ui.Holder.
func NewRace(v visit.Visit, seat *room.Seat, view room.View, place int) (ui.Screen, error) {
	recap := view.Round.Recap
	s := &race{visit: v, seat: seat, round: view.Round}
	var tapes []*tape
	var length time.Duration
	for i, final := range view.Round.Racers {
		run := &recap.Runs[i]
		r := &racer{final: final, place: i, tape: newTape(run.Moves), end: run.End}
		r.marker = ui.MarkerOf(final.Member, view.Me)
		if r.marker.IsViewer() {
			s.own = r
		}
		s.racers = append(s.racers, r)
		tapes = append(tapes, r.tape)
		length = max(length, run.End)
	}
	if own := view.Own(); own != nil && own.Verdict != nil {
		s.ownRun = own.Verdict.Replay
	}

	release, err := prepare(v.Player.Budget, recap.Board, recap.Mode, tapes...)
	if err != nil {
		return nil, err
	}
	s.release = release
	s.standings = slices.Clone(s.racers)
	s.transport = newTransport(v.Clock, 0, length)
	s.follow(place)
	return s, nil
}

// Release gives the replay's memory back to the visit's budget.
func (s *race) Release() { s.release() }

func (s *race) follow(place int) {
	s.followed = s.racers[place]
	s.view = s.visit.NewView(s.round.Rules)
}

// windTo returns when the racer next changes, or false if their run has ended.
func (r *racer) windTo(at time.Duration) (next time.Duration, running bool) {
	r.play, next = r.tape.position(min(at, r.end), r.end)
	r.run = room.Run{Outcome: room.OnCourse, Status: r.play.Status()}
	if at >= r.end {
		r.run = *r.final.Run
	}
	return next, at < r.end
}

// rankAt returns the rank, at the replay's moment, of a place in the standings.
func (s *race) rankAt(place int) int {
	return round.RankAt(s.standings, place, func(r *racer) *room.Run { return &r.run })
}

// readNames follows the room, in which a racer may since have been renamed, removed or deleted.
func (s *race) readNames() {
	view, err := s.seat.View()
	if err != nil {
		return
	}
	for _, r := range s.racers {
		if place := view.Round.PlaceOf(r.final.ID); place >= 0 {
			r.final.Member = view.Round.Racers[place].Member
		}
	}
}

func (s *race) Refresh() {
	s.readNames()
	t := &s.transport
	t.catchUp()
	nextChange := t.to
	s.visit.Player.Budget.Work(func() {
		for _, r := range s.racers {
			if next, running := r.windTo(t.at); running {
				nextChange = min(nextChange, next)
			}
		}
	})
	t.wakeFor(nextChange)
	slices.SortFunc(s.standings, func(a, b *racer) int {
		return cmp.Or(round.CompareRuns(&a.run, &b.run), cmp.Compare(a.place, b.place))
	})

	s.readScene()
	s.picture = s.view.Refresh(s.scene)
	s.caption = t.caption(text.Clock(t.at), text.Clock(t.to))
	s.layOut()
}

func (s *race) readScene() {
	s.scene = ui.Scene{
		Play:    s.followed.play,
		Rivals:  s.scene.Rivals[:0],
		Now:     min(s.transport.at, s.followed.end),
		Subject: s.followed.marker,
		Watched: true,
		Race:    true,
		Reveal:  s.transport.ended() && s.round.Reveal,
		Size:    s.visit.Display.BodySize(),
	}
	if s.scene.Size.X >= roomyFrom {
		s.scene.Size = s.scene.Size.Sub(image.Pt(mostSide+1, 0))
	}
	for _, place := range slices.Backward(s.excerpt(mostOnBoard)) { // the leader is drawn last, on top
		if place == ui.Gap {
			continue
		}
		if r := s.standings[place]; r != s.followed && r.run.Outcome != room.Left {
			s.scene.Rivals = append(s.scene.Rivals, ui.Rival{Marker: r.marker, Play: r.play})
		}
	}
}

// excerpt returns at most count places of the standings: the leaders, the viewer and those around the followed racer.
func (s *race) excerpt(count int) []int {
	return ui.Excerpt(len(s.standings), count, slices.Index(s.standings, s.followed), slices.Index(s.standings, s.own))
}

func (s *race) Update(in ui.Input) {
	if s.transport.update(in) {
		return
	}
	place, clicked := in.Chosen()
	switch {
	case in.IsBack():
		s.visit.Screens.Back()
	case clicked:
		s.follow(place)
	case in.Key == followKey.Name:
		s.follow(ui.Cycle(s.followed.place, 1, len(s.racers)))
	case in.Key == "shift+tab":
		s.follow(ui.Cycle(s.followed.place, -1, len(s.racers)))
	case in.Key == ui.CopyKey.Name && s.ownRun != 0:
		s.visit.Status.Copy(s.visit.Player, inviteTo(s.visit, s.ownRun).String())
	case movesTheView(in):
		s.view.Input(in, s.scene)
	}
}

func (s *race) Keys() []ui.Key {
	keys := slices.Insert(s.transport.keys(), 1, followKey)
	if s.ownRun != 0 {
		keys = append(keys, ui.CopyKey)
	}
	return append(keys, ui.ZoomKey, ui.HelpKey, ui.BackKey)
}

func (s *race) Help() ui.Help {
	display := s.visit.Display
	about := "This is the race as it happened. " +
		display.Wording("Tab, or a click on a racer, follows another.", "Tap follow to see another racer.")
	if s.ownRun != 0 {
		about += " To share your own run, " + display.CopyAdvice() + ": " + inviteTo(s.visit, s.ownRun).InSentence()
	}
	return ui.Help{About: about, Keys: transportHelp(), Gestures: transportGestures}
}
