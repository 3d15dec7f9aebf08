package format

import "testing"

var everyone = []string{"ana", "ben", "cy"}

// play runs a round in which the winners tie for first place.
func play(s *Series[string], winners ...string) {
	var placings []Placing[string]
	for _, winner := range winners {
		placings = append(placings, Placing[string]{Racer: winner, Finished: true})
	}
	s.BeginRound(everyone)
	s.EndRound(placings, everyone)
}

// wantChampion takes "" for a series that goes on.
func wantChampion(t *testing.T, s *Series[string], want string) {
	t.Helper()
	if got, _ := s.Champion(); got != want {
		t.Errorf("the champion is %q; want %q", got, want)
	}
}

func wantWins(t *testing.T, s *Series[string], racer string, want int) {
	t.Helper()
	if got := s.Wins(racer); got != want {
		t.Errorf("%s has %d wins; want %d", racer, got, want)
	}
}

func TestTheFirstToTheTargetIsChampion(t *testing.T) {
	s := NewSeries[string](2)
	play(&s, "ana")
	play(&s, "ben")
	wantChampion(t, &s, "")

	play(&s, "ben")
	wantChampion(t, &s, "ben")
}

func TestAChampionMustLeadEveryone(t *testing.T) {
	s := NewSeries[string](1)
	play(&s, "ana", "ben")
	play(&s, "cy")
	wantChampion(t, &s, "")

	play(&s, "cy")
	wantChampion(t, &s, "cy")
}

func TestOnlyAFinishInFirstPlaceIsAWin(t *testing.T) {
	s := NewSeries[string](1)
	s.EndRound([]Placing[string]{{Racer: "ana", Place: 0, Finished: false}}, everyone)
	s.EndRound([]Placing[string]{{Racer: "ana", Place: 1, Finished: true}}, everyone)
	wantWins(t, &s, "ana", 0)
}

func TestASeriesWithNoTargetCountsWinsAndNeverEnds(t *testing.T) {
	var s Series[string]
	for range 3 {
		play(&s, "ana")
	}
	wantWins(t, &s, "ana", 3)
	wantWins(t, &s, "ben", 0)
	wantChampion(t, &s, "")
}

func TestTheRoundAfterAChampionBeginsANewSeries(t *testing.T) {
	s := NewSeries[string](1)
	play(&s, "ana")
	s.BeginRound(everyone)

	wantWins(t, &s, "ana", 0)
	wantChampion(t, &s, "")
}

func TestARacerWhoHasLeftIsForgottenAtTheNextRound(t *testing.T) {
	s := NewSeries[string](3)
	play(&s, "ana")
	s.BeginRound([]string{"ben"})
	wantWins(t, &s, "ana", 0)
}
