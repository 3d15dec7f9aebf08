package commands

import (
	"bytes"

	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/command"
	"play.example/warren/internal/report"
)

func (r *Runner) printResults(v *visit.Visit, cmd command.Command) error {
	return printDocument(v, cmd, func() (report.Document, error) {
		return r.Lobby.Records.Report(v.Origin, cmd.Room, cmd.Event)
	})
}

func (r *Runner) printSeason(v *visit.Visit, cmd command.Command) error {
	return printDocument(v, cmd, func() (report.Document, error) {
		return r.Lobby.Records.Season(v.Origin, cmd.Room)
	})
}

// printDocument prints in the form that the command asks for. Finding the document is charged as work too.
func printDocument(v *visit.Visit, cmd command.Command, find func() (report.Document, error)) error {
	return v.PrintWork(func(out *bytes.Buffer) error {
		document, err := find()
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
