package minesview

import (
	"image"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// setting is all that the drawing of a still field depends on, besides its faces and its cursor.
type setting struct {
	scale   scale
	theme   *ui.Theme
	window  image.Point
	state   games.State
	subject ui.Marker
	pressed image.Rectangle

	reveal, frozen bool
	// isStill is false while a wave, advice or a team is drawn over the field.
	isStill bool
}

// picture notes where the drawing of a field changes.
type picture struct {
	damage  frame.Damage
	setting setting
	play    *mines.Play
	cursor  image.Point
}

// noteChanges ends a refresh.
func (v *view) noteChanges(s ui.Scene) {
	_, frozen := v.play.Thaw()
	now := setting{
		scale:   v.scale,
		theme:   v.display.Theme,
		window:  v.display.Window,
		state:   v.play.Status().State,
		subject: s.Subject,
		reveal:  s.Reveal,
		frozen:  frozen,
		isStill: v.wave.kind == noWave && !v.advised && !v.team.exists(),
	}
	if s.Live {
		now.pressed = v.pressedPlaces()
	}
	v.picture.change(now, v.play, v.cursor)
}

func (p *picture) change(to setting, play *mines.Play, cursor image.Point) {
	if to != p.setting || !to.isStill || to.state != games.Playing || to.reveal {
		p.damage.AddAll()
	} else {
		p.addParts(play, cursor)
	}
	p.setting, p.play, p.cursor = to, play, cursor
}

func (p *picture) addParts(play *mines.Play, cursor image.Point) {
	// A cursor is drawn on the edges around its tile.
	extent := func(place image.Point) image.Rectangle { return p.setting.scale.tile(place).Inset(-1) }
	if cursor != p.cursor {
		p.damage.Add(extent(p.cursor))
		p.damage.Add(extent(cursor))
	}
	if play == p.play {
		return
	}

	var changed image.Rectangle
	cells := cellsOf(play)
	for c := range mines.Cell(cells.X * cells.Y) {
		if play.Face(c) != p.play.Face(c) {
			changed = changed.Union(extent(pointOf(play, c)))
		}
	}
	p.damage.Add(changed)
}
