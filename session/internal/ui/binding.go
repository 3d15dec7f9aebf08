package ui

// Binding declares a key once, for the footer, the help and the keyboard. The zero Binding is none.
type Binding struct {
	// Key stays out of the footer if its Does is empty.
	Key

	// Help explains a key for which the footer's word is not enough.
	Help string
	// Do is nil if something else takes the key.
	Do func()
}

// Runs binds the key to an action.
func (k Key) Runs(do func()) Binding { return Binding{Key: k, Do: do} }

// If returns the binding, or else none.
func (b Binding) If(works bool) Binding {
	if !works {
		return Binding{}
	}
	return b
}

// ListedIf keeps the binding out of the footer otherwise. It works either way.
func (b Binding) ListedIf(listed bool) Binding {
	if !listed {
		b.Does = ""
	}
	return b
}

// Bindings are the keys that a screen has now, in the order of its footer.
type Bindings []Binding

// Press runs the first binding of an input's key, and reports whether there was one.
func (list Bindings) Press(in Input) bool {
	for _, b := range list {
		if b.Do != nil && b.Name == in.Key {
			b.Do()
			return true
		}
	}
	return false
}

// Footer returns the keys to list, and then those that end every footer.
func (list Bindings) Footer() []Key {
	keys := make([]Key, 0, len(list)+2)
	for _, b := range list {
		if b.Does != "" {
			keys = append(keys, b.Key)
		}
	}
	return append(keys, HelpKey, BackKey)
}

// Explained returns the keys that have Help.
func (list Bindings) Explained() (keys []Key) {
	for _, b := range list {
		if b.Help != "" {
			keys = append(keys, Key{Name: b.Name, Does: b.Help})
		}
	}
	return keys
}
