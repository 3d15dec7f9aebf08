package words

import (
	"fmt"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/rivalry"
	"play.example/warren/internal/text"
)

var happenings = map[rivalry.Kind]string{
	rivalry.Beaten:     "beat your ghost",
	rivalry.Overtaken:  "took your first place",
	rivalry.Challenged: "challenges you",
}

// Headline says what has happened, as "ben beat your ghost".
func Headline(item rivalry.Item) string {
	return item.From.Name().String() + " " + happenings[item.Kind]
}

// News is the Headline with its run, as "ben beat your ghost: 4.10s on maze/small".
func News(item rivalry.Item) string {
	return fmt.Sprintf("%s: %s on %s", Headline(item), text.Time(item.Time), item.Board)
}

// Challenge dares a friend to beat a run, as in "ana challenges you: Maze, medium, 12.30s".
func Challenge(from players.Name, rules games.Rules, took time.Duration) string {
	return fmt.Sprintf("%s challenges you: %s, %s", from, Rules(rules), text.Time(took))
}
