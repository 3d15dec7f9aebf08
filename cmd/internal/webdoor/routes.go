package webdoor

import (
	"embed"
	"io/fs"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzhttp"

	"play.example/warren/games"
	"play.example/warren/internal/command"
)

// pageVerbs are the commands that a link can lead to. Its path is the verb and then the argument.
var pageVerbs = []command.Verb{
	command.Join, command.Watch, command.Stage, command.Replay, command.Ghost, command.Daily,
	command.Leaderboard, command.Profile, command.Settings, command.Friends, command.You, command.News,
}

// contentPolicy lets the page load and reach only its own origin.
// It forbids inline scripts, and making markup from strings.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'; " +
	"form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; connect-src 'self'"

// policyHost matches the hosts that a policy can name. That leaves out IPv6 addresses.
var policyHost = regexp.MustCompile(`^[A-Za-z0-9.-]+(:[0-9]+)?$`)

// policyFor names the socket's origin too, since in older Safaris 'self' does not cover it.
func policyFor(site *url.URL) string {
	if !policyHost.MatchString(site.Host) {
		return contentPolicy
	}
	return contentPolicy + " ws://" + site.Host + " wss://" + site.Host
}

func (d *Door) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", d.servePage)
	for _, verb := range pageVerbs {
		mux.HandleFunc("GET /"+string(verb), d.servePage)
		mux.HandleFunc("GET /"+string(verb)+"/{argument...}", d.servePage)
	}
	mux.Handle("GET /page/{file}", gzhttp.GzipHandler(http.HandlerFunc(serveFile)))
	mux.HandleFunc("GET /"+string(command.Results)+"/{path...}", d.serveDocument(command.Results))
	mux.HandleFunc("GET /"+string(command.Season)+"/{path...}", d.serveDocument(command.Season))
	mux.HandleFunc("GET /socket", d.serveSocket)
	mux.HandleFunc("GET /", d.serveNothing)

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policyFor(d.siteOf(r)))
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
	_ = templates.ExecuteTemplate(w, "index.html", d.previewOf(r)) // It fails only if the browser has gone.
}

func (d *Door) serveNothing(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	words := "That link leads to nothing here. Check that all of it was copied."
	d.apologise(w, apology{status: http.StatusNotFound, title: "No such page", words: words})
}

// commandAt returns the command line that a page's path and query stand for. Any other path leads to the menu.
func commandAt(catalog games.Catalog, link string) string {
	escapedPath, rawQuery, _ := strings.Cut(link, "?")
	path, err := url.PathUnescape(escapedPath)
	if err != nil {
		return ""
	}
	line, argument, _ := strings.Cut(strings.Trim(path, "/"), "/")
	if !slices.Contains(pageVerbs, command.Verb(line)) {
		return ""
	}
	if command.Verb(line) == command.Leaderboard {
		query, _ := url.ParseQuery(rawQuery) // It keeps the pairs that make sense.
		line += command.LeaderboardFlags(catalog, query)
	}
	if argument == "" {
		return line
	}

	// The "--" keeps a path from carrying a flag. A plain word is no flag, and goes
	// without it, because the game in /daily/GAME is a subcommand and cannot follow "--".
	if plainWord.MatchString(argument) {
		return line + " " + argument
	}
	return line + " -- '" + strings.ReplaceAll(argument, "'", "") + "'"
}

var plainWord = regexp.MustCompile(`^[A-Za-z]+$`)

//go:embed page/*.css page/*.js page/*.svg
var pageFiles embed.FS

func serveFile(w http.ResponseWriter, r *http.Request) {
	http.ServeFileFS(w, r, pageFiles, r.URL.Path)
}

// announceScripts lets a browser ask for all the scripts at once. It would
// otherwise spend a round trip on each level of imports.
func announceScripts(header http.Header) {
	scripts, _ := fs.Glob(pageFiles, "page/*.js") // It fails only on a bad pattern.
	for _, script := range scripts {
		header.Add("Link", "</"+script+">; rel=modulepreload")
	}
}
