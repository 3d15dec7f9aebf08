package rivalry

import (
	"cmp"
	"slices"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/store"
)

const (
	// shownRivals is how many a profile has.
	shownRivals = 5
	// reach is how many places apart two racers can finish and still have met. So in a race of eight
	// everybody meets, and a race of 200 costs 1,372 tallies and not 19,900.
	reach = 7
	// keptTries is how many ghosts a pair remembers having tried.
	keptTries = 32
)

// Tally is how one player has done against another.
type Tally struct {
	Won  int `json:"won"`
	Lost int `json:"lost"`
}

// Met is how many of their meetings somebody won.
func (t Tally) Met() int { return t.Won + t.Lost }

// Rival is somebody whom a player has met, with that player's tally against them.
type Rival struct {
	Player *players.Player
	Tally
}

// meetings is what two players have in common. Its Tally is that of the tie's first player.
type meetings struct {
	Tally
	// Tried has the newest ghosts of either's that the other has raced, the oldest first.
	Tried []ghost `json:"tried,omitempty"`
}

type ghost struct {
	Run     scores.RunID `json:"run"`
	BeganMS int64        `json:"began"`
}

func (g ghost) compare(other ghost) int {
	return cmp.Or(cmp.Compare(g.BeganMS, other.BeganMS), cmp.Compare(g.Run, other.Run))
}

// mayHaveTried is also true of a ghost that is too old to be remembered, so that none ever counts twice.
func (m meetings) mayHaveTried(g ghost) bool {
	return slices.Contains(m.Tried, g) || len(m.Tried) == keptTries && g.compare(m.Tried[0]) < 0
}

func (m meetings) plus(other meetings) meetings {
	tried := slices.Concat(m.Tried, other.Tried)
	slices.SortFunc(tried, ghost.compare)
	m.Tried = lists.Last(slices.Compact(tried), keptTries)
	m.Won += other.Won
	m.Lost += other.Lost
	return m
}

// sideOf returns a pair's meetings as one of the two sees them, and who the other is.
func sideOf(p *players.Player, pair *tie[meetings]) (seen meetings, other *players.Player) {
	if pair.from.Is(p) {
		return pair.value, pair.to
	}
	seen = pair.value
	seen.Tally = Tally{Won: seen.Lost, Lost: seen.Won}
	return seen, pair.from
}

// Rivals has the tally of each two players who have met. It is safe for concurrent use.
type Rivals struct {
	sanctions *players.Sanctions
	pairs     *ties[meetings]
}

// NewRivals returns rivals of whom no two have met.
func NewRivals(sanctions *players.Sanctions) *Rivals {
	return &Rivals{sanctions: sanctions, pairs: newTies[meetings](store.Rivals, limits.Rivalries)}
}

// Part is how the store has the rivals.
func (r *Rivals) Part(directory *players.Directory) store.Part { return r.pairs.part(directory) }

// Of returns the few whom a player has met most. Of those met equally often, the latest is first.
func (r *Rivals) Of(p *players.Player) []Rival {
	var rivals []Rival
	for _, pair := range slices.Backward(r.pairs.read(p)) {
		seen, other := sideOf(p, &pair)
		if seen.Met() > 0 && !r.sanctions.Silence(other) {
			rivals = append(rivals, Rival{Player: other, Tally: seen.Tally})
		}
	}
	slices.SortStableFunc(rivals, func(a, b Rival) int { return cmp.Compare(b.Met(), a.Met()) })
	return rivals[:min(len(rivals), shownRivals)]
}

// Between returns a player's tally against another. It has a ghost race by the time that the run has its verdict.
func (r *Rivals) Between(p, other *players.Player) Tally {
	for _, pair := range r.pairs.read(p) {
		if seen, with := sideOf(p, &pair); with.Is(other) {
			return seen.Tally
		}
	}
	return Tally{}
}

// find returns the pair of two players, or nil, and its meetings as the first sees them. The caller has a store.Tx.
func (r *Rivals) find(p, other *players.Player) (*tie[meetings], meetings) {
	for _, pair := range r.pairs.of(p) {
		if seen, with := sideOf(p, pair); with.Is(other) {
			return pair, seen
		}
	}
	return nil, meetings{}
}

// countTry counts a race against a ghost, if it is the first. Whatever is not a win or a dead heat is a loss.
func (r *Rivals) countTry(tx *store.Tx, run scores.Recorded) {
	raced := ghost{Run: run.Ghost.ID, BeganMS: run.Ghost.Began.UnixMilli()}
	if _, before := r.find(run.Player, run.Ghost.Player); before.mayHaveTried(raced) {
		return
	}

	try := meetings{Tried: []ghost{raced}}
	switch lead := run.LeadOverGhost(); {
	case lead > 0:
		try.Won = 1
	case lead < 0:
		try.Lost = 1
	}
	r.add(tx, run.Player, run.Ghost.Player, try)
}

// countRace is given the racers with the best first.
func (r *Rivals) countRace(tx *store.Tx, order []scores.Finish) {
	for i, ahead := range order {
		rest := order[i+1:]
		for _, behind := range rest[:min(len(rest), reach)] {
			if ahead.Place < behind.Place {
				r.add(tx, ahead.Player, behind.Player, meetings{Tally: Tally{Won: 1}})
			}
		}
	}
}

func (r *Rivals) merge(tx *store.Tx, from *players.Player) {
	for _, pair := range r.pairs.forget(tx, from) {
		r.add(tx, pair.from, pair.to, pair.value)
	}
}

// add adds meetings, as the first player sees them, to those that the two have had.
func (r *Rivals) add(tx *store.Tx, p, other *players.Player, more meetings) {
	if p.SamePerson(other) {
		return
	}
	pair, before := r.find(p, other)
	r.pairs.add(tx, p, other, before.plus(more), pair)
	r.trim(tx, p)
	r.trim(tx, other)
}

// trim drops the least met rival of a player who has too many. It spares the half that they
// have met last, or a new rivalry could never grow.
func (r *Rivals) trim(tx *store.Tx, p *players.Player) {
	if pairs := r.pairs.of(p); len(pairs) > limits.RivalsPerPlayer {
		byMeetings := func(a, b *tie[meetings]) int { return cmp.Compare(a.value.Met(), b.value.Met()) }
		r.pairs.remove(tx, slices.MinFunc(pairs[:len(pairs)/2], byMeetings))
	}
}
