package session

import (
	"fmt"
	"testing"
	"time"

	"play.example/warren/internal/room"
)

// BenchmarkKeyAmong200 has 200 real programs at 120x40 press six keys a second each, without SSH.
// An operation is one key, with the frames that it causes. Use -benchtime=6000x.
func BenchmarkKeyAmong200(b *testing.B) {
	for _, roomSize := range []int{4, room.MaxRacers} {
		b.Run(fmt.Sprint("rooms of ", roomSize), func(b *testing.B) {
			w := newWorld(b, "")
			defer w.close()
			race := startRaces(b.Context(), w, room.MaxRacers, roomSize, func(d time.Duration) { <-time.After(d) })
			ticker := time.NewTicker(time.Second / (6 * room.MaxRacers))
			defer ticker.Stop()

			b.ReportAllocs()
			before := measure()
			for b.Loop() {
				race.press()
				<-ticker.C
			}
			b.ReportMetric((measure().cpu-before.cpu)*1e6/float64(b.N), "cpu-µs/op")
			b.ReportMetric(0, "ns/op")
		})
	}
}
