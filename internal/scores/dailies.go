package scores

import (
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
	"play.example/warren/internal/wake"
	"play.example/warren/keys"
)

// ErrTryOpen refuses what would show a daily's board, or move a key, while a ranked try is open.
var ErrTryOpen = errors.New("your ranked try is still open in another window: finish it first")

// Try is a ranked run at a daily that has begun, and is not over.
type Try struct {
	on   daily
	keys []keys.Fingerprint
}

// Dailies makes each day's seeds, and gives each person one ranked try at each. It is safe for concurrent use.
type Dailies struct {
	secret    [32]byte
	store     *store.Store
	directory *players.Directory
	maxKeys   int // 0 for no limit
	progress  progresses
	// changed is published when a try has closed, since that can open replays.
	changed *wake.Topic
	spent   *store.Table[keys.Fingerprint, Tries]

	// Only a holder of a store.Tx uses these.
	seq       uint64
	lastSweep Day

	mu     sync.Mutex
	open   lists.Index[keys.Fingerprint, *Try]
	openOn lists.Index[daily, *Try]
}

// daily is one game's board of one day.
type daily struct {
	game games.Name
	day  Day
}

func newDailies(st *store.Store, d *players.Directory, progress progresses, changed *wake.Topic, c Config) *Dailies {
	const keysPerPlayer = 2
	return &Dailies{
		secret:    c.DailySecret,
		store:     st,
		directory: d,
		progress:  progress,
		changed:   changed,
		maxKeys:   keysPerPlayer * c.Bounds.Players,
		spent:     store.NewTable[keys.Fingerprint, Tries](store.Tries),
		open:      lists.Index[keys.Fingerprint, *Try]{},
		openOn:    lists.Index[daily, *Try]{},
	}
}

// Seed returns a day's seed. It must stay hidden until the daily is Over.
func (d *Dailies) Seed(game games.Name, day Day) games.Seed {
	mac := hmac.New(sha256.New, d.secret[:])
	_, _ = fmt.Fprintf(mac, "daily %s %s", game, day)
	return games.NewSeed([32]byte(mac.Sum(nil)))
}

// Over reports whether a day has passed and all its tries have ended.
// Until then its seed and its solution could help somebody to a rank.
func (d *Dailies) Over(game games.Name, day Day) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return day < today() && len(d.openOn[daily{game: game, day: day}]) == 0
}

// Begin must be called before a daily is shown. It returns the player's ranked try, which the caller
// must End or Return, or else why this run is practice. It may wait for the disk.
func (d *Dailies) Begin(p *players.Player, game games.Name, day Day) (try *Try, practice Reason, err error) {
	if p.Guest() {
		return nil, Reason{Cause: GuestDaily}, nil
	}

	err = d.store.Update(func(tx *store.Tx) error {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.sweep(tx)
		own := p.Keys()
		switch {
		case d.isOpen(own, daily{game: game, day: day}):
			return ErrTryOpen // Even practice would reveal its board.
		case d.triesOf(own)[game].Day >= day:
			practice = Reason{Cause: SecondTry}
			return nil
		case d.maxKeys > 0 && d.spent.Len() >= d.maxKeys && len(d.triesOf(own)) == 0:
			practice = Reason{Cause: LeaderboardFull}
			return nil
		}

		// A login name that cannot rank still sees the board, and so spends its key's try.
		refusal := d.directory.HoldName(tx, p)
		d.seq++
		d.spend(tx, own, Tries{game: {Day: day, Seq: d.seq, Open: refusal == nil}})
		if refusal != nil {
			practice = reasonFor(refusal)
			return nil
		}
		try = &Try{on: daily{game: game, day: day}, keys: own}
		d.addOpen(try)
		return nil
	})
	if store.TookEffect(err) { // On a full disk the try still counts, and its result will say so.
		return try, practice, nil
	}
	return nil, Reason{}, err
}

func (d *Dailies) spend(tx *store.Tx, fingerprints []keys.Fingerprint, tries Tries) {
	for _, key := range fingerprints {
		d.save(tx, key, d.spent.Get(key).With(tries))
	}
}

func (d *Dailies) save(tx *store.Tx, key keys.Fingerprint, tries Tries) {
	if len(tries) == 0 {
		d.spent.Delete(tx, key)
	} else {
		d.spent.Put(tx, key, tries)
	}
}

func (d *Dailies) addOpen(try *Try) {
	d.openOn.Add(try.on, try)
	for _, key := range try.keys {
		d.open.Add(key, try)
	}
}

// End closes a try, with a result or without one. It stays spent. Ending it again does nothing.
// It may wait for the disk.
func (d *Dailies) End(try *Try) { d.close(try, d.spendForGood) }

// Return undoes Begin, for a try that is to be had again, unless its result has been recorded.
// It may wait for the disk.
func (d *Dailies) Return(try *Try) { d.close(try, d.giveBack) }

// close holds in memory even if the disk is full.
func (d *Dailies) close(try *Try, change func(*store.Tx, keys.Fingerprint, daily)) {
	d.store.Do(func(tx *store.Tx) { d.settle(tx, try, change) })

	defer d.changed.Publish()
	d.mu.Lock()
	defer d.mu.Unlock()
	d.openOn.Delete(try.on, try)
	for _, key := range try.keys {
		d.open.Delete(key, try)
	}
}

// settle changes each key under which a try is stored as open. The next day's may have replaced it.
func (d *Dailies) settle(tx *store.Tx, try *Try, change func(*store.Tx, keys.Fingerprint, daily)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, key := range try.keys {
		if d.spent.Get(key).isOpenOn(try.on) && slices.Contains(d.open[key], try) {
			change(tx, key, try.on)
		}
	}
}

// spendForGood stores that a key's try has ended, so that nothing can give it back.
func (d *Dailies) spendForGood(tx *store.Tx, key keys.Fingerprint, on daily) {
	d.save(tx, key, d.spent.Get(key).closed(on.game))
}

// giveBack forgets a key's try. If its day has passed it cannot be played again,
// so the streaks of the key's players are carried over that day. They grow no longer.
func (d *Dailies) giveBack(tx *store.Tx, key keys.Fingerprint, on daily) {
	d.save(tx, key, d.spent.Get(key).without(on.game))
	for _, p := range d.directory.WithKey(key) {
		if progress := d.progress.of(p); on.day < today() && progress.StreakDay == on.day-1 {
			progress.StreakDay = on.day
			d.progress.set(tx, p, progress)
		}
	}
}

// part also notes the latest try's place in the order.
func (d *Dailies) part() store.Part {
	return d.spent.Part(func(_ keys.Fingerprint, tries *Tries) error {
		for _, try := range *tries {
			d.seq = max(d.seq, try.Seq)
		}
		return nil
	})
}

// returnCutShort gives back the tries that were open when the store was last written.
func (d *Dailies) returnCutShort(tx *store.Tx) {
	for key, tries := range d.spent.Where(func(Tries) bool { return true }) {
		for game, try := range tries {
			if try.Open {
				d.giveBack(tx, key, daily{game: game, day: try.Day})
			}
		}
	}
}

// InTry reports whether one of the player's keys is in the middle of a try at a game's daily, of any day.
func (d *Dailies) InTry(p *players.Player, game games.Name) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.anyOpen(p.Keys(), func(try *Try) bool { return try.on.game == game })
}

// Tried reports whether one of the player's keys has had that day's try.
func (d *Dailies) Tried(p *players.Player, game games.Name, day Day) bool {
	return d.triesOf(p.Keys())[game].Day >= day
}

// HasOpenTry reports whether a player, or anyone who shares a key with them, is in the middle of a try.
func (d *Dailies) HasOpenTry(p *players.Player) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.ContainsFunc(p.Keys(), func(key keys.Fingerprint) bool { return len(d.open[key]) > 0 })
}

// hasPlayed reports whether a player's latest try was on that day, and has ended. One that is
// still open does not count, as its player could have a second terminal. The player may be nil.
func (d *Dailies) hasPlayed(p *players.Player, on daily) bool {
	if p == nil {
		return false
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.triesOf(p.Keys())[on.game].Day == on.day && !d.isOpen(p.Keys(), on)
}

func (d *Dailies) isOpen(fingerprints []keys.Fingerprint, on daily) bool {
	return d.anyOpen(fingerprints, func(try *Try) bool { return try.on == on })
}

func (d *Dailies) anyOpen(fingerprints []keys.Fingerprint, matches func(*Try) bool) bool {
	return slices.ContainsFunc(fingerprints, func(key keys.Fingerprint) bool {
		return slices.ContainsFunc(d.open[key], matches)
	})
}

func (d *Dailies) triesOf(fingerprints []keys.Fingerprint) (all Tries) {
	if len(fingerprints) == 1 {
		return d.spent.Get(fingerprints[0])
	}
	for _, key := range fingerprints {
		all = all.With(d.spent.Get(key))
	}
	return all
}

// Share makes a try by any of the keys a try by all of them, so that none has another once they part.
func (d *Dailies) Share(tx *store.Tx, fingerprints []keys.Fingerprint) {
	tries := d.triesOf(fingerprints)
	for game := range tries {
		tries = tries.closed(game) // An open try is closed only under the keys that began it, which keep their own.
	}
	d.spend(tx, fingerprints, tries)
}

// sweep forgets, once a day, the keys that have had no try since the day before yesterday.
func (d *Dailies) sweep(tx *store.Tx) {
	if d.lastSweep == today() {
		return
	}
	d.lastSweep = today()

	isRecent := func(try SpentTry) bool { return try.Day >= d.lastSweep-1 }
	isStale := func(tries Tries) bool { return !slices.ContainsFunc(slices.Collect(maps.Values(tries)), isRecent) }
	for key := range d.spent.Where(isStale) {
		d.spent.Delete(tx, key)
	}
}
