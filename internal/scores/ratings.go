package scores

import (
	"cmp"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
)

// RivalsToEstablish is how many rivals a player must meet in rated races before their rating
// stops being provisional. A rival counts once in each race. The rating's doubt cannot decide
// this, because it falls faster in duels than in large races.
const RivalsToEstablish = 20

// RaceRecord is how a player has done in one game's races. It is stored as JSON, under RatingKey.
type RaceRecord struct {
	Played int `json:"played"`
	Won    int `json:"won"`
	Rivals int `json:"rivals,omitempty"`
	skill
	Seq uint64 `json:"seq"` // of its last change, so that ties go to whoever got there first
}

// RatingKey is the key of a player's RaceRecord for a game.
func RatingKey(id players.ID, game games.Name) string { return id.StoreKey() + string(game) }

// HasMoved reports whether any race has changed the rating.
func (r RaceRecord) HasMoved() bool { return r.Doubt != newDoubt }

// rivalsToGo is 0 once the rating is established.
func (r RaceRecord) rivalsToGo() int { return max(0, RivalsToEstablish-r.Rivals) }

// place is the record's position in the ranking. It puts established ratings first.
// It then orders by the rating as it is shown, and by wins.
func (r RaceRecord) place() place {
	// The rating fills the high half and the wins the low. It is negated because the lowest score ranks first.
	merit := int64(r.shownRating())<<32 + int64(r.Won)
	if r.rivalsToGo() == 0 {
		merit += 1 << 62
	}
	return place{score: -merit, tie: r.Seq}
}

// JoinedWith returns the record of two players who have become one. The rating with more races behind it
// stays, with the rivals that it rests on. The races and wins of both are counted.
func (r RaceRecord) JoinedWith(other RaceRecord) RaceRecord {
	kept := r
	if other.Played > r.Played {
		kept = other
	}
	kept.Played = r.Played + other.Played
	kept.Won = r.Won + other.Won
	return kept
}

// Rating is a player's rating after a race, and how it moved.
type Rating struct {
	Now    int
	Change int
	// Provisional is set until the player has met RivalsToEstablish rivals.
	Provisional bool
}

// ratings ranks players by their races. Its owner guards it.
type ratings struct {
	seq    uint64 // of the latest change
	byGame map[games.Name]*ladder
}

// ladder has the ratings of one game.
type ladder struct {
	records map[*players.Player]RaceRecord
	rows    ranking[*players.Player]
}

func newRatings(catalog games.Catalog) *ratings {
	rs := &ratings{byGame: map[games.Name]*ladder{}}
	for _, game := range catalog {
		rs.byGame[game.Info().Name] = &ladder{records: map[*players.Player]RaceRecord{}}
	}
	return rs
}

func (l *ladder) set(p *players.Player, record RaceRecord) {
	l.remove(p)
	l.records[p] = record
	l.rows.add(record.place(), p)
}

func (l *ladder) remove(p *players.Player) {
	if old, ok := l.records[p]; ok {
		l.rows.remove(old.place())
		delete(l.records, p)
	}
}

func (rs *ratings) save(tx *store.Tx, game games.Name, p *players.Player, record RaceRecord) {
	rs.byGame[game].set(p, record)
	tx.Put(store.Ratings, RatingKey(p.ID(), game), store.JSON(record))
}

// countRace adds a race to the records of those who were in it, and returns the ratings that moved.
func (rs *ratings) countRace(tx *store.Tx, game games.Name, finishes []Finish) map[*players.Player]Rating {
	records := rs.byGame[game].records
	before := make([]skill, len(finishes))
	places := make([]int, len(finishes))
	for i, finish := range finishes {
		before[i] = cmp.Or(records[finish.Player.Now()].skill, newSkill)
		places[i] = finish.Place
	}

	moved := map[*players.Player]Rating{}
	for i, after := range rate(before, places) {
		racer := finishes[i].Player
		rs.seq++
		record := records[racer.Now()]
		record.Seq = rs.seq
		record.skill = after
		record.Played++
		if finishes[i].Won {
			record.Won++
		}

		if after != before[i] { // A race in which all tied changes no skill.
			record.Rivals += len(finishes) - 1
			change := after.shownRating() - before[i].shownRating()
			moved[racer] = Rating{Now: after.shownRating(), Change: change, Provisional: record.rivalsToGo() > 0}
		}
		rs.save(tx, game, racer.Now(), record)
	}
	return moved
}

// merge gives one player's ratings to another.
func (rs *ratings) merge(tx *store.Tx, into, from *players.Player) {
	for game, l := range rs.byGame {
		if record, ok := l.records[from]; ok {
			l.remove(from) // The joined record may have the very same place.
			rs.save(tx, game, into, l.records[into].JoinedWith(record))
		}
	}
	rs.forget(tx, from)
}

func (rs *ratings) forget(tx *store.Tx, p *players.Player) {
	for game, l := range rs.byGame {
		l.remove(p)
		tx.Delete(store.Ratings, RatingKey(p.ID(), game))
	}
}

// read returns a stretch of a game's ladder.
func (rs *ratings) read(game games.Name, viewer *players.Player, skip, limit int) Page {
	l := rs.byGame[game]
	rowOf := func(p *players.Player, rank int) Row {
		record := l.records[p]
		return Row{
			Rank:       rank,
			Name:       p.Name(),
			Own:        p.Is(viewer),
			Player:     p,
			Played:     record.Played,
			Won:        record.Won,
			Rating:     record.shownRating(),
			RivalsToGo: record.rivalsToGo(),
		}
	}

	page := readPage(&l.rows, skip, limit, rowOf)
	if own, ok := l.records[viewer.Now()]; ok {
		page.Own = rowOf(viewer.Now(), l.rows.rank(own.place()))
	}
	return page
}
