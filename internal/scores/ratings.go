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
	seq     uint64                           // of the latest change
	records *store.Table[string, RaceRecord] // by RatingKey
	ladders map[games.Name]*ranking[*players.Player]
}

func newRatings(catalog games.Catalog) *ratings {
	rs := &ratings{
		records: store.NewTable[string, RaceRecord](store.Ratings),
		ladders: map[games.Name]*ranking[*players.Player]{},
	}
	for _, game := range catalog {
		rs.ladders[game.Info().Name] = &ranking[*players.Player]{}
	}
	return rs
}

// part is given what finds the player of a record.
func (rs *ratings) part(playerOf func(players.ID) (*players.Player, error)) store.Part {
	return rs.records.Part(func(key string, record *RaceRecord) error {
		const idSize = 8
		size := min(len(key), idSize)
		p, err := playerOf(players.IDOfKey([]byte(key[:size])))
		if err != nil {
			return err
		}
		game := games.Name(key[size:])
		if rs.ladders[game] == nil {
			return unknownGame(game)
		}
		rs.ladders[game].add(record.place(), p)
		rs.seq = max(rs.seq, record.Seq)
		return nil
	})
}

// take removes and returns a player's record, if they have one.
func (rs *ratings) take(tx *store.Tx, game games.Name, p *players.Player) (record RaceRecord, ok bool) {
	record, ok = rs.records.Find(RatingKey(p.ID(), game))
	if ok {
		rs.ladders[game].remove(record.place())
		rs.records.Delete(tx, RatingKey(p.ID(), game))
	}
	return record, ok
}

// put gives a record to a player who has none.
func (rs *ratings) put(tx *store.Tx, game games.Name, p *players.Player, record RaceRecord) {
	rs.ladders[game].add(record.place(), p)
	rs.records.Put(tx, RatingKey(p.ID(), game), record)
}

// countRace adds a race to the records of those who were in it, and returns the ratings that moved.
func (rs *ratings) countRace(tx *store.Tx, game games.Name, finishes []Finish) map[*players.Player]Rating {
	records := make([]RaceRecord, len(finishes))
	before := make([]skill, len(finishes))
	places := make([]int, len(finishes))
	for i, finish := range finishes {
		records[i], _ = rs.take(tx, game, finish.Player.Now())
		before[i] = cmp.Or(records[i].skill, newSkill)
		places[i] = finish.Place
	}

	moved := map[*players.Player]Rating{}
	for i, after := range rate(before, places) {
		racer := finishes[i].Player
		rs.seq++
		record := records[i]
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
		rs.put(tx, game, racer.Now(), record)
	}
	return moved
}

// merge gives one player's ratings to another.
func (rs *ratings) merge(tx *store.Tx, into, from *players.Player) {
	for game := range rs.ladders {
		if theirs, ok := rs.take(tx, game, from); ok {
			own, _ := rs.take(tx, game, into)
			rs.put(tx, game, into, own.JoinedWith(theirs))
		}
	}
}

func (rs *ratings) forget(tx *store.Tx, p *players.Player) {
	for game := range rs.ladders {
		rs.take(tx, game, p)
	}
}

// read returns a stretch of a game's ladder.
func (rs *ratings) read(game games.Name, viewer *players.Player, skip, limit int) Page {
	ladder := rs.ladders[game]
	rowOf := func(p *players.Player, rank int) Row {
		record := rs.records.Get(RatingKey(p.ID(), game))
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

	page := readPage(ladder, skip, limit, rowOf)
	if own, ok := rs.records.Find(RatingKey(cmp.Or(viewer.Now(), players.Nobody).ID(), game)); ok {
		page.Own = rowOf(viewer.Now(), ladder.rank(own.place()))
	}
	return page
}
