package main

// becomeOwnerOf has nothing to do on Windows, where a new file takes its
// permissions from its directory.
func becomeOwnerOf(dir string) (string, error) { return dir, nil }
