package venue

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"play.example/warren/internal/text"
)

// These limits keep a welcome to a few lines.
const (
	maxWelcomeBytes = 2048
	maxWelcomeLines = 6
)

// readWelcome returns a file's cleaned lines, without the blank ones at either end.
func readWelcome(path string) ([]string, error) {
	content, err := readSmallFile(path)
	if err != nil {
		return nil, err
	}

	// A byte order mark selects UTF-16. Without one the bytes pass unchanged, to be checked as UTF-8.
	decoded, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(content))
	if err != nil || !utf8.ValidString(decoded) || strings.Contains(decoded, "\x00") {
		return nil, fmt.Errorf("%s is not text in UTF-8: save it as UTF-8", path)
	}

	var lines []string
	decoded = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(decoded)
	for line := range strings.Lines(decoded) {
		lines = append(lines, text.Clean(line))
	}
	lines = trimBlankLines(lines)
	if len(lines) > maxWelcomeLines {
		return nil, fmt.Errorf("%s has %d lines: shorten it to %d", path, len(lines), maxWelcomeLines)
	}
	return lines, nil
}

func readSmallFile(path string) ([]byte, error) {
	// This comes before opening, since opening a pipe waits for its writer.
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is a directory, pipe or device: name an ordinary text file", path)
	}

	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	content, err := io.ReadAll(io.LimitReader(file, maxWelcomeBytes+1))
	if err != nil {
		return nil, err
	}
	if len(content) > maxWelcomeBytes {
		return nil, fmt.Errorf("%s has more than %d bytes: shorten it to a few lines", path, maxWelcomeBytes)
	}
	return content, nil
}

func trimBlankLines(lines []string) []string {
	first := slices.IndexFunc(lines, func(line string) bool { return line != "" })
	if first < 0 {
		return nil
	}

	end := len(lines)
	for lines[end-1] == "" {
		end--
	}
	return lines[first:end]
}
