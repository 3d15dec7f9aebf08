package room

import "testing"

func TestTheNextToArriveHostsWhenTheHostLeaves(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.race(smallMaze, "ana", "ben", "cy")
		seats[0].Leave()

		bens := w.view(seats[1])
		wantEqual(t, "the host", bens.Host, bens.Me)
	})
}

func TestARemovedWatcherCannotComeBack(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.gather(smallMaze, "ana")[0]
		w.seated(w.lobby.Watch(visitor("~rude"), "den"))
		w.must(host.Remove(w.view(host).Watchers[0].ID))

		_, err := w.lobby.Watch(visitor("~rude"), "den")
		wantErrorSaying(t, err, "removed you")
	})
}

func TestRemovingAGuestBarsNoOtherOfThatName(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host := w.gather(smallMaze, "ana")[0]
		rude := w.seated(w.lobby.Join(student("one"), "den"))
		w.must(host.Remove(w.view(rude).Me))

		_, err := w.lobby.Join(student("one"), "den")
		wantError(t, err, errRemoved)
		w.seated(w.lobby.Join(student("two"), "den"))
	})
}

func TestAStandInCannotRemoveTheHost(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(smallMaze, "ana", "ben")
		ana := w.view(seats[0]).Me
		seats[0].Drop()
		wantError(t, seats[1].Remove(ana), errAwayHost)

		held, _ := w.lobby.Held(visitor("ana"), "den")
		resumed := w.seated(w.lobby.Resume(visitor("ana"), held))
		wantEqual(t, "the host", w.view(resumed).Host, ana)
	})
}
