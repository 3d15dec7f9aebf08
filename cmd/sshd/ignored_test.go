package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"strings"
	"testing"

	"github.com/moby/patternmatcher"
	"github.com/moby/patternmatcher/ignorefile"
)

// privateFiles are what following the manual can leave in a clone.
var privateFiles = []string{
	"backup.db", "host_ed25519", "host_ecdsa", "host_rsa", "daily_secret", ".env", "admins", "friends", "config/admins",
	"data/warren.db", "data/host_ed25519", "warren.db.format-2", "cmd/sshd/data/daily_secret", "docs/backup.db",
	"backups/warren-000001-20260102-030405-6-runs.db", "backups/.draft123", "data/backups/.draft123",
}

func TestGitAddsNoBackupOrSecret(t *testing.T) {
	if err := exec.Command("git", "rev-parse").Run(); err != nil {
		t.Skip("this is not a clone:", err)
	}
	for _, file := range privateFiles {
		if err := exec.Command("git", "-C", "../..", "check-ignore", "--quiet", file).Run(); err != nil {
			t.Errorf("git would add %s", file)
		}
	}
}

func TestDockerIsSentTheSourceAndNoBackupOrSecret(t *testing.T) {
	root := os.DirFS("../..")
	rules, err := root.Open(".dockerignore")
	if err != nil {
		t.Fatal(err)
	}
	defer rules.Close()
	patterns, err := ignorefile.ReadAll(rules)
	if err != nil {
		t.Fatal(err)
	}
	isSent := func(file string) bool {
		ignored, err := patternmatcher.MatchesOrParentMatches(file, patterns)
		return err == nil && !ignored
	}

	for _, file := range privateFiles {
		if isSent(file) {
			t.Errorf("docker would be sent %s", file)
		}
	}
	for _, file := range filesOfTheBuild(t, root) {
		if !isSent(file) {
			t.Errorf("docker would not be sent %s", file)
		}
	}
}

// filesOfTheBuild lists the Go files and the embedded files of this program's own packages.
func filesOfTheBuild(t *testing.T, root fs.FS) []string {
	const format = `{{if .Module}}{{if .Module.Main}}{{$dir := .ImportPath}}
		{{range .GoFiles}}{{$dir}}/{{.}} {{end}}{{range .EmbedFiles}}{{$dir}}/{{.}} {{end}}{{end}}{{end}}`
	listed, err := exec.Command("go", "list", "-deps", "-f", format).Output()
	if err != nil {
		t.Fatal(err)
	}

	files := []string{"go.mod", "go.sum"}
	for file := range strings.FieldsSeq(strings.ReplaceAll(string(listed), "play.example/warren/", "")) {
		if _, err := fs.Stat(root, path.Clean(file)); err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	return files
}
