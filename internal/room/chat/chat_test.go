package chat

import (
	"errors"
	"strings"
	"testing"
)

func TestALongMessageIsRefused(t *testing.T) {
	err := New[int]().Say(1, "ana", strings.Repeat("界", maxMessageLength+1))
	if err == nil || !strings.Contains(err.Error(), "at most 120") {
		t.Errorf("got the error %v", err)
	}
}

func TestASixthMessageAtOnceIsRefusedFromAnySeat(t *testing.T) {
	c := New[int]()
	for seat := range 6 {
		if err := c.Say(seat, "ana", "hi"); errors.Is(err, ErrRate) != (seat == 5) {
			t.Errorf("message %d: %v", seat+1, err)
		}
	}
}

func TestNotesCannotFloodTheChat(t *testing.T) {
	c := New[int]()
	if err := c.Say(0, "ana", "hello"); err != nil {
		t.Fatal(err)
	}
	for range 100 {
		c.Note(1, Arrived)
	}
	if len(c.Lines()) != 1+maxNotesInARow || !c.Mentions(0) {
		t.Errorf("the lines are %+v", c.Lines())
	}
}
