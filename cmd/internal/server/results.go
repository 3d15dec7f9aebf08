package server

import (
	"bytes"
	"cmp"
	"io"

	"play.example/warren/internal/command"
)

func (s *Server) printResults(v *visit, cmd command.Command) error {
	// The text is made before it is sent, because charged work must not wait for the client.
	var printed bytes.Buffer
	var writeErr error
	err := v.work(func() { writeErr = s.writeResults(&printed, v, cmd) })
	if err := cmp.Or(err, writeErr); err != nil {
		return err
	}

	_, err = printed.WriteTo(v.out)
	return err
}

func (s *Server) writeResults(w io.Writer, v *visit, cmd command.Command) error {
	results, err := s.lobby.Report(v.client.origin, cmd.Room)
	if err != nil {
		return err
	}

	switch {
	case cmd.JSON:
		return results.WriteJSON(w)
	case cmd.CSV:
		return results.WriteCSV(w)
	case cmd.Markdown:
		return results.WriteMarkdown(w)
	default:
		return results.WriteTable(w)
	}
}
