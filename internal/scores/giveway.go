package scores

import (
	"container/list"
	"maps"
	"slices"

	"play.example/warren/internal/store"
)

// unranked lists the players with a key whose results may be forgotten to make room for a newcomer.
// It is empty until there are as many players as Bounds allows.
type unranked struct {
	day     Day       // when the list was made, or 0. It is made again each day, since rows expire.
	holders list.List // of *holder, with whoever was seen longest ago first
	places  map[*holder]*list.Element
}

func (u *unranked) remove(h *holder) {
	if at := u.places[h]; at != nil {
		u.holders.Remove(at)
		delete(u.places, h)
	}
}

// makeRoom reports whether the results of one more player with a key can be kept.
// If need be it forgets those of one who has nothing ranked.
func (b *book) makeRoom(tx *store.Tx) bool {
	if b.bounds.Players == 0 || len(b.holders.people)-len(b.holders.guests) < b.bounds.Players {
		return true
	}

	if b.unranked.day != today() {
		b.listUnranked()
	}
	for b.unranked.holders.Len() > 0 {
		h := b.unranked.holders.Front().Value.(*holder)
		b.unranked.remove(h)
		if b.canGiveWay(h) {
			b.forget(tx, h)
			return true
		}
	}
	return false
}

func (b *book) listUnranked() {
	b.unranked = unranked{day: today(), places: map[*holder]*list.Element{}}
	for _, h := range slices.SortedFunc(maps.Values(b.holders.people), seenLongestAgoFirst) {
		b.updateUnranked(h)
	}
}

// updateUnranked must be called when a holder's rows have changed.
func (b *book) updateUnranked(h *holder) {
	if b.unranked.day == 0 {
		return
	}
	b.unranked.remove(h)
	if b.canGiveWay(h) {
		b.unranked.places[h] = b.unranked.holders.PushBack(h)
	}
}

// canGiveWay reports whether a holder is a player with one key, and no row, rating or challenge to lose.
func (b *book) canGiveWay(h *holder) bool {
	hasOneKey := h.player != nil && len(h.player.Account().Logins) == 1
	return hasOneKey && !h.rated && !h.hasChallenge() && !b.isRanked(h.player)
}
