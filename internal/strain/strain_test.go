package strain

import (
	"runtime"
	"testing"
	"testing/synctest"
	"time"
)

// machine is a server whose waits the test makes up.
type machine struct {
	waits Waits
	gauge *Gauge
}

func newMachine() *machine {
	m := new(machine)
	m.gauge = New(func() Waits { return m.waits })
	return m
}

// run lets time pass with so many waits in each period, and returns the gap.
func (m *machine) run(length time.Duration, each Waits) time.Duration {
	for range length / period {
		<-time.After(period)
		m.waits.All += each.All
		m.waits.Late += each.Late
		m.waits.VeryLate += each.VeryLate
		m.gauge.Gap()
	}
	return m.gauge.Gap()
}

var (
	busy       = Waits{All: 5000, Late: 50}
	overloaded = Waits{All: 5000, Late: 2500, VeryLate: 1000}
)

func TestABusyServerThatIsOnTimeShedsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := newMachine()
		m.run(time.Minute, busy)
		m.gauge.CountShared(3)
		if m.gauge.Gap() != MinGap || m.gauge.Shed() != 0 {
			t.Errorf("the gap is %v, and %d frames were shed", m.gauge.Gap(), m.gauge.Shed())
		}
	})
}

func TestAFewLateWaitsOnAQuietServerShedNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		if gap := newMachine().run(time.Minute, Waits{All: 5, Late: 5}); gap != MinGap {
			t.Errorf("the gap is %v", gap)
		}
	})
}

func TestALateServerShedsAllThatItCanWithinTwoSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := newMachine()
		if gap := m.run(2*time.Second, overloaded); gap != MaxGap {
			t.Errorf("the gap is %v", gap)
		}
		if gap := m.gauge.StepGap(); gap == 0 {
			t.Error("the steps of a run are not shed")
		}
		m.gauge.CountShared(3)
		if shed := m.gauge.Shed(); shed != 3 {
			t.Errorf("%d frames count as shed", shed)
		}
	})
}

func TestALittleLatenessDelaysMovesButShedsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := newMachine()
		gap := m.run(time.Minute, Waits{All: 5000, Late: 2500})
		if delay := m.gauge.Delay(); gap != MinGap || delay == 0 {
			t.Errorf("the gap is %v, and the delay %v", gap, delay)
		}

		m.run(5*time.Second, busy)
		if delay := m.gauge.Delay(); delay != 0 {
			t.Errorf("back on time, the delay is %v", delay)
		}
	})
}

func TestHiccupsShedNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := newMachine()
		for range 10 {
			if gap := m.run(hiccup, overloaded); gap != MinGap {
				t.Fatalf("the gap is %v", gap)
			}
			m.run(period, busy)
		}
	})
}

func TestItRecoversWithinFourSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := newMachine()
		m.run(time.Minute, overloaded)
		if gap := m.run(4*time.Second, busy); gap != MinGap {
			t.Errorf("the gap is %v", gap)
		}
	})
}

func TestItRecoversWhileNobodyAsks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := newMachine()
		m.run(time.Minute, overloaded)
		<-time.After(4 * time.Second)
		if gap := m.gauge.Gap(); gap != MinGap {
			t.Errorf("the gap is %v", gap)
		}
	})
}

func TestTheSchedulersWaitsAreCounted(t *testing.T) {
	read := SchedulerWaits()
	before := read()
	for range 1000 {
		runtime.Gosched()
	}
	if after := read(); after.All <= before.All {
		t.Errorf("they went from %+v to %+v", before, after)
	}
}
