package sshdoor

import (
	"strings"
	"testing"

	"play.example/warren/internal/sshtest"
)

func TestATerminalThatCannotShowUnicodeSolvesAMazeInASCII(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	for name, behaviour := range map[string]sshtest.Behaviour{
		"wide":   {Wide: true},
		"latin1": {Latin1: true},
		"silent": {Silent: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			client := sshtest.Dial(t, srv.address, name)
			client.Behaviour = behaviour
			player := client.Open("maze --size small")
			player.Solve()
			if screen := player.Screen(); strings.ContainsAny(screen, "┃┼â") {
				t.Errorf("the screen is:\n%s", screen)
			}
		})
	}
}

func TestALateAnswerRedrawsTheSameMazeInUnicode(t *testing.T) {
	t.Parallel()
	client := startServer(t).Dial("ana")
	client.Behaviour.Silent = true
	ana := client.Open("maze --seed lunch")
	route := ana.Route()
	ana.Walk(route[:5])

	ana.Press(ana.TakeAnswers())
	ana.WaitFor("┃")
	if ana.Route() != route[5:] {
		t.Error("the answer moved the player")
	}
}
