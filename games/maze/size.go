package maze

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

type size struct {
	name          string
	width, height int
	difficulty    difficulty // It is zero for a custom size.
	harvest       harvest
}

// difficulty is what the branchy mazes of a named size have in common, so that
// times on different seeds can be compared.
type difficulty struct {
	steps                      int // the length of the route from the start to the exit
	minJunctions, maxJunctions int // on that route
	minDeepBranches            int // side branches that go at least deepBranchCells deep
}

const deepBranchCells = 6

// harvest is the same for mazes with carrots. A custom size has only their number.
type harvest struct {
	carrots int
	steps   int // the length of the shortest route
	lead    int // the fewest steps that it saves over any order that needs no plan
}

var namedSizes = []size{
	{
		name: "small", width: 10, height: 10,
		difficulty: difficulty{steps: 40, minJunctions: 8, maxJunctions: 12, minDeepBranches: 3},
		harvest:    harvest{carrots: 4, steps: 60, lead: 16},
	},
	{
		name: "medium", width: 26, height: 10,
		difficulty: difficulty{steps: 80, minJunctions: 18, maxJunctions: 22, minDeepBranches: 7},
		harvest:    harvest{carrots: 5, steps: 120, lead: 30},
	},
	{
		name: "large", width: 50, height: 20,
		difficulty: difficulty{steps: 180, minJunctions: 38, maxJunctions: 50, minDeepBranches: 12},
		harvest:    harvest{carrots: 6, steps: 260, lead: 52},
	},
}

func (s size) isNamed() bool { return s.difficulty != difficulty{} }

// The limits on a custom size.
const (
	minSide   = 2
	maxWidth  = 200
	maxHeight = 100
)

func parseSize(name string) (size, error) {
	for _, named := range namedSizes {
		if named.name == name {
			return named, nil
		}
	}

	widthText, heightText, _ := strings.Cut(name, "x")
	width, widthErr := strconv.Atoi(widthText)
	height, heightErr := strconv.Atoi(heightText)
	inRange := min(width, height) >= minSide && width <= maxWidth && height <= maxHeight
	if widthErr != nil || heightErr != nil || !inRange {
		return size{}, fmt.Errorf("no size %q: choose small, medium, large, or WxH from %dx%d to %dx%d",
			name, minSide, minSide, maxWidth, maxHeight)
	}

	custom := size{name: fmt.Sprintf("%dx%d", width, height), width: width, height: height}
	custom.harvest.carrots = carrotsFor(width * height)
	return custom, nil
}

// carrotsFor returns as many carrots as the largest named size has that has no more cells.
func carrotsFor(cells int) int {
	carrots := 3
	for _, named := range namedSizes {
		if named.width*named.height <= cells {
			carrots = named.harvest.carrots
		}
	}
	return carrots
}

// meets reports whether the maze that was carved last has the wanted difficulty.
func (cv *carver) meets(want difficulty) bool {
	m := cv.maze
	if m.shortest() != want.steps {
		return false
	}

	depths := cv.branchDepths()
	var junctions, deepBranches int
	var wayBack dirSet // It is empty at the start.
	for c, onward := range m.route() {
		sideWays := m.passages[c].without(onward) &^ wayBack
		if sideWays != 0 {
			junctions++
		}
		for d := range sideWays.all() {
			if 1+depths[m.Next(c, d)] >= deepBranchCells {
				deepBranches++
			}
		}
		wayBack = dirSet(0).with(onward.opposite())
	}

	return junctions >= want.minJunctions && junctions <= want.maxJunctions && deepBranches >= want.minDeepBranches
}

// branchDepths returns, for each cell, the most steps that can be taken from it away from the exit.
func (cv *carver) branchDepths() []int {
	m := cv.maze
	depths := make([]int, m.Cells())

	// The farthest cells come first, so a cell's depth is final before it is passed on.
	allButExit := cv.nearestFirst[1:]
	for _, c := range slices.Backward(allButExit) {
		nearer := m.Next(c, m.towards(m.toExit, c))
		depths[nearer] = max(depths[nearer], depths[c]+1)
	}
	return depths
}
