package words

import (
	"fmt"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/text"
)

// Challenge dares a friend to beat a run, as in "ana challenges you: Maze, medium, 12.30s".
func Challenge(from players.Name, rules games.Rules, took time.Duration) string {
	return fmt.Sprintf("%s challenges you: %s, %s", from, Rules(rules), text.Time(took))
}
