package menu

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

type seatOffer struct {
	player  *ui.Player
	display *ui.Display
	screens ui.Navigator

	offers  []room.Offer
	shown   int
	accept  func(room.Offer)
	decline func()
}

// NewSeatOffer returns the screen that asks a guest whether one of the offered seats is theirs.
func NewSeatOffer(v ui.Visit, offers []room.Offer, accept func(room.Offer), decline func()) ui.Screen {
	return &seatOffer{
		player:  v.Player,
		display: v.Display,
		screens: v.Screens,
		offers:  offers,
		accept:  accept,
		decline: decline,
	}
}

func (*seatOffer) Refresh() {}

func (o *seatOffer) Update(in ui.Input) {
	switch {
	case in.Key == "enter" || in.Key == "y":
		o.screens.Back()
		o.accept(o.offers[o.shown])
	case in.Key == "n":
		o.screens.Back()
		o.decline()
	case in.Key == "tab" || in.Key == "down" || in.Key == "right":
		o.shown = (o.shown + 1) % len(o.offers)
	case in.Key == "up" || in.Key == "left":
		o.shown = (o.shown + len(o.offers) - 1) % len(o.offers)
	case in.IsBack():
		o.screens.Back()
	}
}

func (o *seatOffer) Draw(window frame.Area) ui.Page {
	offer := o.offers[o.shown]
	width := o.display.TextWidth()
	question := "Is that you?"
	if len(o.offers) > 1 {
		question += fmt.Sprintf(" (seat %d of %d)", o.shown+1, len(o.offers))
	}
	seat := fmt.Sprintf("%s left a seat in room %s.", offer.Name, offer.Code)
	lines := slices.Concat(
		ui.Rabbit(ui.Curious),
		[]ui.Text{{}},
		ui.Text{Words: seat}.Wrap(width),
		ui.Text{Words: describeStakes(offer), Style: o.display.Theme.Accent}.Wrap(width),
		[]ui.Text{{}, {Words: question, Style: ui.Bold}},
	)

	page := ui.NewPage(window, image.Point{}, len(lines))
	page.Title = "Welcome back"
	page.Corner = o.player.Name.String()
	ui.DrawCentred(page.Below, lines)
	page.Below.PlaceCursor(0, len(lines)-1)
	return page
}

// describeStakes lists what comes with a seat.
func describeStakes(offer room.Offer) string {
	stakes := []string{fmt.Sprint("Points: ", offer.Points), fmt.Sprint("wins: ", offer.Wins)}
	if offer.Host {
		stakes = append(stakes, "hosts the room")
	}
	if offer.Racing {
		stakes = append(stakes, "still in the race")
	}
	return strings.Join(stakes, ", ")
}

func (o *seatOffer) Keys() []ui.Key {
	keys := []ui.Key{{Name: "enter", Does: "that's me"}, {Name: "n", Does: "I'm new"}}
	if len(o.offers) > 1 {
		keys = append(keys, ui.Key{Name: "tab", Does: "next seat"})
	}
	return append(keys, ui.BackKey)
}

func (*seatOffer) Help() ui.Help {
	return ui.Help{About: "A guest with your login name and address has left this seat. " +
		"If it was you, take it and go on with your points. If not, it stays for them."}
}
