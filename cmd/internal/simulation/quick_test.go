package simulation

import (
	"regexp"
	"strings"
	"time"
)

const strangersMeet invariantName = "all who ask for a quick match are in one room"

// quickTitle is in the title of someone who is racing in a quick match.
var quickTitle = regexp.MustCompile(`quick match|next\.|is here\.`)

// meetQuickly has two ask for a quick match, at once or some time apart.
func (w *world) meetQuickly(s step) {
	for _, d := range []deviceNumber{s.device, s.other} {
		w.answerOffer(step{device: d, choice: s.choice}, w.connect(d, "quick maze"), "")
		pass(pick(s, time.Second, 4*time.Second, 15*time.Second))
	}
	if rooms := w.runAsAdmin("admin rooms").text(); strings.Count(rooms, "quick") > 1 {
		violate(strangersMeet, "there are several:\n%s", rooms)
	}
}
