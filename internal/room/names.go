package room

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"play.example/warren/internal/players"
)

// spareLetters go to racers whose initial is taken. There are enough for a small
// room, and for as many again who have left a round that is still running. After that, initials are shared.
const spareLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefgh"

// botNames has a name for each of maxBots.
var botNames = []string{
	"Clover", "Bramble", "Thistle", "Hazel", "Nettle", "Sorrel", "Parsley", "Fennel",
	"Juniper", "Maple", "Willow", "Dill", "Ivy", "Yarrow", "Kale",
}

// othersOnScreen returns the racers besides c who have a seat, or who
// have left the running round and are still shown in it.
func (r *room) othersOnScreen(c *contestant) []Member {
	var others []Member
	for _, other := range r.contestants {
		if other != c && (other.member != nil || r.isInRunningRound(other)) {
			others = append(others, other.shown())
		}
	}
	return others
}

// withName returns how a contestant is shown under a name. They get a number after it if
// another has it, even one who has left and only has a row in the standings.
func (r *room) withName(c *contestant, racer Member, name players.Name) Member {
	taken := map[players.Name]bool{}
	for _, other := range r.contestants {
		if shown := other.shown(); other != c && shown.Role == racer.Role {
			taken[shown.Name.Folded()] = true
		}
	}

	racer.Name = name
	for number := 2; taken[racer.Name.Folded()] && name != players.Removed; number++ {
		racer.Name = name.Numbered(number)
	}
	racer.Letter = unusedLetter(racer.Name, r.othersOnScreen(c))
	return racer
}

// rename changes how a member is shown. A watcher's name is not made unique.
func (r *room) rename(m *member, name players.Name) {
	m.visitor.Name = name
	m.Name = name
	if !m.watching {
		m.Member = r.withName(m.contestant, m.Member, name)
	}
	r.sheet.shown = nil
}

// unusedLetter prefers the name's initial, without its accent.
func unusedLetter(name players.Name, others []Member) byte {
	candidates := spareLetters
	capitals := strings.ToUpper(norm.NFD.String(name.Text))
	if capitals != "" && 'A' <= capitals[0] && capitals[0] <= 'Z' {
		candidates = capitals[:1] + spareLetters
	}

	for _, letter := range []byte(candidates) {
		if !slices.ContainsFunc(others, func(other Member) bool { return other.Letter == letter }) {
			return letter
		}
	}
	return candidates[0]
}

func unusedHue(others []Member) int {
	hue := 0
	for slices.ContainsFunc(others, func(other Member) bool { return other.Hue == hue }) {
		hue++
	}
	return hue
}

// unusedBotName returns the first name that no bot here has, or else the last name.
func (r *room) unusedBotName() players.Name {
	var name players.Name
	hasName := func(m *member) bool { return m.Role == Bot && m.Name == name }
	for _, text := range botNames {
		name = players.Name{Text: text}
		if !slices.ContainsFunc(r.members, hasName) {
			break
		}
	}
	return name
}
