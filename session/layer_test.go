package session

import (
	"image"
	"slices"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/term"
)

// layer returns the board of a touch screen, or nil if it shows none.
func (p *player) layer() *frame.Layer {
	p.mu.Lock()
	defer p.mu.Unlock()
	layer, _ := p.model.painter.frame().Layer()
	return layer
}

func (p *player) tapTile(index int, button tea.MouseButton) {
	width := p.layer().Size.X
	p.update(term.TapMsg{Tile: image.Pt(index%width, index/width), Button: button})
}

func dealLunch(t *testing.T, game games.Game, choices games.Choices) games.Play {
	t.Helper()
	rules, err := game.Rules(choices)
	if err != nil {
		t.Fatal(err)
	}
	board, err := rules.Deal("lunch")
	if err != nil {
		t.Fatal(err)
	}
	return board.Start(games.Solo)
}

func TestOnlyATouchScreenHasALayer(t *testing.T) {
	for _, game := range []string{"maze", "mines"} {
		inWorld(t, func(t *testing.T, w *world) {
			if w.connect("ben", game).layer() != nil || w.connectBrowser("cy", game).layer() != nil {
				t.Errorf("%s has a layer without a touch screen", game)
			}
			if w.connectPhone(game).layer() == nil {
				t.Errorf("%s has no layer on a phone", game)
			}
		})
	}
}

func TestEveryClosedTileOfALayerIsAlike(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		play := dealLunch(t, mines.Game{}, games.Choices{"level": "expert"}).(*mines.Play)
		start, _ := play.StartCell()
		opened, _ := play.Apply(games.TimedMove{Move: mines.Open(start)})
		ana := w.connectPhone("mines --level expert --seed lunch")

		ana.tapTile(int(start), tea.MouseLeft)

		closed := map[frame.Tile]bool{}
		for c, tile := range ana.layer().Tiles {
			if opened.(*mines.Play).Face(mines.Cell(c)) == mines.Closed {
				closed[tile] = true
			} else if tile.Form != frame.Flat {
				t.Errorf("cell %d has not opened", c)
			}
		}
		if len(closed) != 1 {
			t.Errorf("closed cells look like %v", closed)
		}
	})
}

func TestALayerHasNothingOfWhatFogHides(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		play := dealLunch(t, maze.Game{}, games.Choices{"fog": "on"}).(*maze.Play)
		width, _ := play.Maze().Size()
		layer := w.connectPhone("maze --fog --seed lunch").layer()

		hidden := map[frame.Tile]bool{}
		for c := range play.Maze().Exit() {
			if !play.Sees(c) {
				hidden[*layer.At(image.Pt(int(c)/width, int(c)%width))] = true // The maze stands upright.
			}
		}
		if len(hidden) != 1 {
			t.Errorf("cells in fog look like %v", hidden)
		}
		if walls := layer.Tiles[len(layer.Tiles)-1].Walls; walls != 0 {
			t.Errorf("the exit has the walls %b", walls)
		}
	})
}

func TestACountdownAndAWatcherOfSecretBoardsGetNoLayer(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ben := w.connect("ben", "race mines --room den")
		racer := w.connect("cy", "join den")
		racer.update(term.Abilities{Unicode: true, Touch: true})
		watcher := w.connectPhone("watch den")

		ben.press("enter")
		racer.sees(t, "Ears up")
		if racer.layer() != nil {
			t.Error("the countdown has a layer")
		}

		pass(4 * time.Second)
		watcher.sees(t, "Boards stay hidden")
		if racer.layer() == nil || watcher.layer() != nil {
			t.Errorf("the racer's layer is %v, and the watcher's %v", racer.layer(), watcher.layer())
		}
	})
}

func TestATapOffTheLayerOrUnderAQuestionDoesNothing(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectPhone("mines --seed lunch")
		before := ana.layer().Tiles

		ana.tapTile(-1, tea.MouseRight)
		ana.tapTile(len(before), tea.MouseRight)
		ana.press("g")
		ana.tapTile(0, tea.MouseRight)

		if !slices.Equal(ana.layer().Tiles, before) {
			t.Error("the field has changed")
		}
	})
}

func TestEitherActionChordsOnANumber(t *testing.T) {
	for _, button := range []tea.MouseButton{tea.MouseLeft, tea.MouseRight} {
		inWorld(t, func(t *testing.T, w *world) {
			play := dealLunch(t, mines.Game{}, nil).(*mines.Play)
			ana := w.connectPhone("mines --seed lunch")
			ana.tapTile(0, tea.MouseLeft) // which opens the start
			for c := range ana.layer().Tiles {
				if play.Mined(mines.Cell(c)) {
					ana.tapTile(c, tea.MouseRight)
				}
			}

			before := ana.layer().Tiles
			for c, tile := range before {
				if tile.Form == frame.Flat && ana.layer() != nil {
					ana.tapTile(c, button)
				}
			}

			if layer := ana.layer(); layer != nil && slices.Equal(layer.Tiles, before) {
				t.Errorf("%v opened nothing", button)
			}
		})
	}
}

func TestATapOrAnArrowGoesItsOwnWayInAMazeThatStandsUpright(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectPhone("maze --seed lunch")
		if size := ana.layer().Size; size != image.Pt(10, 26) {
			t.Fatalf("the maze is %v", size)
		}
		key, step := "down", image.Pt(0, 1)
		if ana.layer().Tiles[0].Walls&frame.BottomSide != 0 {
			key, step = "right", image.Pt(1, 0)
		}

		ana.press(key)
		if ana.layer().At(step).Piece.Glyph != '★' {
			t.Errorf("%s led to %v", key, ana.layer().Focus)
		}
		ana.tapTile(0, tea.MouseLeft)
		pass(time.Second)
		if at := ana.layer().Focus; at == step {
			t.Error("a tap on the start did not lead back")
		}
	})
}

func TestATeamsLayerHasTheOthersCursorsAndEachShareIsBesideItsName(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ben := w.connect("ben", "coop mines --room den")
		ana := w.connectPhone("join den")
		w.connect("cy", "join den")
		w.connect("di", "join den")
		ben.press("enter")
		pass(4 * time.Second)
		ben.press("right")
		pass(time.Second)

		if !slices.ContainsFunc(ana.layer().Tiles, func(tile frame.Tile) bool { return tile.Cursor.Glyph == 'B' }) {
			t.Error("no tile has ben's cursor")
		}
		ana.sees(t, "B ben 0%  ")
	})
}

func TestAReplayHasALayerThatTakesNoMoves(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		layer := w.connectPhone("replay " + w.solveLunch("ben").String()).layer()

		if layer == nil || layer.Steered {
			t.Errorf("the layer is %+v", layer)
		}
	})
}
