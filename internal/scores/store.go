package scores

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
)

// FileName is the store's name in the data directory.
const FileName = "warren.db"

const lockWait = time.Second

type entry struct {
	bucket bucket
	key    string
}

// store writes records to a bbolt file. A nil store keeps nothing.
type store struct {
	db      *bolt.DB
	pending map[entry][]byte // nil to delete; kept until a write succeeds
}

func newStore() *store { return &store{pending: map[entry][]byte{}} }

func (st *store) stage(at entry, value []byte) {
	if st != nil {
		st.pending[at] = value
	}
}

func (st *store) open(path string) (err error) {
	st.db, err = bolt.Open(path, 0o600, &bolt.Options{Timeout: lockWait, FreelistType: bolt.FreelistMapType})
	return err
}

// flush writes everything pending in one transaction, and syncs.
func (st *store) flush() error {
	if st == nil || len(st.pending) == 0 {
		return nil
	}
	// bbolt splits pages only at the commit, so many keys out of order take quadratic time.
	order := slices.SortedFunc(maps.Keys(st.pending), func(a, b entry) int { return cmp.Compare(a.key, b.key) })
	err := st.db.Update(func(tx *bolt.Tx) error {
		for _, at := range order {
			b, key := tx.Bucket([]byte(at.bucket)), []byte(at.key)
			var err error
			if value := st.pending[at]; value == nil {
				err = b.Delete(key)
			} else {
				err = b.Put(key, seal(key, value))
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		st.pending = map[entry][]byte{}
	}
	return err
}

func (st *store) close() error {
	if st == nil {
		return nil
	}
	return errors.Join(st.flush(), st.db.Close())
}

// writeDraft makes a new file in dir that holds what is pending, and returns its path.
func (st *store) writeDraft(dir string) (path string, err error) {
	draft, err := os.CreateTemp(dir, ".draft")
	if err != nil {
		return "", err
	}
	if err = errors.Join(draft.Close(), st.open(draft.Name())); err == nil {
		err = st.db.Update(func(tx *bolt.Tx) error {
			for _, name := range buckets {
				if _, err := tx.CreateBucket([]byte(name)); err != nil {
					return err
				}
			}
			return tx.Bucket([]byte(metaBucket)).Put([]byte("version"), []byte(strconv.Itoa(formatVersion)))
		})
		if err == nil {
			err = st.flush()
		}
		err = errors.Join(err, st.db.Close())
	}
	if err != nil {
		return "", errors.Join(err, os.Remove(draft.Name()))
	}
	return draft.Name(), nil
}

// Backup writes a store that holds everything as of one moment. It works from
// memory, so it needs no Persist, and a slow reader holds up no result.
func (s *Scores) Backup(w io.Writer) error {
	path, err := s.dump().writeDraft(s.Dir)
	if err != nil {
		return fmt.Errorf("cannot write the backup's temporary file: %w", err)
	}
	defer os.Remove(path)
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	_, err = io.Copy(w, f)
	return err
}

func (s *Scores) dump() *store {
	s.writing.Lock()
	defer s.writing.Unlock()
	st := newStore()
	for _, p := range s.players {
		st.putCard(p.card)
		for _, r := range p.runs {
			st.putRun(r, p.ID)
			st.putMoves(r)
		}
	}
	for sanction := range s.sanctions {
		st.setSanction(sanction, true)
	}
	return st
}
