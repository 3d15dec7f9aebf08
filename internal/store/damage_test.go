package store

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	bolt "go.etcd.io/bbolt"
	"pgregory.net/rapid"
)

// usedStore returns a store with branches, free pages, a record larger than a
// page, and a sanction as its last commit.
func usedStore(t *testing.T) []byte {
	t.Helper()
	s, _ := open(t, t.TempDir())
	for count := range 80 {
		must(t, save(s, numberedRecords(count, 2*count)))
	}
	must(t, save(s, records{{bucket: Moves, key: "long"}: strings.Repeat("m", 6000)}))
	must(t, save(s, records{{bucket: Sanctions, key: "last"}: "ban"}))

	var size int64
	must(t, s.db.View(func(tx *bolt.Tx) error {
		size = tx.Size()
		return nil
	}))
	must(t, s.Close())
	return contentsOf(t, s.path())[:size]
}

func withSpoiltHeader(data []byte, page int) []byte {
	spoilt := bytes.Clone(data)
	spoilt[page*os.Getpagesize()+pageHeadSize+20] ^= 1
	return spoilt
}

// withSpoiltValues changes a letter in the run of smallStore.
func withSpoiltValues(data []byte) []byte {
	return bytes.ReplaceAll(data, []byte("=medium"), []byte("=Medium"))
}

func wantRefusal(t *testing.T, dir, words string) {
	t.Helper()
	s := unopened(dir)
	before := contentsOf(t, s.path())

	wantError(t, s.Open(records{}.loader()), words)
	if !bytes.Equal(contentsOf(t, s.path()), before) {
		t.Errorf("%s: the file changed", words)
	}
}

func TestADamagedFileIsRefusedAndLeftAlone(t *testing.T) {
	good := smallStore(t)
	for _, data := range [][]byte{nil, []byte("junk"), good[:len(good)/2], withSpoiltValues(good)} {
		wantRefusal(t, dirWith(t, data), "is damaged")
	}
}

func TestALockedFileIsRefusedAndLeftAlone(t *testing.T) {
	dir := dirWith(t, smallStore(t))
	s, _ := open(t, dir)
	defer s.Close()
	wantRefusal(t, dir, "is locked")
}

func TestANewerFileIsRefusedAndLeftAlone(t *testing.T) {
	wantRefusal(t, dirWith(t, inFormat(t, formatVersion+1, smallStore(t))), "newer Warren")
}

func TestAWipedPageIsRefusedOrWasUnused(t *testing.T) {
	const pageSize = 4096
	good := smallStore(t)
	want := recordsIn(t, good)

	// bbolt itself falls back from one header page to the other.
	for page := headerPages; page < len(good)/pageSize; page++ {
		for _, filler := range []byte{0, 0xff} {
			data := bytes.Clone(good)
			copy(data[page*pageSize:], bytes.Repeat([]byte{filler}, pageSize))

			s := unopened(dirWith(t, data))
			got := records{}
			if s.Open(got.loader()) == nil && !maps.Equal(got, want) {
				t.Errorf("page %d: %v", page, got)
			}
			must(t, s.Close())
		}
	}
}

// bitsToFlip returns each bit of the counts of every page, and a seeded sample of the
// rest, half of it from the starts of pages, where the structure is.
func bitsToFlip(size int) []int {
	pageSize := os.Getpagesize()
	var bits []int
	for start := 0; start < size; start += pageSize {
		for bit := range 8 {
			inCount := (start+10)*8 + bit
			inFurtherPages := (start+12+bit%4)*8 + bit
			bits = append(bits, inCount, inFurtherPages)
		}
	}

	const samples = 600
	rng := rand.New(rand.NewPCG(1, 1))
	for range samples / 2 {
		anywhere := rng.IntN(size * 8)
		nearAStart := rng.IntN(size/pageSize)*pageSize*8 + rng.IntN(400*8)
		bits = append(bits, anywhere, nearAStart)
	}
	return bits
}

func TestAStoreWithAFlippedBitIsRefusedOrWholeOrWarnedOf(t *testing.T) {
	for name, good := range map[string][]byte{"used": usedStore(t), "small": smallStore(t)} {
		want := recordsIn(t, good)
		dir := dirWith(t, good)
		file, err := os.OpenFile(filepath.Join(dir, FileName), os.O_WRONLY, 0)
		must(t, err)

		for _, bit := range bitsToFlip(len(good)) {
			data := bytes.Clone(good)
			data[bit/8] ^= 1 << (bit % 8)
			_, err := file.WriteAt(data, 0)
			must(t, err)

			var logged bytes.Buffer
			s := logging(dir, &logged)
			got := records{}
			if err := s.Open(got.loader()); err != nil {
				// The format's one digit has no checksum, and may flip to a higher one.
				if !strings.Contains(err.Error(), "is damaged") && !strings.Contains(err.Error(), "newer") {
					t.Errorf("%s, bit %d: %v", name, bit, err)
				}
				continue
			}
			if !maps.Equal(got, want) && !strings.Contains(logged.String(), "WARN") {
				t.Errorf("%s, bit %d: something was lost without a word", name, bit)
			}
			must(t, s.Close())
		}
		must(t, file.Close())
	}
}

func TestFallingBackToTheEarlierCommitIsWarnedOf(t *testing.T) {
	good := usedStore(t)
	for page := range headerPages {
		var logged bytes.Buffer
		s := logging(dirWith(t, withSpoiltHeader(good, page)), &logged)
		must(t, s.Open(records{}.loader()))
		must(t, s.Close())

		if !strings.Contains(logged.String(), "WARN") {
			t.Errorf("with header %d spoilt, the log says %q", page, logged.String())
		}
	}
}

func TestWhateverBoltWritesPassesTheCheckOfItsPages(t *testing.T) {
	const keys = 1500
	path := filepath.Join(t.TempDir(), FileName)
	empty := backupOf(t, records{})

	// A step puts or deletes a stretch of keys. They are long, which makes the tree deep.
	step := func(t *rapid.T, bucket *bolt.Bucket) {
		first := rapid.IntRange(0, keys).Draw(t, "first key")
		count := rapid.SampledFrom([]int{1, 10, 100, 900}).Draw(t, "count")
		stride := rapid.IntRange(1, 4).Draw(t, "stride")
		deleting := rapid.Bool().Draw(t, "deleting")
		sizes := rapid.SliceOfN(rapid.IntRange(0, 1<<13), 1, 5).Draw(t, "sizes")

		for i := range count {
			key := []byte(numberKey((first+i*stride)%keys) + strings.Repeat("k", 200))
			if deleting {
				must(t, bucket.Delete(key))
			} else {
				must(t, bucket.Put(key, make([]byte, sizes[i%len(sizes)])))
			}
		}
	}

	rapid.Check(t, func(t *rapid.T) {
		must(t, os.WriteFile(path, empty, 0o600))
		for range rapid.IntRange(1, 8).Draw(t, "commits") {
			db, err := bolt.Open(path, 0o600, &bolt.Options{NoSync: true, NoGrowSync: true})
			must(t, err)
			must(t, db.Update(func(tx *bolt.Tx) error {
				step(t, tx.Bucket([]byte(Moves)))
				return nil
			}))
			must(t, db.Close())

			_, err = readChecked(path, func(File) error { return nil })
			must(t, err)
		}
	})
}

func TestWhatIsInTheStoresPlaceIsNamedAndNotCalledDamage(t *testing.T) {
	for want, put := range map[string]func(path string) error{
		"is a directory": func(path string) error { return os.Mkdir(path, 0o700) },
		"no such file":   func(path string) error { return os.Symlink("unmounted", path) },
		"symbolic links": func(path string) error { return os.Symlink(FileName, path) },
	} {
		s := unopened(t.TempDir())
		must(t, put(s.path()))

		err := s.Open(Loader{})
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
	good := smallStore(t)
	header, _, err := readHeader(bytes.NewReader(good), 4096)
	must(t, err)

	err = checkPages(failingDisk{}, int64(len(good)), header)
	if !errors.Is(err, syscall.EIO) || IsDamage(err) {
		t.Errorf("got %v", err)
	}
}
