package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"
)

// File is a store of any format, whose structure has been checked.
type File struct {
	Format int
	tx     *bolt.Tx
}

// Buckets lists the buckets that hold records.
func (f File) Buckets() []Bucket {
	var names []Bucket
	_ = f.tx.ForEach(func(name []byte, _ *bolt.Bucket) error { // It returns only this function's errors.
		if Bucket(name) != meta {
			names = append(names, Bucket(name))
		}
		return nil
	})
	return names
}

// Read gives the file's records to each part in turn.
func (f File) Read(parts ...Part) error {
	for _, part := range parts {
		if err := f.readBucket(part); err != nil {
			return err
		}
	}
	return nil
}

func (f File) readBucket(part Part) error {
	bucket := f.tx.Bucket([]byte(part.Bucket))
	if bucket == nil {
		return Damaged("it has no %s", part.Bucket)
	}
	if part.Expect != nil {
		part.Expect(bucket.Stats().KeyN)
	}

	err := bucket.ForEach(func(key, stored []byte) error {
		value, err := cutChecksum(key, stored)
		if err != nil {
			return err
		}
		return part.Read(key, value)
	})
	if IsDamage(err) {
		return fmt.Errorf("in its %s, %w", part.Bucket, err)
	}
	return err
}

func (f File) needsScrub() bool {
	return f.tx.Bucket([]byte(meta)).Get([]byte(scrubKey)) != nil
}

// copyTo puts every record of a file in the present format.
func (f File) copyTo(w Writer) error {
	return f.readAll(func(bucket Bucket, key, value []byte) { w.Put(bucket, string(key), value) })
}

func (f File) readAll(take func(bucket Bucket, key, value []byte)) error {
	var parts []Part
	for _, bucket := range buckets {
		parts = append(parts, Part{Bucket: bucket, Read: func(key, value []byte) error {
			take(bucket, key, value)
			return nil
		}})
	}
	return f.Read(parts...)
}

// Loader takes a store's records.
type Loader struct {
	Parts []Part
	// Upgrade writes the records of a file in an earlier format as they are in the present one.
	Upgrade func(old File, upgraded Writer) error
}

// loaded is what reading a file has found.
type loaded struct {
	format     int
	headerLost bool // so the records may lack the last commit
	needsScrub bool
	// upgraded is the path of a draft in the present format, if the file is in an earlier one.
	// The caller installs or removes it.
	upgraded string
}

// load gives a file's records to the parts, by way of an upgraded draft if need be. It leaves the file as it is.
func (l Loader) load(path string) (found loaded, err error) {
	found.headerLost, err = readChecked(path, func(f File) error {
		found.format = f.Format
		found.needsScrub = f.needsScrub()
		if f.Format == formatVersion {
			return f.Read(l.Parts...)
		}

		found.upgraded, err = writeDraft(filepath.Dir(path), func(w Writer) error { return l.Upgrade(f, w) })
		return err
	})
	if err != nil || found.upgraded == "" {
		return found, err
	}

	if _, err := readChecked(found.upgraded, func(f File) error { return f.Read(l.Parts...) }); err != nil {
		return loaded{}, errors.Join(err, os.Remove(found.upgraded))
	}
	return found, nil
}
