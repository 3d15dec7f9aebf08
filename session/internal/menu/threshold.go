package menu

import (
	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

const oneTry = "Everybody gets the same board, and only your first try ranks. Leaving it spends the try."

// threshold is a dialog that stands before a destination, and has its address.
type threshold struct {
	*dialog

	destination visit.Destination
}

func (t *threshold) Destination() visit.Destination { return t.destination }

// NewDailyReady returns the step before a daily's one try. It closes before it calls start.
func NewDailyReady(v visit.Visit, game games.Name, start func()) ui.Screen {
	d := newDialog(v, "Daily "+string(game), "Ready for your one try?", oneTry)
	d.offer(ui.Key{Name: "enter", Does: "start"}, func() {
		v.Screens.Back()
		start()
	})
	return &threshold{dialog: d, destination: visit.Destination{Verb: command.Daily, Argument: string(game)}}
}

// NewWatchOffer returns the screen of someone who has found no seat in a room.
func NewWatchOffer(v visit.Visit, refusal *room.NoSeatError) ui.Screen {
	code := string(refusal.Code)
	d := newDialog(v, "Room "+code, text.Sentence(refusal.Why.Error()), "You can still watch.")
	d.offer(ui.Key{Name: "enter", Does: "watch"}, func() {
		v.Screens.Back()
		v.Screens.Go(command.Command{Verb: command.Watch, Room: refusal.Code})
	})
	return &threshold{dialog: d, destination: visit.Destination{Verb: command.Join, Argument: code}}
}

// sealedReplay stands for a replay of today's daily until the player has had their own try.
type sealedReplay struct {
	threshold

	isOpen func() bool
	open   func()
}

// NewSealedReplay returns a screen that offers to play the daily. It closes and calls open once isOpen is true.
func NewSealedReplay(v visit.Visit, id scores.RunID, play func(), isOpen func() bool, open func()) ui.Screen {
	d := newDialog(v, "Replay", "Play today's first",
		"This replay would give today's daily away. It opens when you come back from your own try.", oneTry)
	d.offer(ui.Key{Name: "enter", Does: "play today's"}, play)
	destination := visit.Destination{Verb: command.Replay, Argument: id.String()}
	return &sealedReplay{threshold: threshold{dialog: d, destination: destination}, isOpen: isOpen, open: open}
}

func (s *sealedReplay) Refresh() {
	s.Clock.WakeOnChange(&s.Server.Scores.Changed) // A try that is left is stored after this screen is back.
	if s.isOpen() {
		s.Screens.Close(s)
		s.open()
	}
}
