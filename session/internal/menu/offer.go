package menu

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"play.example/warren/internal/frame"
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
	return &seatOffer{
		visit:    v,
		seats:    []offeredSeat{{description: description, take: accept}},
		question: "Take that seat over?",
		yes:      "take over",
		no:       no,
		help: "If your network dropped, the server may not have noticed yet. " +
			"Taking over puts you back where you were.",
		decline: decline,
	}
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
	return &seatOffer{
		visit:    v,
		seats:    seats,
		question: "Is that you?",
		yes:      "that's me",
		no:       "I'm new",
		help: "A guest with your login name and address has left this seat. " +
			"If it was you, take it and go on with your points. The room is told. If not, it stays for them.",
		decline: decline,
	}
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

func (*seatOffer) Refresh() {}

func (o *seatOffer) Update(in ui.Input) {
	screens := o.visit.Screens
	switch {
	case in.Key == "enter" || in.Key == "y":
		screens.Back()
		o.seats[o.shown].take()
	case in.Key == "n":
		screens.Back()
		o.decline()
	case in.IsBack():
		screens.Back()
	case in.Key == "tab":
		o.shown = ui.Cycle(o.shown, 1, len(o.seats))
	default:
		o.shown = ui.Cycle(o.shown, in.Step.X+in.Step.Y, len(o.seats))
	}
}

func (o *seatOffer) Draw(window frame.Area) ui.Page {
	display := o.visit.Display
	seat := o.seats[o.shown]
	question := o.question
	if len(o.seats) > 1 {
		question += fmt.Sprintf(" (seat %d of %d)", o.shown+1, len(o.seats))
	}
	lines := slices.Concat(
		ui.Rabbit(ui.Curious),
		[]ui.Text{{}},
		ui.Text{Words: seat.description}.Wrap(display.TextWidth()),
		ui.Text{Words: seat.details, Style: display.Theme.Accent}.Wrap(display.TextWidth()),
		[]ui.Text{{}, {Words: question, Style: ui.Bold}},
	)
	lines = lines[max(0, len(lines)-display.BodySize().Y):] // The question must show in the lowest window.

	page := ui.NewPage(window, image.Point{}, len(lines))
	window.NoteProse()
	page.Title = "Welcome back"
	page.Corner = o.visit.Player.Name().String()
	ui.DrawCentred(page.Below, lines)
	page.Below.PlaceCursor(0, len(lines)-1)
	return page
}

func (o *seatOffer) Keys() []ui.Key {
	keys := []ui.Key{{Name: "enter", Does: o.yes}, {Name: "n", Does: o.no}}
	if len(o.seats) > 1 {
		keys = append(keys, ui.Key{Name: "tab", Does: "next seat"})
	}
	return append(keys, ui.BackKey)
}

func (o *seatOffer) Help() ui.Help { return ui.Help{About: o.help} }
