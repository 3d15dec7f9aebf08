package scores

// These are for the tests outside the package, which need internal/archive to put the parts together.
const RecentRuns = recentRuns

var LooksPicked = looksPicked

func (s *Scores) ReplayBytes() int { return s.book.replays.bytes }

// Levels returns the height of a leaderboard's tree.
func (s *Scores) Levels(l Leaderboard) int {
	levels := 1
	for node := &s.book.tables.of(l).rows; len(node.branches) > 0; node = node.branches[0].node {
		levels++
	}
	return levels
}
