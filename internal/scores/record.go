package scores

import (
	"errors"
	"fmt"
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
)

// Record keeps a run and ranks it. It may wait for the disk.
// Nothing is kept of a player who has been deleted, or of a team that had one.
func (s *Scores) Record(result Result) (verdict Verdict) {
	err := s.update(func(tx *store.Tx) error {
		h, err := s.book.holderFor(tx, &result)
		if err != nil {
			return err
		}
		verdict = s.book.record(tx, h, result)
		if result.Try != nil {
			s.Dailies.settle(tx, result.Try, s.Dailies.spendForGood)
		}
		return nil
	})

	switch {
	case errors.Is(err, players.ErrDeleted):
		return Verdict{}
	case !store.TookEffect(err):
		return Verdict{Why: reasonFor(err)}
	}
	verdict.Unsaved = err != nil
	return verdict
}

// holderFor returns whose a result is. A team with a member who cannot be ranked keeps its run, which counts nowhere.
func (b *book) holderFor(tx *store.Tx, result *Result) (*holder, error) {
	if result.Team == nil {
		return b.admit(tx, result.Player)
	}

	if slices.ContainsFunc(result.Team, (*players.Player).Deleted) {
		return nil, players.ErrDeleted
	}
	for _, member := range result.Team {
		if refusal := b.directory.HoldName(tx, member); refusal != nil {
			result.Counts = Nowhere
			result.Why = reasonFor(refusal)
		}
	}
	result.Team = result.Team.now()
	return b.holders.findOrAddTeam(tx, result.Team), nil
}

func (b *book) record(tx *store.Tx, h *holder, result Result) Verdict {
	b.seq++
	r := newRun(result, b.seq)
	leader := b.leaderFor(r)
	b.add(r, h)
	r.putIn(tx)
	tx.Put(store.Moves, r.storeKey(), r.moves)
	if h.player != nil {
		b.progress.set(tx, h.player, b.progress.of(h.player).withRun(r, result))
		b.tellOf(tx, r, result, leader)
	}

	verdict := b.tables.verdictOn(r)
	verdict.Why = result.Why
	b.prune(tx, h)
	b.evict(tx)
	return verdict
}

// Round is a round that has ended.
type Round struct {
	Game games.Name
	// Ranks has the rank of each recorded run among the Racers, who include bots.
	Ranks  map[RunID]int
	Racers int
	// Met has the people who raced, the best first. People has them too, if the race is rated.
	Met    []Finish
	People []Finish
}

// Finish is how one person did in a race.
type Finish struct {
	Player *players.Player
	Place  int  // lower is better; equal is a tie
	Won    bool // finished before every other person
}

// EndRound notes where each run came, and counts the round's race. It returns the ratings
// that moved, by the players as the round has them. It may wait for the disk.
func (s *Scores) EndRound(round Round) (moved map[*players.Player]Rating, err error) {
	err = s.update(func(tx *store.Tx) error {
		for id, rank := range round.Ranks {
			if r := s.book.runs[id]; r != nil {
				r.Rank = uint8(rank)
				r.Racers = uint8(round.Racers)
				r.putIn(tx)
			}
		}

		s.book.follower.Raced(tx, s.book.holders.countedAmong(round.Met))
		rated := s.book.holders.ratedAmong(round.People)
		moved = s.ratings.countRace(tx, round.Game, rated)
		for _, finish := range rated {
			s.book.holders.of(finish.Player).rated = true
		}
		return nil
	})
	return moved, err
}

// ratedAmong returns those who are counted and have a key, if they raced another person.
func (hs *holders) ratedAmong(people []Finish) []Finish {
	if len(people) < 2 {
		return nil
	}
	return lists.Where(hs.countedAmong(people), func(finish Finish) bool { return !finish.Player.Guest() })
}

// countedAmong returns the players with a result who had one seat.
func (hs *holders) countedAmong(people []Finish) []Finish {
	return lists.Where(people, func(finish Finish) bool {
		seats := lists.Count(people, func(other Finish) bool { return finish.Player.SamePerson(other.Player) })
		return seats == 1 && hs.of(finish.Player) != nil
	})
}

// Remove deletes a run. On each leaderboard that showed it, the player's next best kept run takes its place.
func (s *Scores) Remove(id RunID) error {
	return s.update(func(tx *store.Tx) error {
		r := s.book.runs[id]
		if r == nil {
			return fmt.Errorf("no run %q: list a player's runs with: admin runs NAME", id)
		}
		s.book.remove(tx, r)
		return nil
	})
}

func (b *book) remove(tx *store.Tx, r *run) {
	h := r.holder
	if h.player != nil {
		b.progress.set(tx, h.player, b.progress.of(h.player).without(r, h.runs))
	}
	b.forgetRun(tx, r)
	h.runs = lists.Delete(h.runs, r)
	for _, other := range h.runs {
		b.tables.addRows(other)
	}

	b.updateUnranked(h)
	if h.player == nil && len(h.runs) == 0 {
		b.unlist(tx, h)
	}
}
