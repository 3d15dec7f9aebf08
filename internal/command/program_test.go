package command

import (
	"errors"
	"testing"
)

func TestAnotherProgramsCommandIsRecognised(t *testing.T) {
	programOf := map[string]string{
		`mosh-server 'new' '-c' '256' '-s' '-l' 'LANG=C.UTF-8'`:   "mosh",
		`/usr/local/bin/mosh-server new`:                          "mosh",
		`'mosh-server' new -s`:                                    "mosh",
		`LANG=C.UTF-8 mosh-server new`:                            "mosh",
		`sh -c '[ -n "$SSH_CONNECTION" ] && x' ; mosh-server new`: "mosh",
		`sh -c "true;mosh-server new"`:                            "mosh",
		`scp -t /tmp`:                                             "scp",
		`rsync --server -e.LsfxCIvu . /tmp`:                       "rsync",
		`git-upload-pack '/warren'`:                               "git",
	}
	for line, want := range programOf {
		_, err := Parse(catalog, line)
		got, recognised := errors.AsType[*ProgramError](err)
		if !recognised {
			t.Errorf("%s gave %v; want a ProgramError", line, err)
			continue
		}
		if got.Program != want {
			t.Errorf("%s was taken for %s; want %s", line, got.Program, want)
		}
	}
}

func TestAProgramsNameIsStillAGoodSeed(t *testing.T) {
	if _, err := Parse(catalog, "maze --seed mosh-server"); err != nil {
		t.Error(err)
	}
}
