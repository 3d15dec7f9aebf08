package mines

// The solver finds the closed cells that must be safe and those that must be mines.
// It works as a careful player does, and the code uses these terms:
//
//   - A clue is an opened cell whose number the solver may use.
//   - A cell is unknown until it is settled, which means proved safe or proved a mine.
//   - The frontier is the unknown cells that touch a clue. The other unknown cells are the interior.
//   - An arrangement is a way to put mines on the frontier that agrees with every clue.
//
// It has four rules, and tries a costlier one only when the cheaper ones are stuck.
// The depth constants list them. Whenever a rule settles a cell, the solver goes back to the cheapest.
// Its effort is limited by counts and not by time, so changing one of them changes the boards that seeds give.

// depth says which is the costliest rule that the solver may use.
type depth uint8

const (
	// bySingles reads one clue at a time. If all its mines are found, its other neighbours
	// are safe. If it lacks as many mines as it has unknown neighbours, those are all mines.
	bySingles depth = iota
	// byPairs compares two clues that share neighbours. See pairs.go.
	byPairs
	// byFrontier settles the cells that are the same in every arrangement. See frontier.go.
	byFrontier
	// byCount also rules out arrangements with too many or too few mines for the board's total.
	byCount
)

// fact is what the solver has proved about a spot.
type fact uint8

const (
	unknown fact = iota
	safe
	mined
)

// knowledge is all that the solver knows about one spot.
type knowledge struct {
	fact   fact
	isClue bool
	// missing is the spot's number less the mines found around it. The solver may read it only if isClue.
	missing int8
	// unknowns holds the neighbours that are not settled.
	unknowns neighbourSet
	// lastCompared is what unknowns held when the pair rule last found nothing here.
	lastCompared neighbourSet
}

// isActiveClue reports whether the spot is a clue that still has unknown neighbours.
func (k *knowledge) isActiveClue() bool { return k.isClue && k.unknowns != 0 }

// isDecisive reports whether the spot is a clue that settles all its neighbours by itself.
func (k *knowledge) isDecisive() bool {
	return k.isActiveClue() && (k.missing == 0 || int(k.missing) == k.unknowns.count())
}

// solver reasons about one position at a time, and reuses its memory for the next.
type solver struct {
	grid  grid
	known []knowledge // by spot
	blank []knowledge // what is known before anything is opened

	// opensSafeCells makes a cell a clue as soon as it is proved safe, as if a player had opened it.
	opensSafeCells bool

	unknownCells int
	unknownMines int // how many of the unknown cells are mines

	activeClues   []spot // Some may have lost their last unknown neighbour since they were added.
	decisiveClues []spot // These wait for applySingles.
	graph         graph

	// work measures the effort so far. Budgets are set in it rather than in time, so
	// that every machine gives up at the same point. Counting it in another way
	// would change the boards of custom levels.
	work int
}

func newSolver(l level) *solver {
	s := &solver{grid: newGrid(l)}
	s.known = make([]knowledge, s.grid.size())
	s.blank = make([]knowledge, s.grid.size())

	// The margin stays safe, so no clue expects a mine there.
	for at := range s.blank {
		s.blank[at].fact = safe
	}
	for c := range l.cells() {
		at := s.grid.spotOf(c)
		s.blank[at].fact = unknown
		for i, step := range s.grid.neighbours {
			// This cell is neighbour i of the spot one step back.
			s.blank[at-step].unknowns |= 1 << i
		}
	}
	return s
}

// reset forgets the position.
func (s *solver) reset() {
	copy(s.known, s.blank)
	s.opensSafeCells = false
	s.unknownCells = int(s.grid.level.cells())
	s.unknownMines = s.grid.level.mines
	s.activeClues = s.activeClues[:0]
	s.decisiveClues = s.decisiveClues[:0]
	s.work += len(s.known)
}

// load starts afresh from what a player sees. Only the numbers that pass mayUse become clues.
func (s *solver) load(faces []Face, mayUse func(Cell) bool) {
	s.reset()
	for c := range s.grid.level.cells() {
		if faces[c] == Blown {
			s.settle(s.grid.spotOf(c), mined)
		} else if faces[c].isNumber() {
			s.settle(s.grid.spotOf(c), safe)
		}
	}

	for c := range s.grid.level.cells() {
		at := s.grid.spotOf(c)
		if faces[c].isNumber() && s.known[at].unknowns != 0 && mayUse(c) {
			s.known[at].missing += int8(faces[c])
			s.addClue(at)
		}
	}
}

// factAt returns what has been proved about a cell.
func (s *solver) factAt(c Cell) fact { return s.known[s.grid.spotOf(c)].fact }

func (s *solver) addClue(at spot) {
	clue := &s.known[at]
	clue.isClue = true
	if clue.isDecisive() {
		s.decisiveClues = append(s.decisiveClues, at)
	} else if clue.isActiveClue() {
		s.activeClues = append(s.activeClues, at)
	}
}

// settle records a fact about an unknown spot, and brings its neighbours up to date.
func (s *solver) settle(at spot, proved fact) {
	var minesFound int8
	if proved == mined {
		minesFound = 1
	}

	known := s.known
	known[at].fact = proved
	s.unknownCells--
	s.unknownMines -= int(minesFound)

	for i, step := range &s.grid.neighbours {
		// The settled spot is neighbour i of the spot one step back.
		neighbour := &known[at-step]
		neighbour.unknowns &^= 1 << i
		neighbour.missing -= minesFound
		if neighbour.isDecisive() {
			s.decisiveClues = append(s.decisiveClues, at-step)
		}
	}

	if proved == safe && s.opensSafeCells {
		s.addClue(at)
	}
}

// solve settles every cell that the rules up to the given depth can. It reports
// false if it gave up because the frontier has too many arrangements.
func (s *solver) solve(deepest depth) (complete bool) {
	for {
		s.applySingles()
		if s.unknownCells == 0 {
			return true
		}

		if deepest < byPairs {
			return true
		}
		if s.applyPairs() {
			continue
		}

		if deepest < byFrontier {
			return true
		}
		unknownBefore := s.unknownCells
		if !s.applyArrangements(deepest) {
			return false
		}
		if s.unknownCells == unknownBefore {
			return true
		}
	}
}

// applySingles settles the neighbours of decisive clues until no clue is decisive.
func (s *solver) applySingles() {
	for len(s.decisiveClues) > 0 {
		last := len(s.decisiveClues) - 1
		at := s.decisiveClues[last]
		s.decisiveClues = s.decisiveClues[:last]

		// While it waited, its neighbours may have been settled, or a repair may have moved a mine.
		clue := s.known[at]
		if !clue.isDecisive() {
			continue
		}

		proved := mined
		if clue.missing == 0 {
			proved = safe
		}
		for neighbour := range s.grid.spotsIn(clue.unknowns, at) {
			s.settle(neighbour, proved)
		}
	}
}
