package scores

import (
	"play.example/warren/games"
	"play.example/warren/keys"
)

// RivalsToEstablish is how many rivals a player must meet in rated races before their rating
// stops being provisional. A rival counts once in each race. The rating's doubt cannot decide
// this, because it falls faster in duels than in large races.
const RivalsToEstablish = 20

// raceRecord is how a player has done in one game's races.
type raceRecord struct {
	Played int `json:"played"`
	Won    int `json:"won"`
	Rivals int `json:"rivals,omitempty"` // read it with rivalsMet
	skill
	Seq uint64 `json:"seq"` // of its last change, so that ties go to whoever got there first
}

// rivalsMet counts one rival for each race of a record that was rated before rivals were stored.
func (r raceRecord) rivalsMet() int {
	if r.Rivals == 0 && r.Doubt != newDoubt {
		return r.Played
	}
	return r.Rivals
}

// rivalsToGo is 0 once the rating is established.
func (r raceRecord) rivalsToGo() int {
	return max(0, RivalsToEstablish-r.rivalsMet())
}

// place is the record's position in the ranking. It puts established ratings first.
// It then orders by the rating as it is shown, and by wins.
func (r raceRecord) place() place {
	// The rating fills the high half and the wins the low. It is negated because the lowest score ranks first.
	merit := int64(r.shownRating())<<32 + int64(r.Won)
	if r.rivalsToGo() == 0 {
		merit += 1 << 62
	}
	return place{score: -merit, tie: r.Seq}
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
	// Ranks has the rank of each recorded run among the Racers, who include bots.
	Ranks  map[RunID]int
	Racers int
	// People is empty if the round does not count as a race.
	People []Finish
}

// Rating is a player's rating after a race, and how it moved.
type Rating struct {
	Now    int
	Change int
	// Provisional is set until the player has met RivalsToEstablish rivals.
	Provisional bool
}

// racer is someone whose record a race changes.
type racer struct {
	record playerRecord
	finish Finish
}

// EndRound notes where each run came, and counts the round's race. It returns
// the ratings that moved. It may wait for the disk.
func (s *Scores) EndRound(round Round) (map[keys.PlayerID]Rating, error) {
	s.store.Lock()
	defer s.store.Unlock()
	racers := s.ratedRacers(round.People)

	before := make([]skill, len(racers))
	places := make([]int, len(racers))
	for i, r := range racers {
		before[i] = newSkill
		if races := r.record.Races[round.Game]; races.Played > 0 {
			before[i] = races.skill
		}
		places[i] = r.finish.Place
	}

	moved := map[keys.PlayerID]Rating{}
	for i, after := range rate(before, places) {
		wasRated := after != before[i] // A race in which all tied changes no skill.
		if !wasRated {
			s.countRace(&racers[i], round.Game, after, 0)
			continue
		}

		races := s.countRace(&racers[i], round.Game, after, len(racers)-1)
		moved[racers[i].finish.Player.ID] = Rating{
			Now:         after.shownRating(),
			Change:      after.shownRating() - before[i].shownRating(),
			Provisional: races.rivalsToGo() > 0,
		}
	}

	err := s.commit(func() {
		s.noteRanks(round)
		for _, r := range racers {
			s.install(r.record)
		}
	})
	return moved, err
}

func (s *Scores) noteRanks(round Round) {
	for id, rank := range round.Ranks {
		if r := s.runs[id]; r != nil {
			r.rank = uint8(rank)
			r.racers = uint8(round.Racers)
		}
	}
}

// countRace adds a race to a racer's record, and queues the record.
func (s *Scores) countRace(r *racer, game games.Name, after skill, rivals int) raceRecord {
	s.seq++
	races := r.record.Races[game]
	races.Seq = s.seq
	races.Rivals = races.rivalsMet() + rivals
	races.skill = after
	races.Played++
	if r.finish.Won {
		races.Won++
	}

	r.record.Races = withEntry(r.record.Races, game, races)
	s.queuePlayer(r.record)
	return races
}

// racerNow returns who a racer is as their round ends, or the zero Player if they have been deleted.
func (s *Scores) racerNow(who keys.Player) keys.Player {
	if gone, ok := s.departureOf(who.ID); ok {
		return gone.heir
	}
	return s.Players.Resolve(who)
}

// ratedRacers returns the players with a key that had one seat, if they raced
// at least one other person.
func (s *Scores) ratedRacers(people []Finish) []racer {
	if len(people) < 2 {
		return nil
	}
	seated := make([]keys.Player, len(people))
	seats := map[keys.Fingerprint]int{}
	for i, finish := range people {
		seated[i] = s.racerNow(finish.Player)
		seats[seated[i].Key]++
	}

	var racers []racer
	for i, finish := range people {
		who := seated[i]
		held := 0
		for _, key := range s.Players.KeysNear(who) {
			held += seats[key]
		}
		if finish.Player.Guest() || held != 1 {
			continue
		}
		// Recording a racer's run made their account, unless Bounds.Players had been reached.
		if s.byID[who.ID] == nil && s.wouldOverflow(len(people)) {
			continue
		}
		if record, err := s.recordFor(who); err == nil {
			racers = append(racers, racer{record: record, finish: finish})
		}
	}
	return racers
}
