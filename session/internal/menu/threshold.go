package menu

import (
	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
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

// challenge stands between a link and the race against a ghost.
type challenge struct {
	threshold

	run   scores.Replay
	board ui.BoardView
}

// NewChallenge returns a screen that says whose ghost a link leads to. It closes before it calls start.
func NewChallenge(v visit.Visit, id scores.RunID, run scores.Replay, start func()) ui.Screen {
	d := newDialog(v, "Challenge", "")
	d.offer(ui.Key{Name: "enter", Does: "start"}, func() {
		v.Screens.Back()
		start()
	})
	destination := visit.Destination{Verb: command.Ghost, Argument: id.String()}
	return &challenge{
		threshold: threshold{dialog: d, destination: destination},
		run:       run,
		board:     v.NewView(run.Run.Rules),
	}
}

// Refresh words the dialog, since the name may change, and a touch screen is known only after the first frame.
func (c *challenge) Refresh() {
	c.Clock.WakeOnChange(&c.Server.Scores.Changed)
	c.heading = c.run.Player.Name().String() + " challenges you"
	c.paragraphs = []string{
		words.Rules(c.run.Run.Rules) + ". The time to beat is " + text.Time(c.run.Time) + ".",
		"You race their ghost, which makes their moves again on the same board. Your first try counts.",
		c.board.Help().Aim,
	}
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

// sealedRun stands for a replay or a ghost of today's daily until the player has had their own try.
type sealedRun struct {
	threshold

	isOpen func() bool
	open   func()
}

// NewSealedRun offers to play the daily, to someone whose replay or ghost command must wait for that.
// It gives play the words for going on afterwards. It closes and calls open once isOpen is true.
func NewSealedRun(
	v visit.Visit, c command.Command, play func(onward string), isOpen func() bool, open func(),
) ui.Screen {
	title, onward := "Replay", "watch the replay"
	if c.Verb == command.Ghost {
		title, onward = "Challenge", "race the ghost"
	}
	d := newDialog(v, title, "Play today's first",
		"This would give today's daily away. After your own try you can "+onward+".", oneTry)
	d.offer(ui.Key{Name: "enter", Does: "play today's"}, func() { play(onward) })
	destination := visit.Destination{Verb: c.Verb, Argument: c.Run.String()}
	return &sealedRun{threshold: threshold{dialog: d, destination: destination}, isOpen: isOpen, open: open}
}

func (s *sealedRun) Refresh() {
	s.Clock.WakeOnChange(&s.Server.Scores.Changed) // A try that is left is stored after this screen is back.
	if s.isOpen() {
		s.Screens.Close(s)
		s.open()
	}
}
