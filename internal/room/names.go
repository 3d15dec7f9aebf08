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

// racersOnScreen returns the members, and those who have left the running round
// but are still shown in it. Some may be listed twice.
func (r *room) racersOnScreen() []Member {
	var racers []Member
	for _, m := range r.members {
		racers = append(racers, m.Member)
	}
	if r.running() {
		for _, e := range r.round.entries {
			racers = append(racers, e.member.Member)
		}
	}
	return racers
}

// distinguish gives a racer a name, a letter and a hue that none of the others has.
func distinguish(racer Member, others []Member) Member {
	racer.Name = unusedName(racer, others)
	racer.Letter = unusedLetter(racer.Name, others)
	racer.Hue = unusedHue(others)
	return racer
}

// unusedName numbers the racer's name if another of the same role has it.
func unusedName(racer Member, others []Member) players.Name {
	taken := map[players.Name]bool{}
	for _, other := range others {
		if other.Role == racer.Role {
			taken[other.Name.Folded()] = true
		}
	}

	name := racer.Name
	for number := 2; taken[name.Folded()]; number++ {
		name = racer.Name.Numbered(number)
	}
	return name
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
