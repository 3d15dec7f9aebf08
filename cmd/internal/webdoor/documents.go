package webdoor

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io"
	"mime"
	"net/http"
	"strconv"
	"strings"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/internal/command"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
)

//go:embed templates page/index.html
var templateFiles embed.FS

var templates = template.Must(template.ParseFS(templateFiles, "templates/*.html", "page/index.html"))

const csvSuffix = ".csv"

// serveDocument answers with what a verb would print for the rest of the path.
func (d *Door) serveDocument(verb command.Verb) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Cache-Control", "private, no-store")
		header.Set("X-Robots-Tag", "noindex, nofollow")
		header.Set("Content-Type", "text/html; charset=utf-8")

		cmd, ok := documentAt(verb, r.PathValue("path"))
		if !ok {
			d.apologise(w, noSuchAddress)
			return
		}

		var fileName string
		write := func(out io.Writer, reading server.Reading) error {
			if cmd.CSV {
				fileName = fileNameOf(cmd, reading.Event)
				return reading.Document.WriteCSV(out)
			}
			return templates.ExecuteTemplate(out, "document.html", d.layOut(cmd, reading))
		}

		ctx, cancel := context.WithTimeout(r.Context(), d.timeouts.request/2) // The rest is for sending it.
		defer cancel()
		body, err := d.core.Library.Read(ctx, d.readerOf(r), cmd, write)
		if err != nil {
			d.apologise(w, apologyFor(cmd, err))
			return
		}

		if cmd.CSV {
			header.Set("Content-Type", "text/csv; charset=utf-8")
			disposition := mime.FormatMediaType("attachment", map[string]string{"filename": fileName})
			header.Set("Content-Disposition", disposition)
		}
		_, _ = w.Write(body) // It fails only if the browser has gone.
	}
}

func (d *Door) readerOf(r *http.Request) server.Reader {
	return server.Reader{Addr: d.addressOf(r), Credential: identify(r, tokenIn(r))}
}

// documentAt reads a path such as "friday" or "friday/2.csv".
func documentAt(verb command.Verb, path string) (cmd command.Command, ok bool) {
	path, isCSV := strings.CutSuffix(strings.TrimSuffix(path, "/"), csvSuffix)
	name, number, hasNumber := strings.Cut(path, "/")
	code, err := room.ParseCode(name)
	if err != nil {
		return cmd, false
	}

	cmd = command.Command{Verb: verb, Room: code, CSV: isCSV}
	if !hasNumber {
		return cmd, true
	}
	cmd.Event, err = strconv.Atoi(number)
	return cmd, err == nil && cmd.Event > 0 && verb == command.Results
}

func fileNameOf(cmd command.Command, event int) string {
	name := fmt.Sprint(cmd.Room, "-", cmd.Verb)
	if event > 0 {
		name += fmt.Sprint("-", event)
	}
	return name + csvSuffix
}

// document is what templates/document.html shows.
type document struct {
	report.Sheet
	Preview preview
	CSV     string // its path
	Others  []tabLink
}

// tabLink leads to one of a room's documents.
type tabLink struct {
	Label     string
	Path      string
	IsCurrent bool
}

func (d *Door) layOut(cmd command.Command, reading server.Reading) document {
	sheet := reading.Document.Sheet()
	code := room.Code(sheet.Room)
	doc := document{
		Sheet:   sheet,
		Preview: preview{Site: d.siteName(), Title: sheet.Title(), Description: sheet.Brief()},
		CSV:     command.DocumentPath(cmd.Verb, code, reading.Event) + csvSuffix,
	}

	if reading.HasSeason {
		path := command.DocumentPath(command.Season, code, 0)
		doc.Others = append(doc.Others, tabLink{Label: "Season", Path: path, IsCurrent: cmd.Verb == command.Season})
	}
	for _, event := range reading.Events {
		doc.Others = append(doc.Others, tabLink{
			Label:     fmt.Sprint("Event ", event),
			Path:      command.DocumentPath(command.Results, code, event),
			IsCurrent: event == reading.Event,
		})
	}
	return doc
}

// apology is a page that says why there is no document.
type apology struct {
	status int
	title  string
	words  string
}

var noSuchAddress = apology{
	status: http.StatusNotFound,
	title:  "That link is not whole",
	words:  "A link to results ends in a room's code, as in /results/friday. Ask for the link again.",
}

func apologyFor(cmd command.Command, err error) apology {
	refusal, isRefusal := errors.AsType[*admission.Refusal](err)
	words := strings.TrimSuffix(text.Sentence(err.Error()), ".") + "."
	switch {
	case refusal == admission.ErrNotAllowed:
		words = "This server is for its host's friends. " +
			"Go to the games and enter a link code, and then open this link again in the same browser."
		return apology{status: http.StatusForbidden, title: refusal.Title, words: words}
	case isRefusal:
		return apology{status: http.StatusForbidden, title: refusal.Title, words: words}
	case errors.Is(err, room.ErrGuessing), errors.Is(err, limits.ErrCPU):
		return apology{status: http.StatusTooManyRequests, title: "One moment", words: words}
	case cmd.Verb == command.Season:
		words = fmt.Sprintf("Room %s has no season. Only a room that its host keeps has one.", cmd.Room)
		return apology{status: http.StatusNotFound, title: "No season here", words: words}
	}
	return apology{status: http.StatusNotFound, title: "No results here", words: words}
}

func (d *Door) apologise(w http.ResponseWriter, a apology) {
	w.WriteHeader(a.status)
	page := preview{Site: d.siteName(), Title: a.title, Description: a.words}
	_ = templates.ExecuteTemplate(w, "apology.html", page) // It fails only if the browser has gone.
}
