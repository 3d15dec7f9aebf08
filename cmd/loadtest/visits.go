package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const menuWord = "Leaderboard"

// onBoth runs f against the echo and then against Warren, each started afresh.
func (t *test) onBoth(ctx context.Context, f func(*target) error) error {
	for _, start := range []starter{t.startEcho, t.startWarren} {
		srv, err := start(ctx)
		if err != nil {
			return err
		}
		t.say("%s: connecting", srv.name)
		err = f(srv)
		if srv.stop(); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// idle leaves players at the menu: first in peace, and then while five visitors
// a second come and go.
func (t *test) idle(ctx context.Context) error {
	return t.onBoth(ctx, func(srv *target) error {
		empty := srv.read()
		players, err := inParallel(t, t.Players, func(i int) ([]player, error) {
			c, err := srv.connect(fmt.Sprint("p", i), "", menuWord)
			return []player{{client: c}}, err
		})
		defer hangUp(players)
		if err != nil {
			return err
		}
		if !srv.echo { // each menu redraws once for the crowd's arrival, and answers a first keepalive
			t.sleep(ctx, min(90*time.Second, t.Duration*3/2))
		}
		began := srv.read()
		t.sleep(ctx, t.Duration)
		quiet := srv.read()
		visiting, stop := context.WithCancel(ctx)
		var visits errgroup.Group
		visits.Go(func() error {
			for ; visiting.Err() == nil; time.Sleep(200 * time.Millisecond) {
				c, err := srv.connect("passer-by", "", menuWord)
				if err != nil {
					return err
				}
				time.AfterFunc(rand.N(2*time.Second), func() { c.conn.Close() })
			}
			return nil
		})
		defer t.profile(srv)()
		t.sleep(ctx, t.Duration)
		busy := srv.read()
		stop()
		core := func(from, to reading) float64 { return 100 * (to.cpu - from.cpu) / to.at.Sub(from.at).Seconds() }
		busy.rss = max(busy.rss, quiet.rss, began.rss)
		resident, live := perPlayer(empty, busy, srv.readLive(), t.Players)
		fmt.Fprintf(t.out, "%-8s %d connected: %.0f KiB resident and %.0f KiB live each; %.1f%% of a core, and %.1f%% while others come and go\n",
			srv.name, t.Players, resident, live, core(began, quiet), core(quiet, busy))
		return visits.Wait()
	})
}

func (t *test) logins(ctx context.Context) error {
	var floor float64
	return t.onBoth(ctx, func(srv *target) error {
		var times tally
		var all sync.WaitGroup
		players, began := make([]player, t.Players), time.Now()
		defer hangUp(players)
		for i := range players {
			all.Go(func() {
				var err error
				if players[i].client, err = srv.connect(fmt.Sprint("p", i), "", menuWord); err != nil {
					times.miss()
				} else {
					times.add(time.Since(began), false, 0)
				}
			})
		}
		all.Wait()
		got := times.take()
		if srv.echo {
			floor = got.ms(50)
		}
		fmt.Fprintf(t.out, "%-8s %d logins, %d failed; first screen after p50 %.0f ms, p99 %.0f ms; median %.2fx the echo's\n",
			srv.name, t.Players, got.missed, got.ms(50), got.ms(99), got.ms(50)/floor)
		return nil
	})
}

// churn keeps rooms of four joining, racing on a new seed, and leaving.
func (t *test) churn(ctx context.Context) error {
	srv, err := t.startWarren(ctx)
	if err != nil {
		return err
	}
	defer srv.stop()
	churning, stop := context.WithCancel(ctx)
	defer stop()
	var keys tally
	var races atomic.Int64
	var rooms errgroup.Group
	for slot := range (t.Players + 3) / 4 {
		rooms.Go(func() error {
			for churning.Err() == nil {
				if err := t.oneRace(ctx, srv, slot, races.Add(1), &keys); err != nil {
					return err
				}
			}
			return nil
		})
	}
	const samples = 10
	fmt.Fprintf(t.out, "%8s %8s %8s %10s %9s %9s %8s %7s\n", "time", "races", "runs", "goroutines", "heap MiB", "RSS MiB", "p99 ms", "missed")
	row := func(label string) {
		r, got := srv.readLive(), keys.take()
		fmt.Fprintf(t.out, "%8s %8d %8.0f %10.0f %9.1f %9.1f %8.2f %7d\n", label, races.Load(), r.runs, r.goroutines, r.heap/(1<<20), r.rss/(1<<20), got.ms(99), got.missed)
	}
	for i := time.Duration(1); i <= samples && t.sleep(ctx, t.Duration/samples); i++ {
		row((i * t.Duration / samples).String())
	}
	stop()
	err = rooms.Wait()
	time.Sleep(time.Second)
	row("all gone")
	return err
}

// oneRace has three regulars and a guest. Now and then one drops instead of leaving.
func (t *test) oneRace(ctx context.Context, srv *target, slot int, race int64, keys *tally) error {
	room := fmt.Sprint("churn-", race)
	racers, err := srv.gather(room, "small", []string{fmt.Sprint("a", slot), fmt.Sprint("b", slot), fmt.Sprint("c", slot), "~guest"})
	if err == nil {
		err = srv.startRace(racers)
	}
	there, _ := route("small", room)
	there = append(there, stroke{})
	var all sync.WaitGroup
	for _, c := range racers {
		all.Go(func() {
			defer c.conn.Close()
			if err == nil {
				c.play(ctx, t.Rate, func(i int) stroke { return there[i] }, keys)
			}
			if rand.N(10) > 0 {
				c.seek("\x1b[?1049l")
				c.press("\x03")
				c.wait(answerLimit)
			}
		})
	}
	all.Wait()
	return err
}
