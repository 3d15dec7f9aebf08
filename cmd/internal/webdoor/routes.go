package webdoor

import (
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzhttp"

	"play.example/warren/internal/command"
)

// pageVerbs are the commands that a link can lead to. Its path is the verb and then the argument.
var pageVerbs = []command.Verb{
	command.Join, command.Watch, command.Stage, command.Replay, command.Daily, command.Leaderboard,
}

// contentPolicy lets the page load and reach only its own origin.
// It forbids inline scripts, and making markup from strings.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

func (d *Door) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", d.servePage)
	mux.HandleFunc("GET /"+string(command.Leaderboard), d.servePage)
	for _, verb := range pageVerbs {
		mux.HandleFunc("GET /"+string(verb)+"/{argument...}", d.servePage)
	}
	mux.Handle("GET /page/{file}", gzhttp.GzipHandler(http.HandlerFunc(serveFile)))
	mux.HandleFunc("GET /"+string(command.Results)+"/{path...}", d.serveDocument(command.Results))
	mux.HandleFunc("GET /"+string(command.Season)+"/{path...}", d.serveDocument(command.Season))
	mux.HandleFunc("GET /socket", d.serveSocket)

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer") // a path may hold a private room's code
		header.Set("Cache-Control", "private, no-cache")
		mux.ServeHTTP(w, r)
	})
}

func (d *Door) servePage(w http.ResponseWriter, r *http.Request) {
	d.keepToken(w, r)
	announceScripts(w.Header())
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_ = templates.ExecuteTemplate(w, "index.html", d.previewOf(r.URL.Path)) // It fails only if the browser has gone.
}

// commandAt returns the command line that a page's path stands for. Any other path leads to the menu.
func commandAt(escapedPath string) string {
	path, err := url.PathUnescape(escapedPath)
	if err != nil {
		return ""
	}
	first, argument, _ := strings.Cut(strings.Trim(path, "/"), "/")
	if !slices.Contains(pageVerbs, command.Verb(first)) {
		return ""
	}
	if argument == "" {
		return first
	}

	// The "--" keeps a link from carrying a flag. A plain word is no flag, and goes
	// without it, because the game in /daily/GAME is a subcommand and cannot follow "--".
	if plainWord.MatchString(argument) {
		return first + " " + argument
	}
	return first + " -- '" + strings.ReplaceAll(argument, "'", "") + "'"
}

var plainWord = regexp.MustCompile(`^[A-Za-z]+$`)
