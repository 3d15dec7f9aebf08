// Command picture makes the README's picture. Four players race in real sessions on
// a real lobby, which takes about 20 seconds, and one player's screen is written as an animated SVG:
//
//	go run ./cmd/picture > docs/race.svg
package main

import (
	"io"
	"os"

	"charm.land/log/v2"
)

func main() {
	if err := run(os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(out io.Writer) error {
	var race film
	if err := playRace(&race); err != nil {
		return err
	}
	_, err := io.WriteString(out, race.svg())
	return err
}
