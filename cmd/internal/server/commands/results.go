package commands

import (
	"bytes"

	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/command"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room"
)

// FindDocument returns what a results or a season command asks for.
func FindDocument(lobby *room.Lobby, from limits.Origin, cmd command.Command) (report.Document, error) {
	if cmd.Verb == command.Season {
		return lobby.Records.Season(from, cmd.Room)
	}
	return lobby.Records.Report(from, cmd.Room, cmd.Event)
}

// printDocument prints in the form that the command asks for. Finding the document is charged as work too.
func (r *Runner) printDocument(v *visit.Visit, cmd command.Command) error {
	return v.PrintWork(func(out *bytes.Buffer) error {
		document, err := FindDocument(r.Lobby, v.Origin, cmd)
		switch {
		case err != nil:
			return err
		case cmd.JSON:
			return document.WriteJSON(out)
		case cmd.CSV:
			return document.WriteCSV(out)
		case cmd.Markdown:
			return document.WriteMarkdown(out)
		default:
			return document.WriteTable(out)
		}
	})
}
