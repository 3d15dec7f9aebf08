package store

import (
	"bytes"
	"encoding/binary"
	"hash/fnv"
	"io"
	"slices"
)

// bbolt believes the counts and sizes in its pages. One wrong bit among them can
// hide a record from it, even from its own Check, or make it ask for gigabytes. So
// they are checked here first. bbolt packs a page's records with no gaps, which
// means that each count and size must agree with where the next thing starts.
//
// This is version 2 of bbolt's file format, in the machine's own byte order.
const (
	boltMagic   = 0xED0CDAED
	headerPages = 2 // one describes the last commit, and the other the commit before

	pageHeadSize   = 16 // ID (8), kind (2), count (2), further pages (4)
	elementSize    = 16 // one for each record, after the page's head
	bucketHeadSize = 16 // root page (8), sequence (8); then the bucket's only page, if the root is 0
	pageIDSize     = 8

	branchPage   = 0x01
	leafPage     = 0x02
	freelistPage = 0x10

	bucketFlag    = 0x01   // on a leaf's record whose value is a bucket
	longFreelist  = 0xFFFF // a count which says that the true one comes first in the list
	maxPageLevels = 64     // far more than any store has
)

var native = binary.NativeEndian

// boltHeader is what a header page holds after its head.
type boltHeader struct {
	Magic        uint32
	Version      uint32
	PageSize     uint32
	Flags        uint32
	Root         uint64
	RootSequence uint64
	Freelist     uint64
	Pages        uint64
	Commit       uint64
	Checksum     uint64
}

// readHeader returns the header of the latest commit that has a sound one.
func readHeader(file io.ReaderAt, pageSize int) (latest boltHeader, oneLost bool, err error) {
	raw := make([]byte, binary.Size(latest))
	for page := range headerPages {
		if _, err := file.ReadAt(raw, int64(page*pageSize+pageHeadSize)); err != nil {
			return latest, false, err
		}
		var header boltHeader
		if _, err := binary.Decode(raw, native, &header); err != nil {
			return latest, false, err
		}

		sum := fnv.New64a()
		sum.Write(raw[:len(raw)-binary.Size(header.Checksum)])
		if sum.Sum64() != header.Checksum {
			oneLost = true
		} else if header.Commit >= latest.Commit {
			latest = header
		}
	}
	return latest, oneLost, nil
}

// pageChecker reads a file's pages with plain reads, so that a failing disk gives
// an error of its own, where bbolt's mapped memory would give a fault.
type pageChecker struct {
	file     io.ReaderAt
	pageSize uint64
	seen     []bool // by page ID
	// buffers has one for each level of the tree, so that a check beside a running server makes little garbage.
	buffers [maxPageLevels + 1]pageBuffer
}

// pageBuffer holds a page and its records, until the next page of the same level is read.
type pageBuffer struct {
	bytes    []byte
	elements []element
}

func (b *pageBuffer) resize(size uint64) []byte {
	b.bytes = slices.Grow(b.bytes[:0], int(size))[:size]
	return b.bytes
}

// checkPages checks every page that the header leads to, in a file of the given size.
func checkPages(file io.ReaderAt, size int64, header boltHeader) error {
	pageSize := uint64(header.PageSize)
	if whole := header.Pages * pageSize; uint64(size) < whole {
		return Damaged("it is cut short, at %d of %d bytes", size, whole)
	}

	c := pageChecker{file: file, pageSize: pageSize, seen: make([]bool, header.Pages)}
	if err := c.checkFreelist(header.Freelist); err != nil {
		return err
	}
	_, err := c.checkTree(header.Root, 0)
	return err
}

func (c *pageChecker) visit(id uint64) error {
	if id < headerPages || id >= uint64(len(c.seen)) {
		return Damaged("it refers to a page %d, which it cannot have", id)
	}
	if c.seen[id] {
		return Damaged("page %d is used twice", id)
	}
	c.seen[id] = true
	return nil
}

// read returns a page, with the further pages that it runs over into.
func (c *pageChecker) read(id uint64, into *pageBuffer) ([]byte, error) {
	if err := c.visit(id); err != nil {
		return nil, err
	}
	page := into.resize(c.pageSize)
	if _, err := c.file.ReadAt(page, int64(id*c.pageSize)); err != nil {
		return nil, err
	}
	if native.Uint64(page) != id {
		return nil, badPage(id)
	}

	further := uint64(native.Uint32(page[12:]))
	if further == 0 {
		return page, nil
	}
	for i := range further {
		if err := c.visit(id + 1 + i); err != nil {
			return nil, err
		}
	}
	page = into.resize((1 + further) * c.pageSize)
	_, err := c.file.ReadAt(page, int64(id*c.pageSize))
	return page, err
}

func pageKind(page []byte) uint16  { return native.Uint16(page[8:]) }
func pageCount(page []byte) uint64 { return uint64(native.Uint16(page[10:])) }
func badPage(id uint64) error      { return Damaged("page %d does not add up", id) }

func (c *pageChecker) checkFreelist(id uint64) error {
	page, err := c.read(id, new(pageBuffer))
	if err != nil {
		return err
	}

	count := pageCount(page)
	list := page[pageHeadSize:]
	if count == longFreelist {
		count = native.Uint64(list)
		list = list[pageIDSize:]
	}
	if pageKind(page) != freelistPage || count > uint64(len(list)/pageIDSize) {
		return badPage(id)
	}

	for i := range count {
		if err := c.visit(native.Uint64(list[i*pageIDSize:])); err != nil {
			return err
		}
	}
	return nil
}

// checkTree checks a page and all below it, and returns its first key.
func (c *pageChecker) checkTree(id uint64, level int) (firstKey []byte, err error) {
	if level > maxPageLevels {
		return nil, badPage(id)
	}
	buffer := &c.buffers[level]
	page, err := c.read(id, buffer)
	if err != nil {
		return nil, err
	}
	// An empty bucket has no page of its own, so no page is empty.
	elements, _, ok := splitPage(page, buffer.elements)
	if !ok || len(elements) == 0 {
		return nil, badPage(id)
	}
	buffer.elements = elements

	for _, e := range elements {
		switch {
		case pageKind(page) == branchPage:
			err = c.checkChild(e, level+1)
		case e.flags == bucketFlag:
			err = c.checkBucket(id, e.value, level+1)
		case e.flags != 0:
			err = badPage(id)
		}
		if err != nil {
			return nil, err
		}
	}
	return elements[0].key, nil
}

// checkChild also checks the key that leads to the child. No checksum covers it,
// and bbolt needs it to be exact when it next writes there.
func (c *pageChecker) checkChild(e element, level int) error {
	firstKey, err := c.checkTree(e.child, level)
	if err == nil && !bytes.Equal(firstKey, e.key) {
		return badPage(e.child)
	}
	return err
}

// checkBucket checks a bucket, given as the value that page id holds for it.
func (c *pageChecker) checkBucket(id uint64, value []byte, level int) error {
	if len(value) == bucketHeadSize {
		_, err := c.checkTree(native.Uint64(value), level)
		return err
	}
	if len(value) < bucketHeadSize+pageHeadSize || native.Uint64(value) != 0 {
		return badPage(id)
	}

	page := value[bucketHeadSize:]
	elements, end, ok := splitPage(page, nil)
	if !ok || pageKind(page) != leafPage || end != uint64(len(page)) {
		return badPage(id)
	}
	for _, e := range elements {
		if e.flags != 0 {
			return badPage(id)
		}
	}
	return nil
}

// element is one record of a page.
type element struct {
	key   []byte
	value []byte // on a leaf
	flags uint32 // on a leaf
	child uint64 // on a branch
}

// splitPage returns a page's records and where they end, if they are packed as
// bbolt packs them. It overwrites spare, which may be nil.
func splitPage(page []byte, spare []element) (elements []element, end uint64, ok bool) {
	count := pageCount(page)
	end = pageHeadSize + count*elementSize
	if end > uint64(len(page)) {
		return nil, 0, false
	}

	elements = slices.Grow(spare[:0], int(count))[:count]
	clear(elements)
	for i := range count {
		at := pageHeadSize + i*elementSize
		word := func(n uint64) uint64 { return uint64(native.Uint32(page[at+4*n:])) }

		var offset, keySize, valueSize uint64
		switch pageKind(page) {
		case branchPage:
			offset = word(0)
			keySize = word(1)
			elements[i].child = native.Uint64(page[at+8:])
		case leafPage:
			elements[i].flags = uint32(word(0))
			offset = word(1)
			keySize = word(2)
			valueSize = word(3)
		default:
			return nil, 0, false
		}

		if at+offset != end || end+keySize+valueSize > uint64(len(page)) {
			return nil, 0, false
		}
		elements[i].key = page[end:][:keySize]
		elements[i].value = page[end+keySize:][:valueSize]
		end += keySize + valueSize
	}
	return elements, end, true
}
