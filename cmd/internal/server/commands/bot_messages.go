package commands

import (
	"play.example/warren/games"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
)

// message is one line that a program is sent. docs/programs.md says which fields each type has.
type message struct {
	Type  messageType `json:"type"`
	Room  room.Code   `json:"room,omitempty"`
	Name  string      `json:"name,omitempty"`
	Round int         `json:"round,omitempty"`
	Game  games.Name  `json:"game,omitempty"`
	games.Sight
	Done    bool   `json:"done,omitempty"`
	Message string `json:"message,omitempty"`
	Rank    int    `json:"rank,omitempty"`
	Millis  *int64 `json:"ms,omitempty"`
	Last    bool   `json:"last,omitempty"`
}

type messageType string

func seatedMessage(view room.View) message {
	seated := message{Type: "seated", Room: view.Code}
	for _, member := range view.Members {
		if member.ID == view.Me {
			seated.Name = member.Name.String()
		}
	}
	return seated
}

func startMessage(view room.View) message {
	return message{Type: "start", Round: view.Tally.Played + 1, Game: view.Round.Rules.Game().Info().Name}
}

func errorMessage(why error) message { return message{Type: "error", Message: text.Clean(why.Error())} }

func resultMessage(view room.View) message {
	result := message{
		Type:  "result",
		Round: view.Tally.Played,
		Rank:  view.Round.RankAt(view.OwnIndex),
		Last:  view.Tally.Over,
	}
	if own := view.Own(); own.Outcome == room.Finished {
		result.Millis = new(own.Time.Milliseconds())
	}
	return result
}
