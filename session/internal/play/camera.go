package play

import (
	"slices"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
)

var followKey = ui.Key{Name: "left/right", Does: "follow"}

// camera chooses whose board is shown: the viewer's own or, once they have no run, that of a racer whom they follow.
type camera struct {
	view     *room.View
	newBoard func() *raceview.Board

	own      *raceview.Board
	followed room.MemberID
	other    *raceview.Board // nil until the viewer follows someone else
	index    int             // of the subject
}

// aim finds the subject anew. Someone with no run of their own starts with the leader.
func (c *camera) aim() {
	c.index = c.view.Round.IndexOf(c.followed)
	if c.index < 0 || c.view.IsRacing() { // A watcher can join a team while following one of it.
		c.index = c.view.OwnIndex
	}
	if c.index < 0 {
		c.index = 0
		c.follow(c.view.Round.Racers[0].ID)
	}
}

func (c *camera) follow(id room.MemberID) {
	c.followed = id
	c.other = c.newBoard()
}

func (c *camera) showsOwnRun() bool { return c.index == c.view.OwnIndex }

func (c *camera) subject() *room.Racer {
	if c.showsOwnRun() {
		return c.view.Own() // which can be newer
	}
	return &c.view.Round.Racers[c.index]
}

func (c *camera) board() *raceview.Board {
	if c.showsOwnRun() {
		return c.own
	}
	return c.other
}

// canFollow reports whether there is another racer whose board may be seen. Either all rivals' may, or none.
func (c *camera) canFollow() bool {
	view := c.view
	racers := view.Round.Racers
	return len(racers) > 1 && !view.Round.Together() && view.Play(&racers[0]) != nil && view.Play(&racers[1]) != nil
}

// followNext goes round a small round's racers in an order that the race does not change.
// In a large round it goes through the standings, so that the next is someone on the screen.
func (c *camera) followNext(step int) {
	round := &c.view.Round
	if round.IsLarge() {
		c.follow(round.Racers[ui.Cycle(c.index, step, len(round.Racers))].ID)
		return
	}

	ids := lists.Map(round.Racers, func(racer room.Racer) room.MemberID { return racer.ID })
	slices.Sort(ids)
	c.follow(ids[ui.Cycle(slices.Index(ids, c.subject().ID), step, len(ids))])
}
