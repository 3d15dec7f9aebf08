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

// These dialogs stand before a destination, and have its address.

const oneTry = "Everybody gets the same board, and only your first try ranks. Leaving it spends the try."

// NewDailyReady returns the step before a daily's one try. It closes before it calls start.
func NewDailyReady(v visit.Visit, game games.Name, start func()) ui.Screen {
	return newDialog(v, dialog{
		title:      "Daily " + string(game),
		heading:    "Ready for your one try?",
		paragraphs: []string{oneTry},
		action:     onEnter(v, "start", start),
		link:       visit.Destination{Verb: command.Daily, Argument: string(game)},
	})
}

// NewChallenge returns a screen that says whose ghost a link leads to. It closes before it calls start.
func NewChallenge(v visit.Visit, id scores.RunID, run scores.Replay, start func()) ui.Screen {
	board := v.NewView(run.Run.Rules)
	// The name may change, and a touch screen is known only after the first frame.
	return newChangingDialog(v, func() dialog {
		v.Clock.WakeOnChange(&v.Server.Scores.Changed)
		return dialog{
			title:   "Challenge",
			heading: run.Player.Name().String() + " challenges you",
			paragraphs: []string{
				words.Rules(run.Run.Rules) + ". The time to beat is " + text.Time(run.Time) + ".",
				"You race their ghost, which makes their moves again on the same board. Your first try counts.",
				board.Help().Aim,
			},
			action: onEnter(v, "start", start),
			link:   visit.Destination{Verb: command.Ghost, Argument: id.String()},
		}
	})
}

// NewWatchOffer returns the screen of someone who has found no seat in a room.
func NewWatchOffer(v visit.Visit, refusal *room.NoSeatError) ui.Screen {
	watch := command.Command{Verb: command.Watch, Room: refusal.Code}
	return newDialog(v, dialog{
		title:      "Room " + string(refusal.Code),
		heading:    text.Sentence(refusal.Why.Error()),
		paragraphs: []string{"You can still watch."},
		action:     onEnter(v, "watch", func() { v.Screens.Go(watch) }),
		link:       visit.Destination{Verb: command.Join, Argument: string(refusal.Code)},
	})
}

// NewSealedRun offers to play the daily, to someone whose replay or ghost command must wait for that.
// It gives play the words for going on afterwards. It gives way to the command once isOpen is true.
func NewSealedRun(v visit.Visit, c command.Command, play func(onward string), isOpen func() bool) ui.Screen {
	title, onward := "Replay", "watch the replay"
	if c.Verb == command.Ghost {
		title, onward = "Challenge", "race the ghost"
	}
	var screen ui.Screen
	screen = newChangingDialog(v, func() dialog {
		v.Clock.WakeOnChange(&v.Server.Scores.Changed) // A try that is left is stored after this screen is back.
		if isOpen() {
			v.Screens.Close(screen)
			v.Screens.Go(c)
		}
		why := "This would give today's daily away. After your own try you can " + onward + "."
		return dialog{
			title:      title,
			heading:    "Play today's first",
			paragraphs: []string{why, oneTry},
			action:     ui.Key{Name: "enter", Does: "play today's"}.Runs(func() { play(onward) }),
			link:       visit.Destination{Verb: c.Verb, Argument: c.Run.String()},
		}
	})
	return screen
}
