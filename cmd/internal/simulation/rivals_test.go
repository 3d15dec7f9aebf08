package simulation

import (
	"maps"
	"reflect"
	"slices"
	"time"
)

const (
	talliesMirror     invariantName = "two rivals have one tally"
	theMutedAreNoNews invariantName = "the muted and the banned are in no news or rivals"
	newsIsToldOnce    invariantName = "news is told once, and never of oneself"
)

type tally struct{ Won, Lost int }

// rivalries has each player's tally against each of their rivals, by their names.
type rivalries map[string]map[string]tally

type profile struct {
	Name   string
	Recent []struct{ Outcome, Replay string }
	Rivals []struct {
		Name string
		tally
	}
}

type newsItem struct{ Kind, Name, Replay string }

// canAsk reports whether a device is a player who can run a text command.
func (w *world) canAsk(d deviceNumber) bool {
	return w.told.playerOn[d] != 0 && !d.is(guest) && !w.told.isUnder(w.told.banned, d)
}

// raceGhost races a run of OTHER's, who may have to make one first. Their ghost is slow, so that it can be beaten.
func (w *world) raceGhost(s step) {
	if s.other.is(guest) || w.told.isUnder(w.told.banned, s.other) {
		return
	}
	if w.ghostOf(s.other) == "" {
		w.playAlone(step{device: s.other, choice: s.choice})
		pass(5 * time.Second)
		w.finishOne(step{device: s.other})
	}
	ghost := w.ghostOf(s.other)
	if ghost == "" {
		return
	}

	w.disturb(s.device)
	v := w.connect(s.device, "ghost "+ghost)
	w.answerOffer(s, v, "")
	pass(4 * time.Second)
	if v.isRacing() {
		w.finish(v)
	}
	w.drop(v)
}

// ghostOf returns the latest finished run of a device's player that has a replay, or "".
func (w *world) ghostOf(d deviceNumber) string {
	var theirs profile
	if w.canAsk(d) {
		decode(w.run(d, "profile --json"), &theirs)
	}
	for _, run := range theirs.Recent {
		if run.Outcome == "won" && run.Replay != "" {
			return run.Replay
		}
	}
	return ""
}

func (w *world) readNews(step) {
	for i := range devices {
		d := deviceNumber(i)
		if !w.canAsk(d) {
			continue
		}
		var first, second struct{ News []newsItem }
		printed := w.run(d, "news --json")
		decode(printed, &first)
		w.checkNamesAreCurrent(sights{exports: []string{printed.text()}})
		for _, item := range first.News {
			w.checkIsNotSilenced(item.Name, printed)
			if item.Name == string(w.told.players[w.told.playerOn[d]].name) {
				violate(newsIsToldOnce, "%s is their own news: %s", devices[d].label, printed.text())
			}
		}

		decode(w.run(d, "news --json"), &second)
		if slices.ContainsFunc(second.News, func(item newsItem) bool { return item.Kind != "challenged" }) {
			violate(newsIsToldOnce, "%s has read %+v, and then %+v", devices[d].label, first, second)
		}
	}
}

func (w *world) checkIsNotSilenced(name string, printed *window) {
	for i, player := range w.told.playerOn {
		d := deviceNumber(i)
		isSilenced := w.told.isUnder(w.told.muted, d) || w.told.isUnder(w.told.banned, d)
		if isSilenced && name == string(w.told.players[player].name) && !w.isShared(coinedName(name)) {
			violate(theMutedAreNoNews, "%s is in: %s", name, printed.text())
		}
	}
}

// lookAtRivals reads every profile that can be asked for, and checks the names in it.
func (w *world) lookAtRivals() rivalries {
	all := rivalries{}
	for i := range devices {
		if !w.canAsk(deviceNumber(i)) {
			continue
		}
		var theirs profile
		printed := w.run(deviceNumber(i), "profile --json")
		decode(printed, &theirs)
		w.checkNamesAreCurrent(sights{exports: []string{printed.text()}})
		for _, rival := range theirs.Rivals {
			w.checkIsNotSilenced(rival.Name, printed)
			if all[theirs.Name] == nil {
				all[theirs.Name] = map[string]tally{}
			}
			all[theirs.Name][rival.Name] = rival.tally
		}
	}
	return all
}

func (w *world) checkTalliesMirror(sights) {
	all := w.lookAtRivals()
	for name, rivals := range all {
		for other, own := range rivals {
			// A profile has only those met most, and none who is muted.
			theirs, isListed := all[other][name]
			if name == other || isListed && theirs != (tally{Won: own.Lost, Lost: own.Won}) {
				violate(talliesMirror, "%s has %+v against %s, who has %+v", name, own, other, theirs)
			}
		}
	}
}

// checkRivalsSurvived allows for a round that has ended by itself while the server was stopping.
func (w *world) checkRivalsSurvived(before rivalries, wasRacing bool) {
	now := w.lookAtRivals()
	if wasRacing {
		maps.DeleteFunc(before, func(name string, _ map[string]tally) bool { return now[name] != nil })
		now = rivalries{}
	}
	if !reflect.DeepEqual(now, before) {
		violate(whatIsSaidToBeSavedIs, "the rivals were %+v, and after a restart are %+v", before, now)
	}
}

// waitingNews looks behind the commands, since whoever asks for their news has read it.
func (w *world) waitingNews() (all []newsItem) {
	for _, p := range w.server.kept.Players.All() {
		for _, item := range w.server.kept.News.For(p) {
			name := item.From.Name().String()
			all = append(all, newsItem{Kind: string(item.Kind), Name: name, Replay: item.Replay.String()})
		}
	}
	return all
}

func (w *world) checkNewsSurvived(before []newsItem) {
	now := w.waitingNews()
	for _, item := range before {
		if !slices.Contains(now, item) {
			violate(whatIsSaidToBeSavedIs, "a restart has lost the news %+v", item)
		}
	}
}
