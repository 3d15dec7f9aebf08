package upgrade

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"strings"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/scores/tally"
	"play.example/warren/internal/store"
)

// oldFiguresSize is how many bytes of scores.RunFigures begin a record of the runs bucket: those up to CountsOnSeed.
// Then come the player, the rules and the seed, with NULs between. A run that statistics have counted ends
// with another NUL and its work, in two bytes.
const oldFiguresSize = 32

// teamMark and a JSON list of oldMember take the place of the player in a shared run.
const teamMark = "team "

type oldMember struct {
	ID   oldID  `json:"id"`
	Name string `json:"name"`
}

// oldRun is a game that was stored before there were statistics.
type oldRun struct {
	number  int // among its player's runs
	level   string
	outcome tally.Outcome
	game    tally.Win
}

func (u *upgrade) readMoves(key, value []byte) error {
	u.moves[string(key)] = value // The old file stays open until the upgrade ends.
	return nil
}

func (u *upgrade) upgradeRun(key, value []byte) error {
	var figures scores.RunFigures
	padded := make([]byte, binary.Size(figures)) // The figures that came later stay 0.
	size := copy(padded[:oldFiguresSize], value)
	_, err := binary.Decode(padded, binary.BigEndian, &figures)
	if err != nil || size < oldFiguresSize || len(key) != 8 {
		return store.Damaged("a run is cut short")
	}
	player, rest, _ := bytes.Cut(value[size:], []byte{0})
	rules, rest, _ := bytes.Cut(rest, []byte{0})
	seed, work, isCounted := bytes.Cut(rest, []byte{0})

	run := scores.StoredRun{RunFigures: figures, Rules: string(rules), Seed: games.Seed(seed)}
	if len(work) == 2 {
		run.Work = binary.BigEndian.Uint16(work)
	}
	people := u.peopleOfRun(string(player))
	if len(people) == 0 {
		return store.Damaged("the run %s makes no sense", run.ID)
	}
	for _, p := range people {
		p.shown = true
		run.Players = append(run.Players, p.id)
	}

	moves, hasMoves := u.moves[string(key)]
	if run.Mode != games.Together {
		people[0].noteRun(run)
	}
	if !isCounted {
		if err := u.measure(&run, binary.BigEndian.Uint64(key), moves, people[0]); err != nil {
			return err
		}
	}

	u.out.Put(store.Runs, string(key), run.Encode())
	if hasMoves {
		u.out.Put(store.Moves, string(key), moves)
	}
	return nil
}

// peopleOfRun returns none if the run's player makes no sense.
func (u *upgrade) peopleOfRun(player string) (people []*person) {
	list, isTeam := strings.CutPrefix(player, teamMark)
	if !isTeam {
		if p := u.ownerOfRun(oldID(player)); p != nil {
			people = append(people, p)
		}
		return people
	}

	var members []oldMember
	if err := json.Unmarshal([]byte(list), &members); err != nil {
		return nil
	}
	for _, member := range members {
		people = append(people, u.personCalled(member.ID, member.Name))
	}
	return people
}

// noteRun takes a browser to have been used when its player last played. One token could be several
// players, and if its cookie does not say which, it is now the one who played last.
func (p *person) noteRun(run scores.StoredRun) {
	p.runs++
	if logins := p.account.Logins; len(logins) == 1 && logins[0].Key.IsBrowser() {
		logins[0].Used = time.UnixMilli(run.BeganMS).UTC().Truncate(time.Second)
	}
}

// measure gives a run its work, and notes it for its player's statistics.
func (u *upgrade) measure(run *scores.StoredRun, seq uint64, moves []byte, p *person) error {
	rules, err := u.readRules(run.Rules)
	if err != nil || rules.Game().Info().WorkName == "" {
		return err
	}

	game := tally.NewWin(seq, run.TookMS, replayedEffort(rules, *run, moves))
	run.Work = game.Work
	wasOpened := run.State != games.Playing || run.TookMS > 0 && len(moves) > 0
	if wasOpened && scores.HasStatistics(rules, run.Mode) {
		outcome := scores.OutcomeOf(run.State, run.Counts)
		old := oldRun{number: p.runs, level: rules.Category().Name, outcome: outcome, game: game}
		p.oldRuns = append(p.oldRuns, old)
	}
	return nil
}

// replayedEffort returns no effort unless the run's moves are kept, and win.
func replayedEffort(rules games.Rules, run scores.StoredRun, packed []byte) games.Effort {
	moves, err := games.UnpackMoves(packed)
	if run.State != games.Won || err != nil || len(moves) == 0 {
		return games.Effort{}
	}
	board, err := rules.Deal(run.Seed)
	if err != nil {
		return games.Effort{}
	}

	end := games.Run{Mode: run.Mode, Moves: moves}.End(board)
	if end.Status().State != games.Won {
		return games.Effort{}
	}
	return games.EffortOf(end)
}

// keptRuns is how many of each player's latest runs were kept, won or not.
const keptRuns = 10

// countOldRuns puts a player's old runs before whatever their statistics have already.
func (p *person) countOldRuns() {
	earlier := map[string]tally.Tally{}
	for _, run := range p.oldRuns {
		t := earlier[run.level].With(run.outcome, run.game)
		if run.number <= p.runs-keptRuns {
			t.Streak = 0 // The losses that followed it have not been kept.
		}
		earlier[run.level] = t
	}

	for level, t := range earlier {
		later := p.progress.Tallies[level]
		joined := t.JoinedWith(later)
		if later.Wins == later.Games { // None of the later games was lost, so the streak goes on.
			joined.Streak = t.Streak + later.Streak
			joined.BestStreak = max(joined.BestStreak, joined.Streak)
		}
		p.progress.Tallies = lists.With(p.progress.Tallies, level, joined)
	}
}
