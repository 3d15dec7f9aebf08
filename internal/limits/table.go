// Package limits keeps one person from spoiling the server for the rest.
package limits
