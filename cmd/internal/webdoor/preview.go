package webdoor

import (
	"cmp"
	"context"
	"net/http"
	"strings"

	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/venue"
	"play.example/warren/internal/words"
)

// preview is what a chat shows of a link, by Open Graph.
type preview struct {
	Site        string
	Title       string
	Description string
}

func (d *Door) siteName() string { return cmp.Or(d.config.Title, venue.DefaultName) }

// previewOf describes one of the page's paths. Only a challenge is looked up,
// so it tells nobody whether a room exists.
func (d *Door) previewOf(r *http.Request) preview {
	p := preview{Site: d.siteName()}
	verb, argument, _ := strings.Cut(strings.Trim(r.URL.Path, "/"), "/")
	where := "a room"
	if code, err := room.ParseCode(argument); err == nil {
		where = "room " + string(code)
	}

	switch command.Verb(verb) {
	case command.Join:
		p.Title = "Join " + where
		p.Description = "Play mazes and minesweeper with friends, in your browser. There is nothing to install."
	case command.Watch:
		p.Title = "Watch " + where
		p.Description = "See the round live, in your browser."
	case command.Stage:
		p.Title = "The stage of " + where
		p.Description = "How to join, the race and the standings, laid out for a projector."
	case command.Daily:
		p.Title = "Today's daily"
		p.Description = "One board for everybody, and one try each. How fast are you?"
	case command.Replay:
		p.Title = "Watch a replay"
		p.Description = "A recorded run, move by move."
	case command.Ghost:
		p.Title = d.challengeTitle(r, argument)
		p.Description = "Race their ghost on the same board, in your browser. There is nothing to install."
	case command.Leaderboard:
		p.Title = "Leaderboards"
		p.Description = "The fastest times in mazes and minesweeper."
	default:
		p.Title = p.Site
		p.Description = "Mazes and minesweeper, alone or against friends, in a browser or over ssh."
	}
	return p
}

// challengeTitle says nothing of a run to someone who could not watch its replay.
func (d *Door) challengeTitle(r *http.Request, argument string) string {
	const nameless = "You are challenged"
	id, err := scores.ParseRunID(argument)
	if err != nil {
		return nameless
	}
	ctx, cancel := context.WithTimeout(r.Context(), d.timeouts.request/2) // The rest is for sending the page.
	defer cancel()
	run, err := d.core.Library.ReadReplay(ctx, d.readerOf(r), id)
	if err != nil || !run.HasGhost() {
		return nameless
	}
	return words.Challenge(run.Player.Name(), run.Run.Rules, run.Time)
}
