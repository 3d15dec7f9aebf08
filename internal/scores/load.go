package scores

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"

	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// load rebuilds memory from the store, which it makes if there is none.
func (s *Scores) load() error {
	path := filepath.Join(s.Dir, FileName)
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		if err := makeStore(path); err != nil {
			return fmt.Errorf("cannot make the store %s: %w", path, err)
		}
	}
	if err := s.readAndOpen(path); err != nil {
		return explainRefusal(path, err)
	}
	return nil
}

// readAndOpen opens the file for writing only once all of it has been read and checked.
func (s *Scores) readAndOpen(path string) error {
	before, err := os.Stat(path)
	if err != nil {
		return err
	}
	s.store = newStore()
	headerLost, err := readChecked(path, s.readAll)
	if err != nil {
		return err
	}

	if err := s.store.open(path); err != nil {
		return err
	}
	after, err := os.Stat(path)
	if err == nil && !os.SameFile(before, after) {
		err = errors.New("it was replaced while it was being read: start again")
	}
	if err != nil {
		return errors.Join(err, s.store.db.Close())
	}

	if headerLost {
		s.Log.Warn("one of the store's two headers is spoilt, so it may have gone back to the commit before its last: "+
			"check the latest result or ban, or restore a backup", "file", path)
	}
	return nil
}

func explainRefusal(path string, err error) error {
	switch {
	case errors.Is(err, errLocked):
		return fmt.Errorf("the store %s is locked: stop the other server that uses it, or choose another --data", path)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("cannot open the store: %w. Give it to the server's user, or install it with --restore", err)
	case errors.Is(err, syscall.EROFS):
		return fmt.Errorf("cannot write to the store: %w. Mount it writable, or choose another --data", err)
	case isDamage(err):
		return fmt.Errorf("the store %s is damaged, and was left untouched (%w): "+
			"install a backup with --restore, or move it away to start empty", path, err)
	default:
		return fmt.Errorf("cannot use the store %s, and left it untouched: %w", path, err)
	}
}

func checkFormat(tx *bolt.Tx) error {
	meta := tx.Bucket([]byte(metaBucket))
	if meta == nil {
		return damaged("it has no format version")
	}
	version, err := strconv.Atoi(string(meta.Get([]byte(versionKey))))
	if err != nil || version < 1 {
		return damaged("it has no format version")
	}
	if version > formatVersion {
		return fmt.Errorf("it was written by a newer Warren, in format %d, and this one reads format %d. "+
			"Upgrade this server", version, formatVersion)
	}
	return nil
}

func (s *Scores) readAll(tx *bolt.Tx) error {
	if err := checkFormat(tx); err != nil {
		return err
	}

	l := s.newLoader()
	for _, name := range []bucket{playersBucket, movesBucket, runsBucket, sanctionsBucket} {
		b := tx.Bucket([]byte(name))
		if b == nil {
			return damaged("it has no %s", name)
		}
		l.expect(name, b.Stats().KeyN)
		err := b.ForEach(func(key, sealed []byte) error {
			value, err := unseal(key, sealed)
			if err != nil {
				return err
			}
			return l.read(name, key, value)
		})
		if isDamage(err) {
			return fmt.Errorf("in its %s, %w", name, err)
		}
		if err != nil {
			return err
		}
	}
	l.finish()
	return nil
}

// loader takes records: players and moves first, and then runs in their order.
type loader struct {
	*Scores
	today Day
	rules map[string]runRules // by their spelling
	moves map[string][]byte
}

func (s *Scores) newLoader() *loader {
	return &loader{Scores: s, today: DayOf(time.Now()), rules: map[string]runRules{}, moves: map[string][]byte{}}
}

// expect sizes the maps that a bucket will fill, which saves a fifth of a start.
func (l *loader) expect(from bucket, n int) {
	if from == playersBucket {
		l.players = make(map[keys.PlayerID]*player, n)
		l.byKey = make(map[keys.Fingerprint][]*player, n)
		l.names = make(map[string]*player, n)
	}
	if from == movesBucket {
		l.moves = make(map[string][]byte, n)
		l.runs = make(map[RunID]*run, n)
	}
}

func (l *loader) read(from bucket, key, value []byte) error {
	switch from {
	case playersBucket:
		return l.readCard(value)
	case movesBucket:
		l.moves[string(key)] = bytes.Clone(value)
		return nil
	case runsBucket:
		return l.readRun(key, value)
	default:
		return l.readSanction(value)
	}
}

func (l *loader) readSanction(value []byte) error {
	var sanction players.Sanction
	if err := json.Unmarshal(value, &sanction); err != nil {
		return damageError{error: err}
	}
	l.sanctions[sanction] = true
	return nil
}

func (l *loader) readCard(value []byte) error {
	var c card
	if err := json.Unmarshal(value, &c); err != nil {
		return damageError{error: err}
	}
	for game, f := range c.Races {
		if l.races[game] == nil {
			return unknownGame(game)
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
		return damageError{error: err}
	}
	p := l.players[rec.player]
	if p == nil || len(key) != 8 || rec.seed == "" || l.runs[rec.ID] != nil || rec.Counts > DailyAttempt {
		return damaged("the run %s makes no sense", rec.ID)
	}

	rules, known := l.rules[rec.rules]
	if !known {
		played, err := readRules(l.Games, rec.rules)
		if err != nil {
			return err
		}
		rules = rulesOfRun(l.Games, played)
		l.rules[rec.rules] = rules
	}

	r := &run{
		id: rec.ID, seq: binary.BigEndian.Uint64(key), player: p,
		runRules: rules, seed: rec.seed, moves: l.moves[string(key)],
		beganMS: rec.Began, ms: rec.MS, daily: rec.Daily, mode: rec.Mode, state: rec.State,
		counts: rec.Counts, onSeedBoard: rec.SeedBoard,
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
