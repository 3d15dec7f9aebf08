package scores

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"time"
	"unique"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"play.example/warren/games"
	"play.example/warren/keys"
)

// load rebuilds memory from the store. The file is opened for writing only once
// all of it has been read and checked.
func (s *Scores) load() error {
	path := filepath.Join(s.Dir, FileName)
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		// A file gets its name only when whole, so an empty one is known to be damaged.
		draft, err := newStore().writeDraft(s.Dir)
		if err == nil {
			err = os.Rename(draft, path)
		}
		if err != nil {
			return fmt.Errorf("cannot make the store %s: %w", path, err)
		}
	}
	s.store = newStore()
	err := readOnly(path, s.readAll)
	if err == nil {
		err = s.store.open(path)
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, bolterrors.ErrTimeout):
		return fmt.Errorf("the store %s is locked: stop the other server that uses it, or choose another --data", path)
	case errors.Is(err, errNewer):
		return fmt.Errorf("cannot use the store %s, and left it untouched: %w. Upgrade this server", path, err)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("cannot open the store: %w", err)
	}
	return fmt.Errorf("the store %s is damaged, and was left untouched (%w): restore a backup, or move it away to start empty", path, err)
}

func readOnly(path string, read func(*bolt.Tx) error) (err error) {
	// bbolt meets a damaged page with a panic, or a fault in its mapped memory.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("%v", r)
		}
	}()
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if info.Size() == 0 {
		return errors.New("it is empty")
	}
	db, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true, Timeout: lockWait, PreLoadFreelist: true})
	if err != nil {
		return err
	}
	defer db.Close()
	return db.View(func(tx *bolt.Tx) error {
		if tx.Size() > info.Size() {
			return errors.New("it is cut short")
		}
		if err := read(tx); err != nil {
			return err
		}
		var first error
		for fault := range tx.Check() {
			first = cmp.Or(first, fault)
		}
		return first
	})
}

func (s *Scores) readAll(tx *bolt.Tx) error {
	meta := tx.Bucket([]byte(metaBucket))
	if meta == nil {
		return errors.New("it has no format version")
	}
	switch version, _ := strconv.Atoi(string(meta.Get([]byte("version")))); {
	case version > formatVersion:
		return fmt.Errorf("%w, in format %d, and this one reads format %d", errNewer, version, formatVersion)
	case version < 1:
		return errors.New("it has no format version")
	}
	l := s.newLoader()
	for _, name := range []bucket{playersBucket, movesBucket, runsBucket, sanctionsBucket} {
		b := tx.Bucket([]byte(name))
		if b == nil {
			return fmt.Errorf("it has no %s", name)
		}
		l.expect(name, b.Stats().KeyN)
		err := b.ForEach(func(key, sealed []byte) error {
			value, err := unseal(key, sealed)
			if err != nil {
				return err
			}
			return l.read(name, key, value)
		})
		if err != nil {
			return fmt.Errorf("in its %s, %w", name, err)
		}
	}
	l.finish()
	return nil
}

// loader takes records: players and moves first, and then runs in their order.
type loader struct {
	*Scores
	today Day
	rules map[string]unique.Handle[games.Rules]
	moves map[string][]byte
}

func (s *Scores) newLoader() *loader {
	return &loader{s, DayOf(time.Now()), map[string]unique.Handle[games.Rules]{}, map[string][]byte{}}
}

// expect sizes the maps that a bucket will fill, which saves a fifth of a start.
func (l *loader) expect(from bucket, n int) {
	switch from {
	case playersBucket:
		l.players, l.byKey, l.names = make(map[keys.PlayerID]*player, n), make(map[keys.Fingerprint][]*player, n), make(map[string]*player, n)
	case movesBucket:
		l.moves, l.runs = make(map[string][]byte, n), make(map[RunID]*run, n)
	default:
	}
}

func (l *loader) read(from bucket, key, value []byte) error {
	switch from {
	case playersBucket:
		return l.readCard(value)
	case movesBucket:
		l.moves[string(key)] = append([]byte{}, value...)
		return nil
	case runsBucket:
		return l.readRun(key, value)
	default:
		var sanction Sanction
		err := json.Unmarshal(value, &sanction)
		l.sanctions[sanction] = true
		return err
	}
}

func (l *loader) readCard(value []byte) error {
	var c card
	if err := json.Unmarshal(value, &c); err != nil {
		return err
	}
	for game, f := range c.Races {
		if l.races[game] == nil {
			return fmt.Errorf("%w, with the game %q", errNewer, game)
		}
		l.seq = max(l.seq, f.Seq)
	}
	l.seq = max(l.seq, c.Since)
	l.install(c)
	return nil
}

func (l *loader) readRun(key, value []byte) error {
	rec, err := decodeRun(value)
	if err != nil {
		return err
	}
	rules, known := l.rules[rec.rules]
	if !known {
		if rules, err = readRules(l.Games, rec.rules); err != nil {
			return err
		}
		l.rules[rec.rules] = rules
	}
	p := l.players[rec.player]
	if p == nil || len(key) != 8 || rec.seed == "" || l.runs[rec.ID] != nil || rec.Counts > DailyAttempt {
		return fmt.Errorf("the run %s makes no sense", rec.ID)
	}
	r := &run{
		id: rec.ID, seq: binary.BigEndian.Uint64(key), player: p, rules: rules, seed: rec.seed, moves: l.moves[string(key)],
		beganMS: rec.Began, ms: rec.MS, daily: rec.Daily, mode: rec.Mode, state: rec.State, counts: rec.Counts, onSeedBoard: rec.SeedBoard,
	}
	l.seq = max(l.seq, r.seq)
	l.keep(r, l.today)
	return nil
}

func (l *loader) finish() {
	slices.SortFunc(l.guests, func(a, b *player) int { return cmp.Compare(a.Since, b.Since) })
	for _, p := range l.players {
		l.prune(p)
	}
	l.evict(l.today)
}
