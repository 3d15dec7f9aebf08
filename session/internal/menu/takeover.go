package menu

import (
	"image"
	"slices"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

type takeover struct {
	player  *ui.Player
	display *ui.Display
	screens ui.Navigator

	seat            room.Held
	accept, decline func()
}

// NewTakeover returns the screen that asks a returning player whether to take over
// a seat whose connection still looks alive.
func NewTakeover(v ui.Visit, seat room.Held, accept, decline func()) ui.Screen {
	return &takeover{
		player:  v.Player,
		display: v.Display,
		screens: v.Screens,
		seat:    seat,
		accept:  accept,
		decline: decline,
	}
}

func (*takeover) Refresh() {}

func (t *takeover) Update(in ui.Input) {
	switch {
	case in.Key == "enter" || in.Key == "y":
		t.screens.Back()
		t.accept()
	case in.Key == "n":
		t.screens.Back()
		t.decline()
	case in.IsBack():
		t.screens.Back()
	}
}

func (t *takeover) Draw(window frame.Area) ui.Page {
	where := "playing " + t.seat.Category.String()
	if t.seat.Code != "" {
		where = "in room " + string(t.seat.Code)
	}
	lines := slices.Concat(
		ui.Rabbit(ui.Curious),
		[]ui.Text{{}},
		ui.Text{Words: "You are still " + where + " on another connection."}.Wrap(t.display.TextWidth()),
		[]ui.Text{{Words: "Take that seat over?", Style: ui.Bold}},
	)

	page := ui.NewPage(window, image.Point{}, len(lines))
	page.Title = "Welcome back"
	page.Corner = t.player.Name.String()
	ui.DrawCentred(page.Below, lines)
	page.Below.PlaceCursor(0, len(lines)-1)
	return page
}

func (*takeover) Keys() []ui.Key {
	return []ui.Key{{Name: "enter", Does: "take over"}, {Name: "n", Does: "no, go on"}, ui.BackKey}
}

func (*takeover) Help() ui.Help {
	return ui.Help{About: "If your network dropped, the server may not have noticed yet. " +
		"Taking over puts you back where you were."}
}
