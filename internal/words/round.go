package words

import (
	"fmt"

	"play.example/warren/internal/room/format"
)

// TheFinal names the last round of a knockout.
const TheFinal = "The final"

// Round names a round by its number. of is how many its cup has, or 0 if that is not fixed.
func Round(number, of int) string {
	if of == 0 {
		return fmt.Sprintf("Round %d", number)
	}
	return fmt.Sprintf("Round %d of %d", number, of)
}

// CupKind returns "knockout" or "cup".
func CupKind(plan format.Plan) string {
	if plan.Knockout {
		return "knockout"
	}
	return "cup"
}

// LaterEvent names one of a room's events. The first has no name, since there is no other to tell it from.
func LaterEvent(number int) string {
	if number < 2 {
		return ""
	}
	return fmt.Sprint("event ", number)
}
