package play

import (
	"slices"
	"strconv"
	"strings"

	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

// mark is how a racer stands, in at most eight columns.
func mark(racer *room.Racer) string {
	switch racer.Outcome {
	case room.Finished:
		return text.Time(racer.Time)
	case room.Lost:
		return "lost"
	case room.GaveUp:
		return "gave up"
	case room.Left:
		return "left"
	case room.OnCourse, room.TimedOut:
	}
	if racer.Away {
		return "away"
	}
	return strconv.Itoa(racer.Status.Progress) + "%"
}

func (r *Room) ownPlace() int {
	return slices.IndexFunc(r.view.Round.Racers, func(o room.Racer) bool { return o.ID == r.view.Me })
}

// label is a racer's letter and name in exactly width columns. The viewer is
// "you", which leaves the only '@' of a running round on the board.
func (r *Room) label(racer *room.Racer, width int) string {
	if racer.ID == r.view.Me {
		return r.Theme.Selected.Paint("you") + ui.Space(width-3)
	}
	return r.Theme.Chip(racer.Letter, racer.Hue) + " " + ui.FitName(racer.Name, width-2)
}

// standingsChrome is what a line of the standings needs besides its label.
const standingsChrome = 20

// botLabelWidth is what the longest label of a bot or a ghost needs to be whole.
func (r *Room) botLabelWidth() int {
	width := 0
	for i := range r.view.Round.Racers {
		if racer := &r.view.Round.Racers[i]; racer.Bot {
			width = max(width, 2+ui.Width(racer.Name))
		}
	}
	return width
}

// standings gives each racer a line with a bar, as far as height allows.
func (r *Room) standings(width, height int) []string {
	racers := r.view.Round.Racers
	lines := make([]string, len(racers))
	name := min(max(19, r.botLabelWidth()), width-standingsChrome)
	track := width - name - 15
	for i := range racers {
		racer := &racers[i]
		done := racer.Status.Progress * track / 100
		lines[i] = ui.Right(strconv.Itoa(i+1), 4) + " " + r.label(racer, name) + " " +
			r.Theme.Meter(done, track) + ui.Right(mark(racer), 9)
	}
	return ui.Around(lines, r.ownPlace(), height)
}

// sidePanel holds the standings still for a few frames, since they cost as much
// as the board and nobody reads them that fast.
func (r *Room) sidePanel(width int) []string {
	if r.view.Phase == room.Racing && r.Now.Before(r.sideUntil) && ui.Width(r.side[0]) == width {
		r.Box.Post(r.Lobby.Gap())
	} else {
		r.side, r.sideUntil = r.standings(width, room.MaxRacers), r.Now.Add(3*r.Lobby.Gap())
	}
	return r.side
}

// standingsLine has as many leaders as fit, and always the viewer.
func (r *Room) standingsLine() []string {
	racers, own := r.view.Round.Racers, r.ownPlace()
	longest := 13
	if len(racers) == 2 && own >= 0 { // a lone rival has all the room that is left
		rest := len("1 you ") + len(mark(&racers[0])) + len("   2 A  ") + len(mark(&racers[1]))
		longest = max(longest, r.TextWidth()-rest)
	}
	entry := func(i int) string {
		racer, width := &racers[i], 3
		if i != own {
			width = 2 + min(ui.Width(racer.Name), longest)
		}
		return strconv.Itoa(i+1) + " " + r.label(racer, width) + " " + mark(racer)
	}
	const gap = "   "
	mine, room := "", r.TextWidth()+len(gap)
	if own >= 0 {
		mine = entry(own)
		room -= ui.Width(mine) + len(gap)
	}
	shown := make([]string, 0, 8)
	for i := range racers {
		if i == own {
			shown = append(shown, mine)
		} else if room > 0 {
			next := entry(i)
			if room -= ui.Width(next) + len(gap); room >= 0 {
				shown = append(shown, next)
			}
		}
	}
	return []string{strings.Join(shown, gap)}
}
