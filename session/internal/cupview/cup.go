// Package cupview draws how a room's rounds add up, as a table and as a podium,
// in an area of any size and for any viewer or none.
package cupview

import (
	"slices"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// Cup is a tally as one viewer sees it.
type Cup struct {
	Tally  *room.Tally
	Theme  *ui.Theme
	Viewer room.MemberID // zero for none
	// Focus is the index of the standing that a long table is scrolled to. At zero
	// the table shows the top and the viewer.
	Focus int
}

// OwnRow returns the viewer's index among the standings, or -1.
func (c Cup) OwnRow() int {
	return slices.IndexFunc(c.Tally.Standings, func(s room.Standing) bool { return s.Racer.ID == c.Viewer })
}

// DrawPodium stands the first three ranks on their steps. It needs four rows.
func (c Cup) DrawPodium(area frame.Area) {
	var podium ui.Podium
	for _, s := range c.Tally.Standings {
		if s.Rank > len(podium) {
			break
		}
		if s.Points == 0 && s.OutIn == 0 { // nothing was earned
			continue
		}
		chip := c.Theme.Chip(ui.MarkerOf(&s.Racer, c.Viewer))
		step := &podium[s.Rank-1]
		step.Holders = append(step.Holders, ui.Medallist{Name: words.Member(s.Racer), Chip: chip})
		step.Figure = ui.Count(s.Points, "point")
		if c.Tally.Plan.Knockout {
			step.Figure = c.fateOf(&s).Words
		}
	}
	c.Theme.DrawPodium(area, podium)
}
