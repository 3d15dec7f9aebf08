package commands

import (
	"bytes"

	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/command"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/report"
)

// FindDocument returns what a results or a season command asks for.
func (r *Runner) FindDocument(from limits.Origin, cmd command.Command) (report.Document, error) {
	if cmd.Verb == command.Season {
		return r.Lobby.Records.Season(from, cmd.Room)
	}
	return r.Lobby.Records.Report(from, cmd.Room, cmd.Event)
}

// printDocument prints in the form that the command asks for. Finding the document is charged as work too.
func (r *Runner) printDocument(v *visit.Visit, cmd command.Command) error {
	return v.PrintWork(func(out *bytes.Buffer) error {
		document, err := r.FindDocument(v.Origin, cmd)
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
