package command

import (
	"path"
	"slices"
	"strings"
	"unicode"
)

// ProgramError is a command line that another program sent, expecting a shell to run it.
type ProgramError struct {
	Program string // as its user knows it
}

func (e *ProgramError) Error() string {
	return "this is a game server with no shell or files, so " + e.Program + " cannot work here"
}

// program is a client, and what it runs at the far end.
type program struct {
	name   string
	remote []string
}

var programs = []program{
	{name: "mosh", remote: []string{"mosh-server"}},
	{name: "scp", remote: []string{"scp"}},
	{name: "sftp and scp", remote: []string{"sftp-server"}},
	{name: "rsync", remote: []string{"rsync"}},
	{name: "git", remote: []string{"git-upload-pack", "git-receive-pack", "git-upload-archive"}},
}

// findProgram looks through a line that is no command of ours. The program may
// have a path or quotes, and may follow variables or a piece of shell script.
func findProgram(line string) *ProgramError {
	words := strings.FieldsFunc(line, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(`'";&|()`, r)
	})
	for _, word := range words {
		for _, p := range programs {
			if slices.Contains(p.remote, path.Base(word)) {
				return &ProgramError{Program: p.name}
			}
		}
	}
	return nil
}
