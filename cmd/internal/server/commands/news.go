package commands

import (
	"bytes"
	"encoding/json"
	"fmt"
	"time"

	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/command"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/rivalry"
	"play.example/warren/internal/words"
)

type newsJSON struct {
	News []itemJSON `json:"news"`
}

type itemJSON struct {
	Kind   rivalry.Kind `json:"kind"`
	Name   string       `json:"name"`
	Board  string       `json:"board"`
	MS     int64        `json:"ms"`
	Replay string       `json:"replay"`
	At     time.Time    `json:"at"`
	Unread bool         `json:"unread"`
}

func newItemJSON(item rivalry.Item) itemJSON {
	return itemJSON{
		Kind:   item.Kind,
		Name:   item.From.Name().String(),
		Board:  item.Board,
		MS:     item.Time.Milliseconds(),
		Replay: item.Replay.String(),
		At:     item.At,
		Unread: item.Unread,
	}
}

// printNews marks the news as read only once it has been sent.
func (r *Runner) printNews(v *visit.Visit, cmd command.Command) error {
	var items []rivalry.Item
	err := v.PrintWork(func(out *bytes.Buffer) error {
		items = r.Archive.News.For(v.Player)
		if cmd.JSON {
			return json.NewEncoder(out).Encode(newsJSON{News: lists.Map(items, newItemJSON)})
		}

		if len(items) == 0 {
			fmt.Fprintln(out, "No news since you last looked.")
		}
		for _, item := range items {
			race := fmt.Sprintf("%s %s", command.Ghost, item.Replay)
			fmt.Fprintf(out, "%s\n  %s\n", words.News(item), v.Invite.Line(race))
		}
		return nil
	})
	if err == nil {
		r.Archive.News.MarkRead(v.Player, items...)
	}
	return err
}
