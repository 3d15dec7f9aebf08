package scores

import (
	"math"
	"slices"

	"play.example/warren/games"
	"play.example/warren/keys"
)

// Ratings follow Weng and Lin's Bayesian approximation of the Plackett-Luce
// model, the method behind OpenSkill, with its usual constants times 60.
const (
	newRating = 1500.0
	newDoubt  = newRating / 3
	luck      = newDoubt / 2    // how much one race varies
	drift     = newRating / 300 // doubt added by each race, so that ratings keep moving
)

// form is a player's record in one game's races.
type form struct {
	Played int     `json:"played"`
	Won    int     `json:"won"`
	Rating float64 `json:"rating"`
	Doubt  float64 `json:"doubt"`
	Seq    uint64  `json:"seq"` // of its last change, so that ties go to whoever got there first
}

// place orders by the rating as shown, then by wins.
func (f form) place() place {
	return place{-(int64(math.Round(f.Rating))<<32 + int64(f.Won)), f.Seq}
}

// Finish is how one person did in a race.
type Finish struct {
	Player keys.Player
	Place  int  // lower is better; equal is a tie
	Won    bool // finished before every other person
}

// Round is a round that has ended.
type Round struct {
	Game games.Name
	Seed games.Seed
	// People is empty if the round does not count as a race.
	People []Finish
}

// Rating is a player's rating after a race, and how it moved.
type Rating struct{ Now, Change int }

// EndRound frees the round's seed and replays, and counts its race. It returns
// the ratings that moved. It may wait for the disk.
func (s *Scores) EndRound(round Round) (map[keys.PlayerID]Rating, error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	cards, finishes := s.contenders(round.People)
	forms, places := make([]form, len(cards)), make([]int, len(cards))
	for i, c := range cards {
		if forms[i], places[i] = c.Races[round.Game], finishes[i].Place; forms[i].Played == 0 {
			forms[i] = form{Rating: newRating, Doubt: newDoubt}
		}
	}
	ratings := map[keys.PlayerID]Rating{}
	for i, f := range rate(forms, places) {
		if f.Doubt != forms[i].Doubt {
			now := int(math.Round(f.Rating))
			ratings[cards[i].ID] = Rating{now, now - int(math.Round(forms[i].Rating))}
		}
		s.seq++
		f.Seq = s.seq
		if f.Played++; finishes[i].Won {
			f.Won++
		}
		if cards[i].Races == nil {
			cards[i].Races = map[games.Name]form{}
		}
		cards[i].Races[round.Game] = f
		s.store.putCard(cards[i])
	}
	return ratings, s.commit(func() {
		delete(s.live, round.Seed)
		for _, c := range cards {
			s.install(c)
		}
	})
}

// contenders returns those whose record a race changes: players with a key that
// had one seat, against at least one other person.
func (s *Scores) contenders(people []Finish) (cards []card, finishes []Finish) {
	seats := map[keys.Fingerprint]int{}
	for _, f := range people {
		seats[f.Player.Key]++
	}

	for _, f := range people {
		if len(people) < 2 || f.Player.Guest() || seats[f.Player.Key] > 1 {
			continue
		}
		// Each racer got a card with their result. One who has none found no room.
		if s.players[f.Player.ID] == nil && s.full(len(people)) {
			continue
		}
		if c, err := s.cardFor(f.Player); err == nil {
			cards = append(cards, c)
			finishes = append(finishes, f)
		}
	}
	return cards, finishes
}

// rate returns the forms after a race. If all tied, it says nothing about anyone.
func rate(before []form, places []int) []form {
	after := slices.Clone(before)
	if len(places) == 0 || slices.Min(places) == slices.Max(places) {
		return after
	}
	variance := func(f form) float64 { return f.Doubt*f.Doubt + drift*drift }
	var c float64
	for _, f := range before {
		c += variance(f) + luck*luck
	}
	c = math.Sqrt(c)
	// field[q] is the strength of those who did no better than q; tied[q] counts q's equals.
	field, tied := make([]float64, len(before)), make([]float64, len(before))
	for q := range before {
		for i, f := range before {
			if places[i] >= places[q] {
				field[q] += math.Exp(f.Rating / c)
			}
			if places[i] == places[q] {
				tied[q]++
			}
		}
	}
	for i, f := range before {
		surprise, information := 1/tied[i], 0.0
		for q := range before {
			if places[q] <= places[i] {
				chance := math.Exp(f.Rating/c) / field[q]
				surprise -= chance / tied[q]
				information += chance * (1 - chance) / tied[q]
			}
		}
		share := math.Sqrt(variance(f)) / c
		after[i].Rating += variance(f) / c * surprise
		after[i].Doubt = math.Sqrt(variance(f) * max(1-share*share*share*information, 0.0001))
	}
	return after
}
