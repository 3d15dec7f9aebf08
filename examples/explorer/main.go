// Explorer races in Warren's mazes, with or without fog and carrots.
//
//	go run ./examples/explorer explorer@play.example -p 2222 bot friday
//
// It hopes that whatever the fog hides is open, takes one step of the shortest
// route, and plans again with what that step showed. The arguments are those
// of ssh, and docs/programs.md explains the messages.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"strings"
)

// message is one line from the server. Its type says which other fields are set.
type message struct {
	Type, Room, Name, Game, Message string
	Rows                            []string
	At                              cell
	Round, Rank                     int
	MS                              *int // nil without a finish
	Done, Last                      bool
}

type cell struct{ Row, Col int }

var steps = []struct {
	letter      string
	down, right int
}{{"R", 0, 1}, {"D", 1, 0}, {"L", 0, -1}, {"U", -1, 0}}

// nextStep searches breadth first for the nearest carrot, or for the exit once
// there are none. It returns the first step of the way there.
func nextStep(rows []string, from cell) string {
	goal := byte('E')
	if strings.Contains(strings.Join(rows, ""), "C") {
		goal = 'C'
	}

	firstStepTo := map[cell]string{from: ""}
	for queue := []cell{from}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		// Cells are at the odd rows and columns, with walls or gaps between them.
		y, x := 2*here.Row+1, 2*here.Col+1
		if rows[y][x] == goal {
			return firstStepTo[here]
		}

		for _, step := range steps {
			next := cell{here.Row + step.down, here.Col + step.right}
			_, reached := firstStepTo[next]
			if reached || !inside(rows, next) || rows[y+step.down][x+step.right] == '#' {
				continue
			}
			firstStepTo[next] = firstStepTo[here]
			if here == from {
				firstStepTo[next] = step.letter
			}
			queue = append(queue, next)
		}
	}
	panic("every maze has a way through")
}

// inside keeps the search from leaving by an outer wall that fog hides.
func inside(rows []string, c cell) bool {
	return c.Row >= 0 && c.Row < len(rows)/2 && c.Col >= 0 && c.Col < len(rows[0])/2
}

// play answers the server's messages until it hangs up.
func play(messages *json.Decoder, moves io.Writer) error {
	var rows []string
	for messages.More() {
		var m message
		if err := messages.Decode(&m); err != nil {
			return err
		}
		if m.Rows != nil { // sent only when they change
			rows = m.Rows
		}

		switch m.Type {
		case "seated":
			fmt.Printf("seated in %s as %s\n", m.Room, m.Name)
		case "start", "moved":
			if m.Type == "start" && m.Game != "maze" {
				log.Print("this round is not a maze, so I wait")
			} else if !m.Done {
				fmt.Fprintln(moves, nextStep(rows, m.At))
			}
		case "result":
			printResult(m)
			if m.Last {
				fmt.Fprintln(moves, "q")
			}
		case "error":
			log.Print("the server says: ", m.Message)
		}
	}
	return nil
}

func printResult(m message) {
	time := "no finish"
	if m.MS != nil {
		time = fmt.Sprint(*m.MS, " ms")
	}
	fmt.Printf("round %d: rank %d, %s\n", m.Round, m.Rank, time)
}

func connect(args []string) error {
	ssh := exec.Command("ssh", append([]string{"-T"}, args...)...)
	ssh.Stderr = os.Stderr
	moves, inErr := ssh.StdinPipe()
	messages, outErr := ssh.StdoutPipe()
	if err := errors.Join(inErr, outErr, ssh.Start()); err != nil {
		return err
	}

	if err := play(json.NewDecoder(messages), moves); err != nil {
		return err
	}
	return ssh.Wait()
}

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: explorer NAME@HOST -p PORT bot ROOM")
	}
	if err := connect(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}
