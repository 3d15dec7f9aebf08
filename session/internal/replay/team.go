package replay

import (
	"fmt"
	"sort"
	"strings"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/ui"
)

const (
	letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefgh"
	// An entry in the list of teammates has a chip, a name, a share and a gap.
	shareWidth, entryGap = len(" 100%"), 2
	// leastNameWidth is how far names are cut so that everyone is listed.
	leastNameWidth = 4
)

// team is those who made a shared run, as they stand at the replay's moment. It is empty for any other run.
type team struct {
	mates    []ui.Teammate
	moves    [][]games.TimedMove // of each mate
	percents []int               // of the work so far

	// The list of teammates is a grid.
	rows      int
	columns   int
	nameWidth int
}

func newTeam(recorded scores.Replay) team {
	count := len(recorded.Team)
	if count == 0 {
		return team{}
	}

	t := team{moves: make([][]games.TimedMove, count), percents: make([]int, count)}
	var taken string
	for i, member := range recorded.Team {
		letter := freeLetter(member.Name().Text, taken)
		taken += string(rune(letter))
		marker := ui.Marker{Letter: letter, Hue: i}
		t.mates = append(t.mates, ui.Teammate{Number: games.Teammate(i), Marker: marker})
	}
	for _, m := range recorded.Run.Moves {
		if by := int(m.Move.Teammate()); by < count {
			t.moves[by] = append(t.moves[by], m)
		}
	}
	return t
}

func (t *team) readNames(members scores.Team) {
	for i, member := range members {
		t.mates[i].Name = member.Name().String()
	}
}

// freeLetter prefers the name's initial. Letters are shared only when all are taken.
func freeLetter(name, taken string) byte {
	candidates := letters
	if capitals := strings.ToUpper(name); capitals != "" && strings.Contains(letters, capitals[:1]) {
		candidates = capitals[:1] + letters
	}
	free := strings.IndexFunc(candidates, func(letter rune) bool { return !strings.ContainsRune(taken, letter) })
	return candidates[max(free, 0)]
}

// windTo puts each cursor at its teammate's latest move. Someone who has not moved yet has none.
func (t *team) windTo(at time.Duration, position games.Play) {
	play, shared := position.(games.TeamPlay)
	if !shared {
		return
	}

	work := 0
	for i, moves := range t.moves {
		mate := &t.mates[i]
		made := sort.Search(len(moves), func(m int) bool { return moves[m].At > at })
		mate.HasCursor = made > 0
		if made > 0 {
			mate.Spot = play.SpotOf(moves[made-1].Move)
		}
		work += play.ShareOf(mate.Number).Work
	}
	for i, mate := range t.mates {
		t.percents[i] = (100*play.ShareOf(mate.Number).Work + work/2) / max(1, work)
	}
}

// layOut fits the list into a width and at most so many rows. It cuts names before it leaves anyone out.
func (t *team) layOut(width, mostRows int) {
	count := len(t.mates)
	if count == 0 {
		return
	}

	t.nameWidth = 0
	for _, mate := range t.mates {
		t.nameWidth = max(t.nameWidth, frame.Width(mate.Name))
	}
	fitting := func() int { return ui.Clamp((width+entryGap)/t.entryWidth(), 1, count) }
	for t.nameWidth > leastNameWidth && fitting()*mostRows < count {
		t.nameWidth--
	}
	t.columns = fitting()
	t.rows = min(mostRows, ui.DivideUp(count, t.columns))
}

func (t *team) entryWidth() int { return ui.ChipWidth + t.nameWidth + shareWidth + entryGap }

// draw lists who is who. If not all fit, the last entry counts the rest.
func (t *team) draw(area frame.Area, theme *ui.Theme) {
	left := max(0, area.Size().X+entryGap-t.columns*t.entryWidth()) / 2
	for i, mate := range t.mates {
		line := area.Line(i / t.columns)
		line.X = left + i%t.columns*t.entryWidth()
		if rest := len(t.mates) - i; i == t.rows*t.columns-1 && rest > 1 {
			line.Put(fmt.Sprintf("+%d more", rest), theme.Dim)
			return
		}

		theme.DrawChip(&line, mate.Marker)
		line.Clip(mate.Name, t.nameWidth, frame.Normal)
		line.Put(fmt.Sprintf(" %d%%", t.percents[i]), theme.Dim)
	}
}
