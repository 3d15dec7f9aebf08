package words

import (
	"fmt"

	"play.example/warren/games"
)

// Figure returns the number of a figure in a review, without its name.
func Figure(f games.Figure) string {
	switch {
	case f.Unit == games.Percent:
		return fmt.Sprintf("%.0f%%", f.Value)
	case f.Unit == games.PerSecond:
		return fmt.Sprintf("%.2f", f.Value)
	case f.OutOf > 0:
		return fmt.Sprintf("%.0f/%d", f.Value, f.OutOf)
	}
	return fmt.Sprintf("%.0f", f.Value)
}
