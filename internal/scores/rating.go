package scores

import (
	"math"
	"slices"
)

// Ratings follow Weng and Lin's Bayesian approximation of the Plackett-Luce
// model, the method behind OpenSkill, with its usual constants times 60.
const (
	newRating = 1500.0
	newDoubt  = newRating / 3
	luck      = newDoubt / 2    // how much one race varies
	drift     = newRating / 300 // doubt added by each race, so that ratings keep moving
)

// skill is a rating, and the standard deviation of its error.
type skill struct {
	Rating float64 `json:"rating"`
	Doubt  float64 `json:"doubt"`
}

var newSkill = skill{Rating: newRating, Doubt: newDoubt}

func (s skill) shownRating() int { return int(math.Round(s.Rating)) }

// variance is that of the rating as a race begins.
func (s skill) variance() float64 { return s.Doubt*s.Doubt + drift*drift }

// rate returns the skills after a race. If all tied, the race says nothing about anyone.
func rate(before []skill, places []int) []skill {
	after := slices.Clone(before)
	if len(places) == 0 || slices.Min(places) == slices.Max(places) {
		return after
	}

	var totalVariance float64
	for _, s := range before {
		totalVariance += s.variance() + luck*luck
	}
	spread := math.Sqrt(totalVariance)

	strength := make([]float64, len(before))
	for i, s := range before {
		strength[i] = math.Exp(s.Rating / spread)
	}
	field, tied := fieldsAndTies(strength, places)

	for i, s := range before {
		// The surprise is the place that the racer took, less their chances of taking it or any better one.
		surprise := 1 / tied[i]
		information := 0.0
		for rival := range before {
			if places[rival] <= places[i] {
				chance := strength[i] / field[rival]
				surprise -= chance / tied[rival]
				information += chance * (1 - chance) / tied[rival]
			}
		}

		share := math.Sqrt(s.variance()) / spread
		varianceLeft := max(1-share*share*share*information, 0.0001)
		after[i].Rating += s.variance() / spread * surprise
		after[i].Doubt = math.Sqrt(s.variance() * varianceLeft)
	}
	return after
}

// fieldsAndTies returns, for each racer, the total strength of those who did no better
// and the number who did exactly as well. Both include the racer.
func fieldsAndTies(strength []float64, places []int) (field, tied []float64) {
	field = make([]float64, len(places))
	tied = make([]float64, len(places))
	for i := range places {
		for rival := range places {
			if places[rival] >= places[i] {
				field[i] += strength[rival]
			}
			if places[rival] == places[i] {
				tied[i]++
			}
		}
	}
	return field, tied
}
