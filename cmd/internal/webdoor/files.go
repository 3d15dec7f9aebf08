package webdoor

import (
	"embed"
	"io/fs"
	"net/http"
)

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
