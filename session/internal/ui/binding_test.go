package ui

import (
	"slices"
	"testing"
)

func TestAKeyIsListedOnlyWhileItWorks(t *testing.T) {
	var pressed []string
	bind := func(name string) Binding {
		return Key{Name: name, Does: "does " + name}.Runs(func() { pressed = append(pressed, name) })
	}
	bindings := Bindings{bind("a"), bind("b").If(false), bind("c").ListedIf(false), {Key: ZoomKey, Help: "is larger"}}

	for key, works := range map[string]bool{"a": true, "b": false, "c": true, ZoomKey.Name: false, "": false} {
		pressed = nil
		if took := bindings.Press(Input{Key: key}); took != works || slices.Contains(pressed, key) != works {
			t.Errorf("pressing %q reported %v and ran %q", key, took, pressed)
		}
	}
	if got, want := bindings.Footer(), []Key{bind("a").Key, ZoomKey, HelpKey, BackKey}; !slices.Equal(got, want) {
		t.Errorf("the footer is %v, want %v", got, want)
	}
	if got := bindings.Explained(); !slices.Equal(got, []Key{{Name: ZoomKey.Name, Does: "is larger"}}) {
		t.Errorf("the help is %v", got)
	}
}
