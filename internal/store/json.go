package store

import (
	"encoding/json"
	"maps"
	"slices"
)

// JSON returns a record as it is stored. A record has nothing that JSON cannot hold.
func JSON[R any](record R) []byte {
	encoded, _ := json.Marshal(record)
	return encoded
}

// ReadJSON returns the Reader of a bucket whose records are in JSON.
func ReadJSON[R any](bucket Bucket, read func(key []byte, record R) error) Reader {
	return Reader{Bucket: bucket, Read: func(key, value []byte) error {
		var record R
		if err := json.Unmarshal(value, &record); err != nil {
			return Damaged("%w", err)
		}
		return read(key, record)
	}}
}

// PutAll writes records as JSON, in the order of their keys.
func PutAll[K ~string, R any](w Writer, bucket Bucket, records map[K]R) {
	for _, key := range slices.Sorted(maps.Keys(records)) {
		w.Put(bucket, string(key), JSON(records[key]))
	}
}
