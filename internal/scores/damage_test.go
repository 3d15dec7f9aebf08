package scores

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"

	"charm.land/log/v2"
	bolt "go.etcd.io/bbolt"

	"play.example/warren/games"
	"play.example/warren/internal/players"
)

// usedStore returns a store with branches, free pages, a record larger than a
// page, and a ban as its last commit.
func usedStore(t *testing.T) []byte {
	t.Helper()
	c := tight(t.TempDir())
	s := open(t, c)
	s.store.db.NoSync = true
	churn(s, 0, 80)
	long := win("long", "x", 5, FirstSight)
	long.Run.Moves = make([]games.TimedMove, 3000)
	s.Record(long)
	must(t, s.SetSanction(players.Sanction{Penalty: players.Ban, Target: "last"}, true))

	var size int64
	must(t, s.store.db.View(func(tx *bolt.Tx) error {
		size = tx.Size()
		return nil
	}))
	must(t, s.Close())
	return contentsOf(t, filepath.Join(c.Dir, FileName))[:size]
}

// bitsToFlip returns each bit of the counts of every page, and a seeded sample of the
// rest, half of it from the starts of pages, where the structure is.
func bitsToFlip(size int) []int {
	const samples = 600
	page := os.Getpagesize()
	var bits []int
	for at := 0; at < size; at += page {
		for bit := range 8 {
			bits = append(bits, (at+10)*8+bit, (at+12+bit%4)*8+bit)
		}
	}
	rng := games.Seed("flips").Rand("")
	for range samples / 2 {
		bits = append(bits, rng.IntN(size*8), rng.IntN(size/page)*page*8+rng.IntN(400*8))
	}
	return bits
}

func TestAStoreWithAFlippedBitIsRefusedOrWholeOrWarnedOf(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for name, good := range map[string][]byte{"used": usedStore(t), "released": version1(t)} {
			want := everythingIn(t, good)
			c := withFile(t, good)
			var logged bytes.Buffer
			c.Log = log.New(&logged)
			file, err := os.OpenFile(filepath.Join(c.Dir, FileName), os.O_WRONLY, 0)
			must(t, err)

			for _, bit := range bitsToFlip(len(good)) {
				data := bytes.Clone(good)
				data[bit/8] ^= 1 << (bit % 8)
				_, err := file.WriteAt(data, 0)
				must(t, err)
				logged.Reset()

				s, err := Open(c)
				if err != nil {
					// The format's one digit has no checksum, and may flip to a higher one.
					if !strings.Contains(err.Error(), "is damaged") && !strings.Contains(err.Error(), "newer") {
						t.Errorf("%s, bit %d: %v", name, bit, err)
					}
					continue
				}
				if everything(s) != want && !strings.Contains(logged.String(), "WARN") {
					t.Errorf("%s, bit %d: something was lost without a word", name, bit)
				}
				must(t, s.store.db.Close())
			}
			must(t, file.Close())
		}
	})
}

func TestFallingBackToTheEarlierCommitIsWarnedOf(t *testing.T) {
	good := usedStore(t)
	for page := range headerPages {
		data := bytes.Clone(good)
		data[page*os.Getpagesize()+pageHeadSize+20] ^= 1
		c := withFile(t, data)
		var logged bytes.Buffer
		c.Log = log.New(&logged)
		must(t, open(t, c).Close())
		if !strings.Contains(logged.String(), "WARN") {
			t.Errorf("with header %d spoilt, the log says %q", page, logged.String())
		}
	}
}

func TestWhateverBoltWritesPassesTheCheckOfItsPages(t *testing.T) {
	c := config(t.TempDir())
	path := filepath.Join(c.Dir, FileName)
	must(t, makeStore(path))
	rng := games.Seed("pages").Rand("")
	for round := range 60 {
		db, err := bolt.Open(path, 0o600, &bolt.Options{NoSync: true, NoGrowSync: true})
		must(t, err)
		must(t, db.Update(func(tx *bolt.Tx) error {
			b := tx.Bucket([]byte(movesBucket))
			deleting := round%20 >= 10
			from := rng.IntN(1500)
			for i := range 900 {
				// Long keys make the tree deep.
				key := []byte(seqKey(uint64((from+i)%1500)) + strings.Repeat("k", 200))
				if deleting || rng.IntN(4) == 0 {
					must(t, b.Delete(key))
				} else {
					must(t, b.Put(key, make([]byte, rng.IntN(1<<rng.IntN(14)))))
				}
			}
			return nil
		}))
		must(t, db.Close())

		if _, err := readChecked(path, checkFormat); err != nil {
			t.Fatalf("round %d: %v", round, err)
		}
	}
}

func TestWhatIsInTheStoresPlaceIsNamedAndNotCalledDamage(t *testing.T) {
	for want, put := range map[string]func(path string) error{
		"is a directory": func(path string) error { return os.Mkdir(path, 0o700) },
		"no such file":   func(path string) error { return os.Symlink("unmounted", path) },
		"symbolic links": func(path string) error { return os.Symlink(FileName, path) },
	} {
		c := config(t.TempDir())
		must(t, put(filepath.Join(c.Dir, FileName)))
		_, err := Open(c)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "damaged") {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}

func TestARefusalByTheSystemIsNamedAndNotCalledDamage(t *testing.T) {
	for _, cause := range []error{syscall.EROFS, syscall.EACCES, syscall.EIO, syscall.ENOMEM, syscall.EMFILE} {
		said := explainRefusal(FileName, &fs.PathError{Op: "open", Path: FileName, Err: cause}).Error()
		if !strings.Contains(said, cause.Error()) || strings.Contains(said, "damaged") {
			t.Errorf("%v: %s", cause, said)
		}
	}
}

type failingDisk struct{}

func (failingDisk) ReadAt([]byte, int64) (int, error) { return 0, syscall.EIO }

func TestAPageThatCannotBeReadIsNotDamage(t *testing.T) {
	good := version1(t)
	header, _, err := readHeader(bytes.NewReader(good), 4096)
	must(t, err)
	if err := checkPages(failingDisk{}, int64(len(good)), header); !errors.Is(err, syscall.EIO) || isDamage(err) {
		t.Errorf("got %v", err)
	}
}
