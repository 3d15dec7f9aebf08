package rivalry

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/store"
)

// Kind is what has happened.
type Kind string

// The kinds of news.
const (
	Beaten     Kind = "beaten"     // they beat your ghost
	Overtaken  Kind = "overtaken"  // they took a first place from you
	Challenged Kind = "challenged" // they sent you a run to race
)

// waitingPerSender is how many challenges one player can have waiting with another.
const waitingPerSender = 3

var (
	errNotRivals      = errors.New("a challenge can be sent back only to somebody whom you have raced")
	errSilenced       = errors.New("an admin has muted you")
	errTooManyWaiting = errors.New("they have yet to race your last challenges")
)

// Item is one piece of a player's news.
type Item struct {
	Kind Kind
	From *players.Player
	At   time.Time
	// Unread is false only for a challenge, which stays until it has been raced.
	Unread bool

	// These describe the run of From's that it is about.
	Replay scores.RunID
	Rules  games.Rules
	Board  string // the name of its leaderboard
	Time   time.Duration
}

// story is an Item as it is kept. It stays once it has been read, so that it is not told again.
type story struct {
	Kind Kind `json:"kind"`
	// About tells it from others of its kind and sender: the ghost that was beaten, or else Run.
	About scores.RunID `json:"about"`
	Run   scores.RunID `json:"run"`
	MS    int64        `json:"ms,omitempty"` // of a run that has beaten a ghost
	At    time.Time    `json:"at"`

	Read   bool `json:"read,omitempty"`
	Raced  bool `json:"raced,omitempty"`
	Retold bool `json:"retold,omitempty"` // it has been made unread again
}

func newStory(kind Kind, run scores.RunID) story {
	return story{Kind: kind, About: run, Run: run, At: time.Now().UTC().Truncate(time.Second)}
}

// urgency orders stories by how much it would matter to lose them.
type urgency int

const (
	over urgency = iota
	unread
	waiting // a challenge that has not been raced
)

func (s story) urgency() urgency {
	switch {
	case s.Raced || time.Since(s.At) > limits.ChallengeKept:
		return over
	case s.Kind == Challenged:
		return waiting
	case s.Read:
		return over
	}
	return unread
}

// News has what each player has yet to hear. It is safe for concurrent use. A change returns
// store.ErrUnsaved if it holds in memory, and still waits for the disk.
type News struct {
	// Changed is called, with no lock held, when somebody's news may have changed.
	// It may be set before the first visitor comes.
	Changed func()

	store     *store.Store
	scores    *scores.Scores
	rivals    *Rivals
	sanctions *players.Sanctions
	items     *ties[story]
}

// NewNews returns news with nothing to tell.
func NewNews(st *store.Store, results *scores.Scores, rivals *Rivals) *News {
	return &News{
		Changed:   func() {},
		store:     st,
		scores:    results,
		rivals:    rivals,
		sanctions: rivals.sanctions,
		items:     newTies[story](store.News, limits.NewsItems),
	}
}

// Part is how the store has the news.
func (n *News) Part(directory *players.Directory) store.Part { return n.items.part(directory) }

// For returns what a player has not read, the newest first, and then the other challenges that they have yet to race.
// An item is held back for as long as its run is hidden.
func (n *News) For(p *players.Player) []Item {
	all := n.items.read(p)
	// A link or a claim puts one player's stories after the other's.
	slices.SortStableFunc(all, func(a, b tie[story]) int { return a.value.At.Compare(b.value.At) })

	var fresh, seen []Item
	for _, t := range slices.Backward(all) {
		if !t.to.Is(p) || t.value.urgency() == over || n.sanctions.Silence(t.from) {
			continue
		}
		run, isShown := n.scores.Challenges.Find(t.value.Run)
		if !isShown {
			continue
		}

		item := Item{
			Kind:   t.value.Kind,
			From:   t.from,
			At:     t.value.At,
			Unread: !t.value.Read,
			Replay: t.value.Run,
			Rules:  run.Leaderboard.Rules,
			Board:  run.Leaderboard.Name(),
			Time:   run.Time,
		}
		if item.Unread {
			fresh = append(fresh, item)
		} else {
			seen = append(seen, item)
		}
	}
	return append(fresh, seen...)
}

// MarkRead is for the items that a player has been shown, and no others. Racing an item's run marks it too.
// It may wait for the disk. If that is full, the worst that can come of it is to be told twice.
func (n *News) MarkRead(p *players.Player, shown ...Item) {
	n.store.Do(func(tx *store.Tx) {
		for _, t := range n.sentTo(p) {
			isIt := func(item Item) bool { return item.Kind == t.value.Kind && item.Replay == t.value.Run }
			if s := t.value; !s.Read && slices.ContainsFunc(shown, isIt) {
				s.Read = true
				n.set(tx, t, s)
			}
		}
	})
}

// SendBack tells a player that a run of a rival's is a challenge to them, and keeps the run.
// Sending it again does nothing. It may wait for the disk.
func (n *News) SendBack(from, to *players.Player, run scores.RunID) error {
	return n.store.Update(func(tx *store.Tx) error {
		challenge := newStory(Challenged, run)
		isWaiting := func(t *tie[story]) bool { return t.from.Is(from) && t.value.urgency() == waiting }
		switch pair, _ := n.rivals.find(from, to); {
		case pair == nil:
			return errNotRivals
		case n.sanctions.Silence(from):
			return errSilenced
		case n.find(from, to, challenge) != nil:
			return nil
		case lists.Count(n.sentTo(to), isWaiting) >= waitingPerSender:
			return errTooManyWaiting
		}

		if err := n.scores.Challenges.KeepIn(tx, from, run); err != nil {
			return err
		}
		n.tell(tx, from, to, challenge)
		return nil
	})
}

// report reports whether a run has made news. Its player has now raced whatever named its ghost.
func (n *News) report(tx *store.Tx, run scores.Recorded) bool {
	if run.Overtook != nil {
		return n.tell(tx, run.Player, run.Overtook, newStory(Overtaken, run.ID))
	}
	if run.Ghost == nil {
		return false
	}

	for _, t := range n.sentTo(run.Player) {
		if s := t.value; s.Run == run.Ghost.ID && !s.Raced {
			s.Raced = true
			n.set(tx, t, s)
		}
	}
	return run.LeadOverGhost() > 0 && n.reportBeaten(tx, run)
}

// reportBeaten keeps one story for each ghost and racer. A faster run takes its place until it has been read twice.
func (n *News) reportBeaten(tx *store.Tx, run scores.Recorded) bool {
	beaten := newStory(Beaten, run.ID)
	beaten.About = run.Ghost.ID
	beaten.MS = run.Time.Milliseconds()

	if old := n.find(run.Player, run.Ghost.Player, beaten); old != nil {
		wasHeard := old.value.urgency() == over
		if beaten.MS >= old.value.MS || wasHeard && old.value.Retold {
			return false
		}
		beaten.Retold = wasHeard || old.value.Retold
	}
	return n.tell(tx, run.Player, run.Ghost.Player, beaten)
}

func (n *News) merge(tx *store.Tx, from *players.Player) {
	for _, t := range n.items.forget(tx, from) {
		if n.find(t.from, t.to, t.value) == nil {
			n.tell(tx, t.from, t.to, t.value)
		}
	}
	tx.Afterwards(n.Changed)
}

// tell gives a player a story in place of any about the same thing, and reports whether it could.
func (n *News) tell(tx *store.Tx, from, to *players.Player, s story) bool {
	if from.SamePerson(to) || n.sanctions.Silence(from) {
		return false
	}
	n.items.add(tx, from, to, s, n.find(from, to, s))
	tx.Afterwards(n.Changed)

	if all := n.sentTo(to); len(all) > limits.NewsPerPlayer {
		byUrgency := func(a, b *tie[story]) int { return cmp.Compare(a.value.urgency(), b.value.urgency()) }
		n.items.remove(tx, slices.MinFunc(all, byUrgency))
	}
	return true
}

func (n *News) set(tx *store.Tx, t *tie[story], s story) {
	n.items.set(tx, t, s)
	tx.Afterwards(n.Changed)
}

// sentTo returns a player's stories, the oldest first. The caller has a store.Tx.
func (n *News) sentTo(p *players.Player) []*tie[story] {
	return lists.Where(n.items.of(p), func(t *tie[story]) bool { return t.to.Is(p) })
}

// find returns the story between two players that is about the same thing as another, or nil.
func (n *News) find(from, to *players.Player, like story) *tie[story] {
	return lists.First(n.sentTo(to), func(t *tie[story]) bool {
		return t.from.Is(from) && t.value.Kind == like.Kind && t.value.About == like.About
	})
}
