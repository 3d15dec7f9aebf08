package room

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/filing"
)

// Season returns the present season of a kept room, whether or not anybody is in it.
func (rs *Records) Season(from limits.Origin, code Code) (report.Season, error) {
	rs.index.awaitResults(code)
	kept, ok := rs.archive.Leases.Find(string(code))

	// Past the limit a right code is refused too, since a different answer would show that it is right.
	if !kept.Options.Public && !rs.guesses.allows(from) {
		return report.Season{}, ErrGuessing
	}
	if !ok {
		rs.guesses.countMiss(from, code)
		return report.Season{}, errNoSeason(code)
	}
	removed := lists.Map(kept.Removed, rs.archive.Players.WithID)
	isRemoved := func(p *players.Player) bool {
		return !kept.IsOwnedBy(p) && slices.ContainsFunc(removed, p.SamePerson)
	}
	return filing.SeasonWithout(rs.archive.Reports.Season(kept.Room, kept.SeasonFrom), isRemoved), nil
}

func errNoSeason(code Code) error {
	return fmt.Errorf("no season for room %q: only a kept room has one. "+
		"Check its name, or keep it with: race --room %s --keep", code, code)
}

// errNoEvent is given the numbers of the events that can be found.
func errNoEvent(code Code, event int, kept []int) error {
	switch len(kept) {
	case 0:
		return fmt.Errorf("room %s has no event %d: it has had none yet", code, event)
	case 1:
		return fmt.Errorf("room %s has no event %d: it has only event %d", code, event, kept[0])
	default:
		return fmt.Errorf("room %s has no event %d: it has events %s", code, event, spellRanges(kept))
	}
}

// spellRanges writes rising numbers as in "1 to 3, 5".
func spellRanges(numbers []int) string {
	var ranges []string
	for len(numbers) > 0 {
		length := 1
		for length < len(numbers) && numbers[length] == numbers[0]+length {
			length++
		}
		spelt := strconv.Itoa(numbers[0])
		if length > 1 {
			spelt += fmt.Sprint(" to ", numbers[length-1])
		}
		ranges = append(ranges, spelt)
		numbers = numbers[length:]
	}
	return strings.Join(ranges, ", ")
}
