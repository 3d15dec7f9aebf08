package room

import (
	"testing"
	"testing/synctest"

	"play.example/warren/internal/saved"
)

func TestASeasonIsGuessedAtLikeResults(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.must(w.kept.Leases.Take("den", w.player("ana"), "here", saved.Options{}, 1))
		w.must(w.kept.Leases.Take("hall", w.player("ana"), "here", saved.Options{Public: true}, 1))
		w.spendGuesses()

		for _, code := range []Code{"den", "nowhere"} {
			_, err := w.lobby.Records.Season("here", code)
			wantError(t, err, ErrGuessing)
		}
		_, err := w.lobby.Records.Season("here", "hall")
		w.must(err)
	})
}

func TestAnEventThatIsNotKeptIsAnsweredWithThoseThatAre(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		for _, name := range []string{"ana", "ben"} {
			w.playAndClose(name, Setup{Rules: smallMaze})
			synctest.Wait()
		}
		first, err := w.lobby.Records.Report("here", "den", 1)
		w.must(err)
		wantEqual(t, "the first winner", first.Standings[0].Name().Text, "ana")

		_, err = w.lobby.Records.Report("here", "den", 3)
		wantErrorSaying(t, err, "it has events 1 to 2")
	})
	wantEqual(t, "events with gaps", spellRanges([]int{1, 2, 3, 5, 8, 9}), "1 to 3, 5, 8 to 9")
}
