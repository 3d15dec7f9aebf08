package command

import (
	"errors"
	"testing"

	"play.example/warren/games"
	"play.example/warren/games/maze"
)

func TestAnotherProgramsCommandIsRecognised(t *testing.T) {
	for line, want := range map[string]string{
		`mosh-server 'new' '-c' '256' '-s' '-l' 'LANG=C.UTF-8'`:   "mosh",
		`/usr/local/bin/mosh-server new`:                          "mosh",
		`'mosh-server' new -s`:                                    "mosh",
		`LANG=C.UTF-8 mosh-server new`:                            "mosh",
		`sh -c '[ -n "$SSH_CONNECTION" ] && x' ; mosh-server new`: "mosh",
		`sh -c "true;mosh-server new"`:                            "mosh",
		`scp -t /tmp`:                                             "scp",
		`rsync --server -e.LsfxCIvu . /tmp`:                       "rsync",
		`git-upload-pack '/warren'`:                               "git",
	} {
		_, err := Parse(games.Catalog{maze.Game{}}, line)
		if got, ok := errors.AsType[*ProgramError](err); !ok || got.Program != want {
			t.Errorf("%s: got %v; want %s", line, err, want)
		}
	}
}

func TestAProgramsNameIsStillAGoodSeed(t *testing.T) {
	if _, err := Parse(games.Catalog{maze.Game{}}, "maze --seed mosh-server"); err != nil {
		t.Error(err)
	}
}
