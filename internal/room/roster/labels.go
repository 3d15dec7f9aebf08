package roster

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
)

// spareLetters go to racers whose initial is taken. When they run out, initials are shared.
const spareLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefgh"

// hiddenLetter stands for someone whose name may not be shown, since a letter is mostly an initial.
const hiddenLetter = '-'

var botNames = [MaxBots]string{
	"Clover", "Bramble", "Thistle", "Hazel", "Nettle", "Sorrel", "Parsley", "Fennel",
	"Juniper", "Maple", "Willow", "Dill", "Ivy", "Yarrow", "Kale",
}

// Labels tells a room's racers apart: by a number after the name, a letter, a hue.
type Labels struct {
	rivals func() []*Entrant // a new list of all who could be mistaken for each other
}

// Relabel is for a player whose name may have changed. It reports whether one of their entrants was given a number.
func (l Labels) Relabel(p *players.Player) (numbered bool) {
	for _, e := range l.rivals() {
		if e.player.Is(p) {
			was := e.number
			l.give(e)
			numbered = numbered || e.number != was && e.number.N > 0
		}
	}
	return numbered
}

// Renumber gives a racer a number after their name, or with 0 none, unless another racer is shown so.
func (l Labels) Renumber(e *Entrant, n int) {
	e.number = e.player.Number(n)
	l.give(e)
}

// give numbers a racer if a rival has their name, and picks a letter and a hue that nobody else on screen has.
// It changes as little as it can, since others know a racer by these.
func (l Labels) give(e *Entrant) {
	others := lists.Delete(l.rivals(), e)
	if e.role.Connects() && !e.Hidden() {
		e.number = unusedNumber(e, others)
	}

	onScreen := slices.DeleteFunc(others, func(other *Entrant) bool { return other.trace < Run })
	e.letter = unusedLetter(e, onScreen)
	e.hue = unusedHue(e, onScreen)
}

func unusedNumber(e *Entrant, others []*Entrant) players.Number {
	taken := map[players.Name]bool{}
	for _, other := range others {
		if (other.role == Person) == (e.role == Person) { // A tag tells the rest from people.
			taken[other.Name().Folded()] = true
		}
	}

	number := e.number
	if number != e.player.Number(number.N) {
		number = players.Number{} // It was for an earlier name.
	}
	for n := 2; taken[e.player.NameWith(number).Folded()]; n++ {
		number = e.player.Number(n)
	}
	return number
}

// unusedLetter prefers the name's initial, without its accent, and then the letter that the entrant has.
func unusedLetter(e *Entrant, others []*Entrant) byte {
	candidates := []byte(spareLetters)
	if e.letter != 0 {
		candidates = slices.Insert(candidates, 0, e.letter)
	}
	capitals := strings.ToUpper(norm.NFD.String(e.Name().Text))
	if capitals != "" && 'A' <= capitals[0] && capitals[0] <= 'Z' {
		candidates = slices.Insert(candidates, 0, capitals[0])
	}

	for _, letter := range candidates {
		if !slices.ContainsFunc(others, func(other *Entrant) bool { return other.letter == letter }) {
			return letter
		}
	}
	return candidates[0]
}

// unusedHue prefers the hue that the entrant has, and then the lowest.
func unusedHue(e *Entrant, others []*Entrant) int {
	isTaken := func(hue int) bool {
		return slices.ContainsFunc(others, func(other *Entrant) bool { return other.hue == hue })
	}
	if !isTaken(e.hue) {
		return e.hue
	}

	hue := 0
	for isTaken(hue) {
		hue++
	}
	return hue
}

// unusedBotName prefers a name that no bot with a row in the standings has had.
func (l Labels) unusedBotName(seated []*Entrant) (name string, ok bool) {
	for _, among := range [][]*Entrant{l.rivals(), seated} {
		for _, name := range botNames {
			if !slices.ContainsFunc(among, func(e *Entrant) bool { return e.botName == name }) {
				return name, true
			}
		}
	}
	return "", false
}
