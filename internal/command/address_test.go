package command

import "testing"

func TestAnSSHLineLeavesOutTheUsualPort(t *testing.T) {
	got := Address{Host: "a.example", Port: 22}.Line("join X")
	if want := "ssh -t a.example join X"; got != want {
		t.Errorf("got %q; want %q", got, want)
	}
}

func TestAnSSHLineNamesAnyOtherPort(t *testing.T) {
	got := Address{Host: "a.example", Port: 2222}.Line("")
	if want := "ssh a.example -p 2222"; got != want {
		t.Errorf("got %q; want %q", got, want)
	}
}
