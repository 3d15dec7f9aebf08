package menu

import (
	"fmt"
	"slices"
	"strings"

	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// seatOffer is the screen that asks a returning player whether to take a seat back.
type seatOffer struct {
	visit visit.Visit

	seats []offeredSeat
	shown int

	question string
	yes, no  string // what the two answers are called in the footer
	help     string
	decline  func()
}

type offeredSeat struct {
	description string
	details     string // may be empty
	take        func()
}

// NewTakeover returns the screen that asks a player whether to take over a seat whose connection still looks alive.
// What declining does is named in the footer.
func NewTakeover(v visit.Visit, held room.Held, accept func(), no string, decline func()) ui.Screen {
	where := "playing " + held.Category.String()
	if held.Code != "" {
		where = "in room " + string(held.Code)
	}
	description := "You are still " + where + " in another window, or on another device."
	question := &seatOffer{
		visit:    v,
		seats:    []offeredSeat{{description: description, take: accept}},
		question: "Take that seat over?",
		yes:      "take over",
		no:       no,
		help: "If your network dropped, the server may not have noticed yet. " +
			"Taking over puts you back where you were.",
		decline: decline,
	}
	return v.NewScreen(question.outline)
}

// NewSeatOffer returns the screen that asks a guest whether one of the offered seats is theirs.
func NewSeatOffer(v visit.Visit, offers []room.Offer, accept func(room.Offer), decline func()) ui.Screen {
	var seats []offeredSeat
	for _, offer := range offers {
		seat := offeredSeat{
			description: fmt.Sprintf("%s left a seat in room %s.", offer.Name, offer.Code),
			details:     describeOffer(offer),
			take:        func() { accept(offer) },
		}
		if offer.Code == "" {
			seat.description = fmt.Sprintf("%s left a game of %s unfinished.", offer.Name, offer.Category)
			seat.details = ""
		}
		seats = append(seats, seat)
	}
	question := &seatOffer{
		visit:    v,
		seats:    seats,
		question: "Is that you?",
		yes:      "that's me",
		no:       "I'm new",
		help: "A guest with your login name and address has left this seat. " +
			"If it was you, take it and go on with your points. The room is told. If not, it stays for them.",
		decline: decline,
	}
	return v.NewScreen(question.outline)
}

// describeOffer lists what comes with a seat.
func describeOffer(offer room.Offer) string {
	parts := []string{fmt.Sprint("Points: ", offer.Points), fmt.Sprint("wins: ", offer.Wins)}
	if offer.Host {
		parts = append(parts, "hosts the room")
	}
	if offer.Racing {
		parts = append(parts, "still in the race")
	}
	return strings.Join(parts, ", ")
}

func (o *seatOffer) outline() visit.Outline {
	display := o.visit.Display
	seat := o.seats[o.shown]
	question := o.question
	if len(o.seats) > 1 {
		question += fmt.Sprintf(" (seat %d of %d)", o.shown+1, len(o.seats))
	}
	turn := func(by int) { o.shown = ui.Cycle(o.shown, by, len(o.seats)) }

	return visit.Outline{
		Title: "Welcome back",
		About: o.help,
		Move:  func(in ui.Input) { turn(in.Step.X + in.Step.Y) },
		Keys: ui.Bindings{
			onEnter(o.visit, o.yes, seat.take),
			ui.Key{Name: "y"}.Runs(afterClosing(o.visit, seat.take)),
			ui.Key{Name: "n", Does: o.no}.Runs(afterClosing(o.visit, o.decline)),
			ui.Key{Name: "tab", Does: "next seat"}.Runs(func() { turn(1) }).If(len(o.seats) > 1),
		},
		LastKeys: []ui.Key{ui.BackKey},
		Draw: underRabbit(display, slices.Concat(
			ui.Text{Words: seat.description}.Wrap(display.TextWidth()),
			ui.Text{Words: seat.details, Style: display.Theme.Accent}.Wrap(display.TextWidth()),
			[]ui.Text{{}, {Words: question, Style: ui.Bold}},
		)),
	}
}
